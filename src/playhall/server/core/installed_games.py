"""The games that a hall offers."""

import logging
from collections.abc import Callable, Mapping
from typing import Any

from playhall.games import Game, available, load
from playhall.games.checked import CheckedGame, GameFault

log = logging.getLogger(__name__)


def load_with(id: str, resources: Mapping[str, Any]) -> Game[Any]:
    """A game, given those of the resources that it takes."""
    game = load(id)
    taken = {name: value for name, value in resources.items() if name in game.resources}
    return load(id, **taken) if taken else game


def installed_games(resources: Mapping[str, Any]) -> dict[str, CheckedGame]:
    """Every game that loads. Another package's broken game does not keep the hall shut."""
    games = {}
    for id in available():
        try:
            games[id] = CheckedGame(load_with(id, resources))
        except BaseException as error:
            log.error("The game %r is left out, as it fails to load: %r", id, error)
    return games


def has_draughts_board(game: Game[Any]) -> bool:
    if 2 not in game.seats or game.has_secrets:
        return False
    return game.view(game.start(seats=2), None).get("board") == "draughts"


def games_that(
    can: Callable[[Game[Any]], bool],
    games: Mapping[str, CheckedGame],
    otherwise: str = "The computer leaves a game alone",
) -> set[str]:
    """The ids of the games that pass a test which runs their code. `otherwise` is logged if that code is at fault."""
    ids = set()
    for id, game in games.items():
        try:
            if game.guarded("start", "failed, or its first state did", can, game.unchecked):
                ids.add(id)
        except GameFault as fault:
            log.error("%s because of %s.", otherwise, fault)
    return ids
