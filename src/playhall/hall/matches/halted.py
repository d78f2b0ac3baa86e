"""What stands in for a game whose code has failed, so that its match can still be ended and shown."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from msgspec import json

from playhall.games import Game, IllegalMove, Outcome
from playhall.games.interface import OptionValue, View


class Halted(Game[Any]):
    """Aborted, with the spectators' view of the first of `states` that the game can draw."""

    def __init__(self, game: Game[Any], states: Iterable[Any]) -> None:
        self.id = game.id
        self.name = game.name
        self.has_secrets = game.has_secrets
        self._view = _first_view(game, states)

    def start(
        self,
        *,
        position: str | None = None,
        seed: int = 0,
        seats: int = 2,
        options: Mapping[str, OptionValue] | None = None,
    ) -> None:
        return None

    def to_move(self, state: Any) -> tuple[int, ...]:
        return ()

    def legal(self, state: Any, seat: int) -> list[str]:
        return []

    def play(self, state: Any, seat: int, move: str) -> None:
        raise IllegalMove("match_over", "The match is over.", "not_your_turn")

    def replay(self, state: Any, seat: int, move: str) -> None:
        return None

    def outcome(self, state: Any) -> Outcome:
        return Outcome((), "aborted")

    def view(self, state: Any, seat: int | None) -> View:
        return self._view


def _first_view(game: Game[Any], states: Iterable[Any]) -> View:
    for state in states:
        with suppress(Exception):
            view: View = json.decode(json.encode(game.view(state, None)), type=dict)
            return view
    return {"text": ""}
