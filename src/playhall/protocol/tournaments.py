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
    """What a client needs to know of a format."""

    settings: tuple[str, ...] = ()
    """Which of the settings that depend on the format, such as `rounds`, `double` or `rest`, apply to this one."""
    rounds: bool = True
    """Whether it has rounds, as all but an arena do. Otherwise every `round` is 0."""
    draws: bool = True
    """Whether a board can end in a draw, as in all but a knockout."""
    bracket: bool = False
    """Whether a loser is out and ranks go by the round reached, as in a knockout."""
    deadlines: bool = False
    """Whether a board is open until its `due` and begins when both are `ready`, as in a league without `days`."""
    rejoin: bool = False
    """Whether someone who withdrew after the start may enter again, as in a Swiss or an arena."""
    timed: bool = False
    """Whether it lasts for `minutes` and its event is made for each reader, as an arena's is."""
    tie_breaks: tuple[str, ...] = ()
    """Those that the organiser may choose from."""
    byes: bool = False
    """Whether a bye can be requested, as in a Swiss."""
    drafts: bool = False
    """Whether its rounds can be drafted and its opponents swapped, as in a Swiss."""


class Terms(Struct, frozen=True, omit_defaults=True):
    """What the organiser chose in `create_tournament`. Times are in seconds."""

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
    """Whether it is a class's tournament."""
    starts_at: datetime | None = None
    weekly: bool = False
    time_zone: str = ""
    deadline_day: int | None = None
    deadline_hour: int | None = None
    real_boards: bool = False


class RequestedBye(Struct, frozen=True):
    """A round to come that an entrant will sit out, for `half` or `zero`."""

    round: int
    worth: str


class Standing(Struct, frozen=True):
    """An entrant's line in a tournament. Their details are left out unless they are set."""

    entrant: int
    """The number by which boards know them."""
    name: str
    user: User | None
    """None for someone who plays on a real board."""
    status: str
    """`in`, `absent`, `withdrawn` or `removed`."""
    online: bool
    seed: int | None
    rating: int | None
    """The one that they were seeded by."""
    rank: int
    points: float
    won: int
    drawn: int
    lost: int
    tie_breaks: list[float]
    """In the order of the event's `tie_breaks`."""
    disqualified: bool = False
    """Someone who is disqualified is `removed`, and last."""
    club: str | UnsetType = UNSET
    category: str | UnsetType = UNSET
    federation_id: str | UnsetType = UNSET
    member: str | UnsetType = UNSET
    checked_in: bool | UnsetType = UNSET
    entered_name: str | UnsetType = UNSET
    """Their name alone, where `name` has more to tell them from a namesake."""
    run: tuple[int, ...] = ()
    """In an arena, the points from their latest 20 games, oldest first: 0, 1, 2 or 4."""
    streak: bool = False
    """In an arena, whether their next game counts double."""
    performance: int | None = None
    """In an arena, their opponents' mean rating, with 500 more for each win and 500 less for each loss."""
    byes: tuple[RequestedBye, ...] = ()


class Board(Struct, frozen=True, omit_defaults=True):
    """A pairing of two entrants in the order of their seats, or a bye. Times left are in milliseconds."""

    board: int
    round: int
    table: int
    """Its place in the round, from 1. In a knockout, the winners at tables 1 and 2 meet at table 1."""
    players: tuple[int, int | None]
    """The second is None in a bye."""
    result: str | None = None
    """Who scores: `first`, `second`, `draw` or `neither`."""
    reason: str | None = None
    match: str | None = None
    """Its latest match, which `watch` opens if the players allow."""
    drawn: tuple[str, ...] = ()
    """A knockout's drawn matches before that one."""
    due: datetime | None = None
    """In a league, when the deadline will really pass."""
    wait: int | None = None
    """The time left, when this was sent, to come to the board or to make a first move."""
    ready: tuple[int, ...] = ()
    """In a league, the entrants who are waiting to play."""
    claims: tuple[int, ...] = ()
    """In a league, the entrants who have a claim."""
    claim_in: int | None = None
    """The time until someone who is waiting has a claim."""
    same_owner: bool = False
    """Whether the tournament is rated and this board is not, because one person is behind both players."""
    short: bool = False
    """In an arena, whether it was drawn in under 20 plies, which scores nothing."""
    late: bool = False
    """In an arena, whether it was still being played at the end. It does not count, and is `unplayed`."""
    record: str | None = None
    """The id of the imported match that holds a real board's moves."""


class Listing(Struct, frozen=True):
    """A tournament in a list. `at` is when it ended, or else when it was created."""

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
