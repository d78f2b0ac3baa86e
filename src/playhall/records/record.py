"""A record and its parts. Their fields are the JSON format, so one may be added, with a default, but none changed."""

from __future__ import annotations

from datetime import datetime
from functools import cache
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct

from playhall.games import Game, Outcome, load
from playhall.games.wordlist import WordList
from playhall.locales import Message

rules_of = cache(load)

Seconds = Annotated[int, Meta(ge=0, le=10**6)] | Annotated[float, Meta(ge=0, le=10**6)]


class RecordError(ValueError):
    """A game that cannot be read or written.

    `reason` is "unsupported_rules", "ambiguous_rules", "illegal_move", "bad_position", "malformed", "too_large" or
    "no_format". `message` is the whole text, with the `key` and `params` that word it in another language.
    """

    def __init__(self, reason: str, cause: str, line: int | None = None, move: str | None = None) -> None:
        super().__init__(reason, cause, line, move)
        self.reason = reason
        self.cause = str(cause)
        self.line = line
        self.move = move
        self.slip: Slip | None = None
        place = "_and_".join(name for name, value in (("line", line), ("move", move)) if value)
        self.message = Message(f"record.at_{place}" if place else "record.plain", line=line, move=move, cause=cause)

    def __str__(self) -> str:
        return str(self.message)


class Move(Struct, omit_defaults=True):
    seat: int
    move: str
    marks: list[Annotated[str, Meta(pattern=r"\A(?:[!?]{1,8}|\$[0-9]{1,3})\Z")]] = []
    """Such as "!?" or "$14"."""
    before: str = ""
    """A comment that leads up to the move."""
    comment: str = ""
    variations: list[list[Move]] = []
    """Lines that might have been played instead of this move."""


class Player(Struct, frozen=True):
    name: str


class Clock(Struct, frozen=True):
    """In seconds."""

    base: Seconds
    increment: Seconds = 0


class Forfeit(Struct, frozen=True):
    """A seat that left after `ply` moves, while the others played on."""

    ply: int
    seat: int
    reason: str


class Record(Struct, omit_defaults=True):
    game: str
    moves: list[Move]
    players: list[Player | None] = []
    """By seat. None is someone unknown."""
    outcome: Outcome | None = None
    """None if the match is unfinished, or its result is not known."""
    position: str | None = None
    """Where the match starts, if not at the usual start."""
    options: dict[str, bool | int | str] = {}
    seed: int | None = None
    forfeits: list[Forfeit] = []
    clock: Clock | None = None
    started_at: datetime | None = None
    ended_at: datetime | None = None
    match: str | None = None
    """The match's id in the hall that it came from."""
    tags: dict[Annotated[str, Meta(pattern=r"\A\w{1,64}\Z")], str] = {}
    """As they were written, but for FEN, which is `position`. A repeated tag has a line for each of its values."""
    comment: str = ""
    """What is said before the first move."""
    days: Annotated[int, Meta(ge=1, le=9999)] | None = None
    """The days for each move, in place of a clock."""
    words: WordList | None = None
    """The list that a word game was played with, if it had one of its own."""

    def rules(self) -> Game[Any]:
        """Raises `ValueError` for a game that does not exist, or cannot be played with the record's words."""
        game = rules_of(self.game)
        return game.with_word_list(self.words) if self.words else game

    def first_state(self) -> Any:
        """Raises `ValueError` for a game, a position or an option that does not exist."""
        game = self.rules()
        seats = len(self.players) or game.seats[0]
        return game.start(position=self.position, seed=self.seed or 0, seats=seats, options=self.options)

    def last_state(self) -> Any:
        """The game's state after the main line. Raises `ValueError` if the rules do not allow that line."""
        game, state = self.rules(), self.first_state()
        for ply, move in enumerate(self.moves):
            state = game.replay(after_forfeits(self, game, state, ply), move.seat, move.move)
        return state


class Slip(NamedTuple):
    """A game as far as its first illegal or mistyped move. That `move` and the `rest` after it are text."""

    record: Record
    cause: str
    move: str
    rest: str


def after_forfeits(record: Record, game: Game[Any], state: Any, ply: int) -> Any:
    for forfeit in record.forfeits:
        if forfeit.ply == ply:
            state = game.forfeit(state, forfeit.seat, forfeit.reason)
    return state
