"""What a bot is told when it is to move."""

from collections.abc import Callable
from functools import cache, cached_property
from typing import Any

from msgspec import Struct, json

from playhall.games import Game, load
from playhall.protocol.events import Played
from playhall.protocol.values import Options

_rules_of = cache(load)


class Turn(Struct, dict=True, kw_only=True):
    """All that a seat may know. The fields are also those of the JSON line that a command reads."""

    match: str
    game: str
    seat: int
    seats: int
    view: dict[str, Any]
    legal: list[str] | None
    """None where a move is free text."""
    moves: list[Played]
    """Those so far. A `move` that was secret when it was made is None."""
    time_left: float | None
    """The seconds before this move is too late. None if there is no clock."""
    budget: float
    """The seconds that it is safe to think for, if every move takes as long."""
    start: str | None
    """The position that the match began from, if not the usual one."""
    options: Options
    reference: dict[str, Any] | None
    """The game's public material, such as the words that may be picked."""
    seed: int
    """For the bot's own chance. It says nothing of the match's."""

    @property
    def rules(self) -> Game[Any]:
        """Raises `UnknownGame` if the hall has a game that this computer lacks."""
        return _rules_of(self.game)

    @cached_property
    def state(self) -> Any:
        """A state of `rules` to look ahead from. None if secrets or chance keep it from being known."""
        try:
            if self.rules.has_secrets:
                return None
            state = self.rules.start(position=self.start, seats=self.seats, options=self.options)
            for played in self.moves:
                state = self.rules.replay(state, played.seat, played.move or "")
        except ValueError:
            return None
        return state if _plain(self.rules.view(state, self.seat)) == _plain(self.view) else None


Choose = Callable[[Turn], str]


class Fault(Exception):
    """Why a bot loses. `reason` is "crash", "time" or "illegal_move", and the text goes on from the bot's name."""

    def __init__(self, reason: str, text: str) -> None:
        super().__init__(text)
        self.reason = reason


def _plain(view: object) -> object:
    return json.decode(json.encode(view))
