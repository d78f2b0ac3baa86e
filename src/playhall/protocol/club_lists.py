"""What the routes of the club's rating list and seasons answer."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

SeasonScoring = Literal["places", "games"]


class ListedMember(Struct, frozen=True):
    """What every row of the club's lists says of a member."""

    rank: int
    member: str
    name: str
    club: str
    category: str


class RatedMember(ListedMember, frozen=True):
    """A row of the club's rating list. `change` is what the member's latest event did."""

    rating: int
    deviation: int
    provisional: bool
    played: int
    change: int


class RatingList(Struct, frozen=True):
    """The club's rating list for one game."""

    games: list[str]
    """The games that have a list, the most played first."""
    game: str | None
    rows: list[RatedMember]


class SeasonEvent(Struct, frozen=True):
    """A finished tournament that counts in a season."""

    tournament: str
    name: str
    game: str
    format: str
    at: datetime


class SeasonRow(ListedMember, frozen=True):
    """A row of a season's table. It has a score for each event, which is None if they did not play in it."""

    total: float
    scores: list[float | None]


class SeasonTable(Struct, frozen=True):
    """The table of one season."""

    seasons: list[str]
    """Every season that an event has named, the latest first."""
    season: str | None
    events: list[SeasonEvent]
    rows: list[SeasonRow]
