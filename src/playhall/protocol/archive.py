"""What the archive's HTTP routes take and give."""

from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from playhall.protocol.events import Record, Result
from playhall.protocol.values import Clock, Options, User

_Text = Annotated[str, Meta(max_length=256, pattern=r"^[^\x00]*$")]


class Search(Struct, frozen=True, omit_defaults=True):
    """`result` is the player's, or else the first seat's. `since` and `until` are days in UTC, or RFC 3339 moments."""

    player: _Text | None = None
    user: Annotated[int, Meta(ge=-5, le=2**63 - 1)] | None = None
    game: _Text | None = None
    result: Literal["won", "lost", "drawn", "unfinished", "aborted"] | None = None
    since: _Text | None = None
    until: _Text | None = None
    imported: bool | None = None
    after: _Text | None = None
    limit: Annotated[int, Meta(ge=1, le=100)] = 25


class Archived(Struct, frozen=True):
    """A finished match, without its moves."""

    match: str
    game: str
    players: list[User | None]
    outcome: Result
    plies: int
    clock: Clock | None
    rated: bool
    ended_at: datetime
    imported: bool
    event: str | None = None
    """What an imported record calls the occasion."""
    played_on: str | None = None
    """An imported record's year, month or day, such as "1841-06", if it gives one."""
    days: int | None = None


class Page(Struct, frozen=True):
    """`next` is the `after` of the following page. A page may be short, or even empty, and still have one."""

    matches: list[Archived]
    next: str | None


class Frame(Struct, frozen=True):
    """A match once `ply` moves stood. `position` is None and `legal` empty, unless other moves can be tried."""

    ply: int
    to_move: tuple[int, ...]
    legal: list[str]
    position: str | None
    view: dict[str, Any]
    clocks: tuple[int, ...] | None = None
    out: tuple[int, ...] = ()
    comment: str | None = None


class Replay(Struct, frozen=True):
    """A finished match has `total` frames, of which these begin at number `start`."""

    record: Record
    total: int
    start: int
    frames: list[Frame]


class Line(Struct, frozen=True):
    """Moves to try, from a position or else from the usual start."""

    moves: Annotated[list[_Text], Meta(max_length=5000)] = []
    position: Annotated[str, Meta(max_length=4096)] | None = None
    options: Options = {}
    seats: int | None = None
    seed: int = 0


class Explored(Struct, frozen=True):
    """Where a line leads. `moves` are its moves as the hall writes them."""

    moves: list[str]
    frame: Frame
    outcome: Result | None


class PlayedMove(Struct, frozen=True):
    """`wins` are each seat's. Matches that were neither won nor drawn have no result."""

    move: str
    matches: int
    wins: tuple[int, int]
    draws: int


class PlayedMatch(Struct, frozen=True):
    """The match reached the position after `ply` moves, and went on with `move`."""

    ply: int
    move: str
    match: Archived


class PlayedFrom(Struct, frozen=True):
    """What the first `depth` moves of each match played from a position. While `indexing`, some are not counted yet."""

    moves: list[PlayedMove]
    recent: list[PlayedMatch]
    depth: int
    indexing: bool
