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
    """The command was carried out, and there is no more to say."""

    id: int | None = None


class Greeted(Ok, tag="ok"):
    """Who the sender is now. The snapshots of their matches, and their open challenges, follow it."""

    user: User
    token: str
    """Keep it to come back with."""
    matches: list[str]
    """The ids of the person's unfinished matches."""
    me: Me
    hall: HallInfo
    preferences: Preferences = Preferences()
    holiday: HolidayStatus | UnsetType = UNSET
    """Only for a connection that asked for slow matches."""


class Created(Ok, tag="ok"):
    """The new table. Its `invite` and `code` both end when play begins."""

    match: str
    invite: str
    """It cannot be guessed. The browser's link for it is `/#/join/INVITE`."""
    code: str | None
    """From "1000" to "9999", or None if none is free or no chair is empty."""


class Joined(Ok, tag="ok"):
    """The match, and the seat that the sender took in it."""

    match: str
    seat: int


class Token(Struct, frozen=True):
    """One of a person's sign-ins. `current` marks this connection's."""

    id: str
    device: str
    created_at: datetime
    used_at: datetime
    current: bool
    connected: bool


class Tokens(Ok, tag="ok"):
    """The sender's sign-ins."""

    tokens: list[Token]


class Person(Struct, frozen=True):
    """Someone in a list of people. `muted`, `kicked` and `banned` are None except for moderators."""

    user: User
    account: bool
    role: str
    online: bool
    playing: bool
    plays: list[Playable] | None
    match: str | None
    """The match that they are playing, if the receiver may watch it or ask to."""
    muted: bool | None
    kicked: bool | None
    banned: bool | None


class Profile(Ok, tag="ok"):
    """A person's profile. Its first fields are those of a `Person`."""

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
    """It leaves out aborted matches."""
    won: int
    ratings: dict[str, Rating]
    """By game."""
    maker: User | None
    """Whose bot this is."""
    friend: bool
    blocked: bool
    holiday_until: datetime | UnsetType | None = UNSET
    """The end of their present holiday. Only a connection that asked for slow matches gets it."""
    teacher: bool | UnsetType = UNSET
    """Only for moderators, and only if true."""


class Friends(Ok, tag="ok"):
    """The sender's friends, and those whom they have blocked."""

    friends: list[Person]
    blocked: list[Person]


class Ranked(Struct, frozen=True):
    """A row of a leaderboard."""

    rank: int
    user: User
    rating: Rating


class Leaderboard(Ok, tag="ok"):
    """A page of a leaderboard."""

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
    """A rating over time. `lowest` and `highest` are of every rated match, even if `points` leaves some out."""

    points: list[RatingPoint]
    lowest: int | None = None
    highest: int | None = None


class Bot(Struct, frozen=True):
    """One of the sender's bots."""

    user: User
    online: bool


class Bots(Ok, tag="ok"):
    """The sender's bots."""

    bots: list[Bot]


class BotToken(Ok, tag="ok"):
    """A bot's account, and the token with which it signs in."""

    user: User
    token: str


class Lobby(Ok, tag="ok"):
    """A page of the lobby: those who are online, and the open tables followed by the matches in play."""

    users: list[ListedUser]
    matches: list[ListedMatch]
    user_count: int
    match_count: int
    page: int
    page_size: int


class Challenged(Ok, tag="ok"):
    """The challenge's id. `match` is None unless it crossed one for the same match, which has then begun."""

    challenge: str
    match: str | None


class Answered(Ok, tag="ok"):
    """The match that has begun, or None if the challenge was declined."""

    match: str | None


class News(Ok, tag="ok"):
    """The sender's news, the latest first, and how many items are unread."""

    items: list[NewsItem]
    unread: int


class People(Ok, tag="ok"):
    """A page of the hall's people."""

    people: list[Person]
    more: bool


class LogEntry(Struct, frozen=True):
    """One act of a moderator. `by` is None for the host's command line."""

    at: datetime
    by: User | None
    action: str
    user: User | None
    match: str | None
    detail: str


class ModerationLog(Ok, tag="ok"):
    """A page of the moderation log, the latest first."""

    entries: list[LogEntry]
    more: bool


class Settings(Ok, tag="ok"):
    """The hall's settings as they now stand."""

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
    """What a pairing's players have written, the oldest first, and the time that one has proposed."""

    messages: list[Post]
    time: ProposedTime | None


class InTournament(Ok, tag="ok"):
    """The tournament's id."""

    tournament: str


class TournamentIgnoringApart(InTournament):
    """A class's new tournament, whose format will pair pupils who are kept apart."""

    not_kept_apart: list[tuple[int, int]]


class Studies(Ok, tag="ok"):
    """A page of studies, the latest first."""

    studies: list[StudySummary]
    more: bool


class StudySaved(Ok, tag="ok"):
    """The ids of a study and of its new chapters."""

    study: str
    chapters: list[str]


class Swapped(Ok, tag="ok"):
    """The pairs of the round who have already played each other."""

    rematches: list[tuple[int, int]]


class TournamentChange(Struct, frozen=True):
    """One act of an arbiter. `details` hold entrants' numbers and users' ids, and never names."""

    number: int
    at: datetime
    by: User
    action: str
    details: dict[str, Any]


class TournamentLog(Ok, tag="ok"):
    """A page of 50 entries of a tournament's log, the latest first."""

    entries: list[TournamentChange]
    more: bool


class Tournaments(Ok, tag="ok"):
    """A page of tournaments."""

    tournaments: list[Listing]
    more: bool
