"""What a hall sends: replies to commands, and events."""

from datetime import datetime
from typing import Any

from msgspec import Struct, field

from playhall.protocol.values import Clock, Options, User


class Event(Struct, tag_field="t"):
    pass


class Ok(Event, tag="ok", kw_only=True):
    id: int | None = None


class Greeted(Ok, tag="ok"):
    user: User
    token: str
    matches: list[str]


class Created(Ok, tag="ok"):
    match: str
    invite: str
    code: str | None


class Joined(Ok, tag="ok"):
    match: str
    seat: int


class Error(Event, tag="error", omit_defaults=True):
    id: int | None
    code: str
    message: str
    reason: str | None = None
    params: dict[str, Any] = field(default_factory=dict)


class Played(Struct, frozen=True):
    """A move that stands. `move` is None if the receiver may not see it."""

    seat: int
    move: str | None


class Result(Struct, frozen=True):
    winners: tuple[int, ...]
    reason: str


class OpenOffer(Struct, frozen=True):
    """`seats` have agreed so far, the proposer first."""

    kind: str
    seats: tuple[int, ...]


class Match(Event, tag="match"):
    """What changes seldom: who plays, under what settings, and the moves so far."""

    match: str
    game: str
    seat: int | None
    players: list[User | None]
    moves: list[Played]
    clock: Clock | None
    position: str | None
    options: Options
    takebacks: bool
    code: str | None
    invite: str | None
    rematch_of: str | None


class State(Event, tag="state"):
    """A whole snapshot of a match, as one receiver may see it."""

    match: str
    seq: int
    status: str
    to_move: tuple[int, ...]
    played: tuple[int, ...]
    ply: int
    last: Played | None
    legal: list[str] | None
    clocks: tuple[int, ...] | None
    running: tuple[int, ...]
    away: tuple[int, ...]
    out: tuple[int, ...]
    grace: list[int | None] | None
    abortable: bool
    offers: list[OpenOffer]
    view: dict[str, Any]
    outcome: Result | None


class Declined(Event, tag="declined"):
    match: str
    kind: str
    seat: int


class Notice(Event, tag="notice"):
    reason: str
    message: str


class Record(Struct):
    """A match written down, as HTTP serves it."""

    match: str
    game: str
    status: str
    players: list[User | None]
    moves: list[Played]
    clock: Clock | None
    position: str | None
    options: Options
    outcome: Result | None
    seed: int | None
    started_at: datetime | None
    ended_at: datetime | None


AnyEvent = Match | State | Declined | Notice
