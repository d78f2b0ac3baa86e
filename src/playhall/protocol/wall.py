"""The parts of the `lesson` event."""

from typing import Any

from msgspec import Struct

from playhall.protocol.values import Result, User


class PupilStatus(Struct, frozen=True):
    """A pupil on the wall. `match` is the one that they are playing, and they are `idle` if here with none."""

    user: User
    here: bool
    match: str | None
    idle: bool


class WallBoard(Struct, frozen=True):
    """A match as a spectator sees it. `running` are the seats whose clocks run."""

    match: str
    game: str
    players: list[User | None]
    status: str
    to_move: tuple[int, ...]
    ply: int
    view: dict[str, Any]
    clocks: tuple[int, ...] | None
    running: tuple[int, ...]
    outcome: Result | None


class Points(Struct, frozen=True):
    """A pupil's points in a lesson, at 1 for a win and a half for a draw."""

    user: User
    points: float
