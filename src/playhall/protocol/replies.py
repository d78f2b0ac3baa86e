"""The `ok` replies, and what each carries."""

from datetime import datetime
from typing import Any

from msgspec import UNSET, Struct, UnsetType

from playhall.protocol.events import Event, ListedMatch, ListedUser
from playhall.protocol.news import NewsItem
from playhall.protocol.schedule import Post, ProposedTime
from playhall.protocol.studies import StudySummary
from playhall.protocol.tournaments import Listing
from playhall.protocol.values import HallInfo, HolidayStatus, Me, Playable, Preferences, Rating, User


class Ok(Event, tag="ok", kw_only=True):
    id: int | None = None


class Greeted(Ok, tag="ok"):
    user: User
    token: str
    matches: list[str]
    me: Me
    hall: HallInfo
    preferences: Preferences = Preferences()
    holiday: HolidayStatus | UnsetType = UNSET


class Created(Ok, tag="ok"):
    match: str
    invite: str
    code: str | None


class Joined(Ok, tag="ok"):
    match: str
    seat: int


class Token(Struct, frozen=True):
    id: str
    device: str
    created_at: datetime
    used_at: datetime
    current: bool
    connected: bool


class Tokens(Ok, tag="ok"):
    tokens: list[Token]


class Person(Struct, frozen=True):
    """`muted`, `kicked` and `banned` are None except for moderators."""

    user: User
    account: bool
    role: str
    online: bool
    playing: bool
    plays: list[Playable] | None
    match: str | None
    muted: bool | None
    kicked: bool | None
    banned: bool | None


class Profile(Ok, tag="ok"):
    user: User
    account: bool
    role: str
    online: bool
    playing: bool
    plays: list[Playable] | None
    match: str | None
    muted: bool | None
    kicked: bool | None
    banned: bool | None
    bio: str
    played: int
    won: int
    ratings: dict[str, Rating]
    maker: User | None
    """Whose bot this is."""
    friend: bool
    blocked: bool
    holiday_until: datetime | UnsetType | None = UNSET
    teacher: bool | UnsetType = UNSET
    """Only for moderators, and only if true."""


class Friends(Ok, tag="ok"):
    friends: list[Person]
    blocked: list[Person]


class Ranked(Struct, frozen=True):
    rank: int
    user: User
    rating: Rating


class Leaderboard(Ok, tag="ok"):
    rows: list[Ranked]
    more: bool


class RatingPoint(Struct, frozen=True):
    """A rating after the person's `played`-th rated match, which moved it by `change`."""

    played: int
    rating: int
    deviation: int
    at: datetime
    change: int = 0


class RatingHistory(Ok, tag="ok"):
    """`lowest` and `highest` are of every rated match, even where `points` leaves some out."""

    points: list[RatingPoint]
    lowest: int | None = None
    highest: int | None = None


class Bot(Struct, frozen=True):
    user: User
    online: bool


class Bots(Ok, tag="ok"):
    bots: list[Bot]


class BotToken(Ok, tag="ok"):
    user: User
    token: str


class Lobby(Ok, tag="ok"):
    users: list[ListedUser]
    matches: list[ListedMatch]
    user_count: int
    match_count: int
    page: int
    page_size: int


class Challenged(Ok, tag="ok"):
    challenge: str
    match: str | None


class Answered(Ok, tag="ok"):
    match: str | None


class News(Ok, tag="ok"):
    items: list[NewsItem]
    unread: int


class People(Ok, tag="ok"):
    people: list[Person]
    more: bool


class LogEntry(Struct, frozen=True):
    """`by` is None for the host's command line."""

    at: datetime
    by: User | None
    action: str
    user: User | None
    match: str | None
    detail: str


class ModerationLog(Ok, tag="ok"):
    entries: list[LogEntry]
    more: bool


class Settings(Ok, tag="ok"):
    name: str | None
    guests: bool
    entry_code: str | None
    shared_devices: bool
    children: bool
    absent_guests: int = 0
    """How many guests are away, and could not come back if `shared_devices` were turned on."""
    push: bool = False
    needs_set_up: bool = False
    """Whether the hall still waits for `set_up`."""


class PairingMessages(Ok, tag="ok"):
    messages: list[Post]
    time: ProposedTime | None


class InTournament(Ok, tag="ok"):
    tournament: str


class TournamentIgnoringApart(InTournament):
    not_kept_apart: list[tuple[int, int]]


class Studies(Ok, tag="ok"):
    studies: list[StudySummary]
    more: bool


class StudySaved(Ok, tag="ok"):
    study: str
    chapters: list[str]


class Swapped(Ok, tag="ok"):
    rematches: list[tuple[int, int]]


class TournamentChange(Struct, frozen=True):
    number: int
    at: datetime
    by: User
    action: str
    details: dict[str, Any]


class TournamentLog(Ok, tag="ok"):
    entries: list[TournamentChange]
    more: bool


class Tournaments(Ok, tag="ok"):
    tournaments: list[Listing]
    more: bool
