"""What the hall has worked out off the event loop. It asks with `Context.read`, and `HallRuntime.fetch` answers."""

from collections.abc import Hashable
from typing import NamedTuple, TypeVar

from playhall.hall.storage.read_requests import Request
from playhall.pasted_words import PastedWords

T = TypeVar("T")


class Computation(Request[T], frozen=True):
    """Too slow for the event loop, and answered by the server on another thread."""


class PasswordFits(Computation[bool], frozen=True):
    user: int
    hash: str
    password: str


class PasswordHash(Computation[str], frozen=True):
    password: str


class PlayedLine(NamedTuple):
    """The seat of each move, and the state after the last. `seats` stops short at a move that is not allowed."""

    seats: list[int]
    state: object


class LinePlayed(Computation[PlayedLine], frozen=True):
    game: str
    position: str | None
    options: tuple[tuple[str, bool | int | str], ...]
    moves: tuple[str, ...]


class WordsInText(Computation[PastedWords], frozen=True):
    text: str


class PositionsAround(Computation[frozenset[Hashable]], frozen=True):
    """The positions that fair play closes around a slow match, which is given as three of its game's states."""

    game: str
    start: Hashable
    before: Hashable
    present: Hashable


class FinalState(Computation[object], frozen=True):
    """What a stored match's moves lead to. None if they cannot be replayed."""

    match: str
    sleeping_length: int | None = None
    """How many entries it has, if it is an unfinished slow match. So a move since makes this another question."""
