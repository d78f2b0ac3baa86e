"""What the archive's HTTP routes take and give."""

from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from playhall.protocol.events import Record, Result
from playhall.protocol.values import HIGHEST_LEVEL, Clock, Options, User

_Text = Annotated[str, Meta(max_length=256, pattern=r"^[^\x00]*$")]


class Search(Struct, frozen=True, omit_defaults=True):
    """The query of `GET /api/matches`. An empty parameter counts as left out."""

    player: _Text | None = None
    """A user's whole name, or words from the names of players and events."""
    user: Annotated[int, Meta(ge=-HIGHEST_LEVEL, le=2**63 - 1)] | None = None
    """A user's id, or minus a computer's level, in place of `player`."""
    game: _Text | None = None
    result: Literal["won", "lost", "drawn", "unfinished", "aborted"] | None = None
    """The player's result, or else the first seat's. `unfinished` is abandoned, or imported with no result."""
    since: _Text | None = None
    """The earliest end, included: a day in UTC, such as `2024-12-31`, or an RFC 3339 moment."""
    until: _Text | None = None
    """The latest end, included, in the same form."""
    imported: bool | None = None
    """True for imported matches alone, and false for none of them."""
    after: _Text | None = None
    """The `next` of the page before."""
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
    """A page of a search, with the latest match first."""

    matches: list[Archived]
    next: str | None
    """The `after` of the following page. A page may be short, or even empty, and still have one."""


class Frame(Struct, frozen=True):
    """A match as it stood after `ply` moves. `to_move`, `clocks` and `out` are as in the event `state`."""

    ply: int
    to_move: tuple[int, ...]
    legal: list[str]
    """The moves that can be tried here. It is empty unless the game is a board game."""
    position: str | None
    """The position as text in a board game, and otherwise None."""
    view: dict[str, Any]
    """A spectator's view. A game with secrets is shown as if it had ended here, so nothing is hidden."""
    clocks: tuple[int, ...] | None = None
    out: tuple[int, ...] = ()
    comment: str | None = None
    """What an imported record says here."""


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
    """A move that was played from a position, and how its matches ended."""

    move: str
    matches: int
    wins: tuple[int, int]
    """Each seat's wins. The matches that were neither won nor drawn have no result."""
    draws: int


class PlayedMatch(Struct, frozen=True):
    """The match reached the position after `ply` moves, and went on with `move`."""

    ply: int
    move: str
    match: Archived


class PlayedFrom(Struct, frozen=True):
    """What the archive's matches played from a position."""

    moves: list[PlayedMove]
    """The commonest comes first."""
    recent: list[PlayedMatch]
    """Up to five matches, the latest first."""
    depth: int
    """How many of each match's first moves are counted."""
    indexing: bool
    """Whether some change to the archive is yet to be counted."""
