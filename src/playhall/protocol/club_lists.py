"""What the routes of the club's rating list and seasons answer."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

SeasonScoring = Literal["places", "games"]


class ListedMember(Struct, frozen=True):
    rank: int
    member: str
    name: str
    club: str
    category: str


class RatedMember(ListedMember, frozen=True):
    """`change` is what their latest event did."""

    rating: int
    deviation: int
    provisional: bool
    played: int
    change: int


class RatingList(Struct, frozen=True):
    """`games` are those that have a list, the most played first."""

    games: list[str]
    game: str | None
    rows: list[RatedMember]


class SeasonEvent(Struct, frozen=True):
    tournament: str
    name: str
    game: str
    format: str
    at: datetime


class SeasonRow(ListedMember, frozen=True):
    """There is a score for each event, which is None if they did not play in it."""

    total: float
    scores: list[float | None]


class SeasonTable(Struct, frozen=True):
    """`seasons` are all that events have named, the latest first."""

    seasons: list[str]
    season: str | None
    events: list[SeasonEvent]
    rows: list[SeasonRow]
