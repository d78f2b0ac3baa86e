"""What a hall sends unasked, and its errors."""

from datetime import datetime
from typing import Any

from msgspec import Struct, field

from playhall.protocol.news import NewsItem
from playhall.protocol.schedule import Post
from playhall.protocol.studies import ChapterSummary, Edit, Shown
from playhall.protocol.tournaments import Board, Standing, Terms, Traits
from playhall.protocol.values import Clock, HallInfo, Me, Options, Playable, Preferences, Pupil, Rating, User
from playhall.protocol.values import Result as Result
from playhall.protocol.wall import Points, PupilStatus, WallBoard


class Event(Struct, tag_field="t"):
    pass


class Error(Event, tag="error", omit_defaults=True):
    id: int | None
    code: str
    message: str
    reason: str | None = None
    params: dict[str, Any] = field(default_factory=dict)


class Played(Struct, frozen=True, gc=False):
    """A move that stands. `move` is None if the receiver may not see it."""

    seat: int
    move: str | None


class OpenOffer(Struct, frozen=True):
    """`seats` have agreed so far, the proposer first."""

    kind: str
    seats: tuple[int, ...]


class Deadline(Struct, frozen=True):
    """Unless someone acts, the match ends in `left` milliseconds, as "expired", "aborted" or "abandoned"."""

    reason: str
    left: int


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
    open: bool
    quick: bool
    rated: bool
    ratings: list[Rating | None]
    tournament: str | None = None
    real_time: bool = False
    friends_of: list[int] = []
    """The seats whose own friends alone may watch."""
    same_owner: bool = False
    """Whether a rated match was asked for, and is not rated because one person is behind both players."""
    days: int | None = None
    lesson: str | None = None
    reference: dict[str, Any] | None = None
    """For a player of a match with a class's word list, what stands in place of the game's own reference."""
    omitted: int = 0
    """How many of the first `moves` are None only because the match is too long to send whole."""


class State(Event, tag="state", omit_defaults=True):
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
    spectators: str
    view: dict[str, Any]
    outcome: Result | None
    finished: tuple[int, ...] = ()
    idle: list[int | None] | None = None
    deadline: Deadline | None = None
    quality: tuple[int | None, ...] | None = None
    """Each seat's connection, from 1 (poor) to 4 (excellent). It is left out until one has been measured."""
    due: datetime | None = None
    """In a slow match, when the seat to move loses on time."""
    holidays: tuple[datetime | None, ...] | None = None
    """In a slow match, when each seat's holiday ends. It is left out unless a player is on one."""
    paused: bool = False
    """Whether a teacher has stopped the board. Nobody is then to move."""

    def quality_of(self, seat: int) -> int | None:
        """The quality to show beside a name: none for a seat that has left, or after the end."""
        present = self.status != "over" and seat not in (*self.away, *self.out)
        return self.quality[seat] if self.quality and present else None

    def may_claim(self, seat: int) -> bool:
        """Whether another seat has been away or idle for long enough, while this one is not idle itself."""
        waits = [*enumerate(self.grace or ()), *enumerate(self.idle or ())]
        overdue = {other for other, left in waits if left == 0}
        return bool(overdue) and seat not in overdue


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
    rated: bool
    outcome: Result | None
    seed: int | None
    started_at: datetime | None
    ended_at: datetime | None
    imported: bool = False
    played_on: str | None = None
    """An imported record's year, month or day, such as "1841-06", if it gives one."""
    spectators: str = "anyone"
    tournament: str | None = None
    days: int | None = None
    words: dict[str, Any] | None = None
    """The class's word list that it was played with, once it is over."""


class MeChanged(Event, tag="me"):
    me: Me


class PreferencesChanged(Event, tag="preferences"):
    preferences: Preferences


class HallChanged(Event, tag="hall"):
    hall: HallInfo


class SignedOut(Event, tag="signed_out"):
    reason: str


class ListedUser(Struct, frozen=True, omit_defaults=True):
    id: int
    name: str
    playing: bool
    bot: bool = False
    plays: list[Playable] | None = None


class ListedMatch(Struct, frozen=True):
    match: str
    game: str
    status: str
    players: list[User | None]
    score: Any
    clock: Clock | None
    position: str | None
    options: Options
    spectators: str
    rated: bool
    ratings: list[Rating | None]
    days: int | None = None


class Lobby(Event, tag="lobby"):
    users: list[ListedUser]
    matches: list[ListedMatch]
    user_count: int
    match_count: int
    page: int
    page_size: int


class Challenged(Event, tag="challenged"):
    """`user` is the other person, and `seat` the receiver's."""

    challenge: str
    user: User
    game: str
    clock: Clock | None
    position: str | None
    options: Options
    seat: int | None
    expires_in: int
    rated: bool
    same_owner: bool = False
    days: int | None = None


class ChallengeSent(Challenged, tag="challenge_sent"):
    pass


class ChallengeClosed(Event, tag="challenge_closed", omit_defaults=True):
    challenge: str
    reason: str
    busy: bool = False
    """Whether it counts as `declined` only because the person challenged began another match."""


class Chat(Event, tag="chat"):
    line: int
    user: User
    text: str
    match: str | None
    room: str
    at: datetime


class ChatHistory(Event, tag="chat_history"):
    match: str | None
    lines: list[Chat]


class News(Event, tag="news"):
    item: NewsItem
    unread: int


class NewsRead(Event, tag="news_read"):
    """The items about `subject` have been read, or all of them if it is None."""

    subject: str | None
    unread: int


class NewsDropped(Event, tag="news_dropped"):
    kind: str
    subject: str
    unread: int


class WatchRequest(Event, tag="watch_request"):
    match: str
    user: User


class WatchRequestClosed(Event, tag="watch_request_closed"):
    match: str
    user: User


class WatchEnded(Event, tag="watch_ended", omit_defaults=True):
    match: str
    may_ask: bool = False


class HolidayChanged(Event, tag="holiday"):
    until: datetime | None
    days_left: int


class Tournament(Event, tag="tournament"):
    """How a tournament stands. Unless it is `whole`, `boards` has only those that have changed."""

    tournament: str
    name: str
    game: str
    format: str
    status: str
    organiser: User
    code: str | None
    terms: Terms
    round: int
    rounds: int | None
    pairing: bool
    next_round_in: int | None
    takes_entries: bool
    muted: tuple[int, ...]
    tie_breaks: tuple[str, ...]
    standings: list[Standing]
    boards: list[Board]
    whole: bool
    traits: Traits = Traits()
    podium: bool = False
    finishing: bool = False
    rates: bool = False
    overruled_by: tuple[str, ...] = ()
    left_out: list[Standing] = field(default_factory=list)
    ends_in: int | None = None
    counting_down: bool = False
    pairing_closes_in: int | None = None
    top_match: str | None = None
    field_size: int = 0
    arbiters: tuple[User, ...] = ()
    revision: int = 0
    may_pair_again: bool = False
    notices: tuple[Post, ...] = ()


class Draft(Event, tag="draft"):
    """The next round as it would be published, for arbiters alone. `pairs` is None while there is none to show."""

    tournament: str
    round: int
    pairs: list[tuple[int, int | None]] | None
    rematches: list[tuple[int, int]]
    revision: int
    pairing: bool = False
    redrawn: bool = False


class Class(Event, tag="class"):
    """A class, whole, for its teachers and its pupils. `games` is None if the pupils see every game."""

    class_: str = field(name="class")
    name: str
    teachers: list[User]
    pupils: list[Pupil]
    games: tuple[str, ...] | None
    meets_hall: bool


class ClassClosed(Event, tag="class_closed"):
    """The class has been deleted, or its follower no longer teaches it."""

    class_: str = field(name="class")


class HomeworkChanged(Event, tag="homework_changed"):
    """A teacher has set some, changed a date or removed some."""

    class_: str = field(name="class")


class Lesson(Event, tag="lesson"):
    """All that a teacher's screen shows. `lesson` is None between lessons."""

    class_: str = field(name="class")
    lesson: str | None
    paused: bool
    pupils: list[PupilStatus]
    boards: list[WallBoard]
    apart: list[tuple[int, int]]
    top: list[Points]


class ClassPaused(Event, tag="class_paused"):
    class_: str = field(name="class")
    paused: bool


class Study(Event, tag="study"):
    study: str
    name: str
    author: User
    access: str
    class_: str | None = field(name="class")
    removed: bool
    chapters: list[ChapterSummary]


class Chapter(Event, tag="chapter"):
    study: str
    chapter: str
    version: int
    record: Any


class ChapterEdited(Event, tag="chapter_edited"):
    """The edit as the hall made it. `seats` are those of the moves at the end of its path that are new."""

    study: str
    chapter: str
    version: int
    key: str
    edit: Edit
    seats: list[int]


class StudyShown(Event, tag="study_shown"):
    """Where the author is. None once they have left."""

    study: str
    shown: Shown | None


class StudyClosed(Event, tag="study_closed"):
    study: str


_Studying = Study | Chapter | ChapterEdited | StudyShown | StudyClosed
_School = Class | ClassClosed | Lesson | ClassPaused | HomeworkChanged
_Playing = Match | State | Declined | Notice | HolidayChanged
_Meeting = Lobby | Challenged | ChallengeSent | ChallengeClosed | Chat | ChatHistory | News | NewsRead | NewsDropped
_Watching = WatchRequest | WatchRequestClosed | WatchEnded
_Competing = Tournament | Draft
AnyEvent = (
    _Playing
    | _Meeting
    | _Watching
    | MeChanged
    | PreferencesChanged
    | HallChanged
    | SignedOut
    | _Competing
    | _Studying
    | _School
)
