"""The values in messages about tournaments."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from playhall.protocol.values import Clock, Options, User

Format = Literal["round_robin", "swiss", "knockout", "league", "arena"]
Moment = Annotated[datetime, Meta(tz=True)]
BoardResult = Literal["first", "second", "draw", "neither"]
"""Which seat scores."""
PointsSystem = Literal["1-0.5-0", "2-1-0", "3-1-0"]
"""For a win, a draw and a loss."""
ByeWorth = Literal["half", "zero"]
"""As much as a draw, or nothing."""
TieBreaks = Annotated[tuple[str, ...], Meta(max_length=10)]
Action = Literal[
    "start",
    "pause",
    "resume",
    "finish",
    "decide",
    "replay",
    "postpone",
    "add",
    "rename",
    "remove",
    "disqualify",
    "mute",
    "unmute",
]


class Traits(Struct, frozen=True):
    """What a client needs to know of a format. docs/programmer/protocol-tournaments.md explains each."""

    settings: tuple[str, ...] = ()
    rounds: bool = True
    draws: bool = True
    bracket: bool = False
    deadlines: bool = False
    rejoin: bool = False
    timed: bool = False
    tie_breaks: tuple[str, ...] = ()
    byes: bool = False
    drafts: bool = False


class Terms(Struct, frozen=True, omit_defaults=True):
    """What the organiser chose. Times are in seconds."""

    clock: Clock | None
    options: Options
    rated: bool
    spectators: str
    double: bool
    first_move: float
    automatic: bool
    rest: float
    round_time: float
    guests: bool
    bots: bool
    late_entry: bool
    listed: bool
    days: int | None = None
    """The days for each move, in a league of slow matches."""
    position: str | None = None
    minutes: int | None = None
    points: tuple[float, ...] = ()
    """For a win, a draw and a loss."""
    missed_rounds: str = ""
    season: str = ""
    for_class: bool = False
    starts_at: datetime | None = None
    weekly: bool = False
    time_zone: str = ""
    deadline_day: int | None = None
    deadline_hour: int | None = None
    real_boards: bool = False


class RequestedBye(Struct, frozen=True):
    round: int
    worth: str


class Standing(Struct, frozen=True):
    """`entrant` is the number by which boards know them. Someone who plays on a real board has no `user`."""

    entrant: int
    name: str
    user: User | None
    status: str
    online: bool
    seed: int | None
    rating: int | None
    rank: int
    points: float
    won: int
    drawn: int
    lost: int
    tie_breaks: list[float]
    disqualified: bool = False
    club: str | UnsetType = UNSET
    category: str | UnsetType = UNSET
    federation_id: str | UnsetType = UNSET
    member: str | UnsetType = UNSET
    checked_in: bool | UnsetType = UNSET
    entered_name: str | UnsetType = UNSET
    """Their name alone, where `name` has more to tell them from a namesake."""
    run: tuple[int, ...] = ()
    streak: bool = False
    performance: int | None = None
    byes: tuple[RequestedBye, ...] = ()


class Board(Struct, frozen=True, omit_defaults=True):
    """A pairing of two entrants in the order of their seats, or a bye. Times left are in milliseconds."""

    board: int
    round: int
    table: int
    players: tuple[int, int | None]
    result: str | None = None
    reason: str | None = None
    match: str | None = None
    drawn: tuple[str, ...] = ()
    due: datetime | None = None
    wait: int | None = None
    ready: tuple[int, ...] = ()
    claims: tuple[int, ...] = ()
    claim_in: int | None = None
    same_owner: bool = False
    short: bool = False
    late: bool = False
    record: str | None = None


class Listing(Struct, frozen=True):
    """`at` is when it ended, or else when it was created."""

    tournament: str
    name: str
    game: str
    format: str
    status: str
    organiser: User
    at: datetime
    starts_at: datetime | None = None
    weekly: bool = False
    time_zone: str = "UTC"
