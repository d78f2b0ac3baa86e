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
    """A refusal. The command changed nothing, and the connection stays open."""

    id: int | None
    """The command's, or None if it had none."""
    code: str
    message: str
    """The reason in English. `reason` and `params` let a client word it in another language."""
    reason: str | None = None
    params: dict[str, Any] = field(default_factory=dict)


class Played(Struct, frozen=True, gc=False):
    """A move that stands. `move` is None if the receiver may not see it."""

    seat: int
    move: str | None


class OpenOffer(Struct, frozen=True):
    """An offer that waits for an answer. `seats` have agreed so far, the proposer first."""

    kind: str
    seats: tuple[int, ...]


class Deadline(Struct, frozen=True):
    """Unless someone acts, the match ends in `left` milliseconds, as "expired", "aborted" or "abandoned"."""

    reason: str
    left: int


class Match(Event, tag="match"):
    """What seldom changes in a match: who plays, under what settings, and the moves so far."""

    match: str
    game: str
    seat: int | None
    """The receiver's seat, or None for a spectator."""
    players: list[User | None]
    """An empty chair is None."""
    moves: list[Played]
    clock: Clock | None
    position: str | None
    options: Options
    takebacks: bool
    code: str | None
    """Four digits to join by. Players have it, like `invite`, while the match waits."""
    invite: str | None
    rematch_of: str | None
    """The id of the match before."""
    open: bool
    quick: bool
    """Whether the command `quick` opened the table."""
    rated: bool
    ratings: list[Rating | None]
    """Each seat's rating at this game."""
    tournament: str | None = None
    """The id of the tournament that it belongs to."""
    real_time: bool = False
    friends_of: list[int] = []
    """The seats whose own friends alone may watch."""
    same_owner: bool = False
    """Whether a rated match was asked for, and is not rated because one person is behind both players."""
    days: int | None = None
    lesson: str | None = None
    """The id of the class's lesson that it counts in."""
    reference: dict[str, Any] | None = None
    """For a player of a match with a class's word list, what stands in place of the game's own reference."""
    omitted: int = 0
    """How many of the first `moves` are None only because the match is too long to send whole."""


class State(Event, tag="state", omit_defaults=True):
    """A whole snapshot of a match, as one receiver may see it."""

    match: str
    seq: int
    """It rises with each change. Compare it only within one connection."""
    status: str
    """`waiting`, `playing` or `over`."""
    to_move: tuple[int, ...]
    played: tuple[int, ...]
    """Each seat's next `n`."""
    ply: int
    """How many moves stand. When it rises, append `last` to the match's `moves`."""
    last: Played | None
    legal: list[str] | None
    """The mover's moves, or with secrets or simultaneous moves the receiver's. It is None where moves are free text."""
    clocks: tuple[int, ...] | None
    """Each seat's time left, in milliseconds."""
    running: tuple[int, ...]
    """The seats whose clocks run."""
    away: tuple[int, ...]
    """The seats that are disconnected."""
    out: tuple[int, ...]
    """The seats that have left a match that goes on."""
    grace: list[int | None] | None
    """For each seat that is away, the milliseconds until `claim` works against it. It is None if nobody is."""
    abortable: bool
    offers: list[OpenOffer]
    spectators: str
    view: dict[str, Any]
    """What the receiver may see, in the game's own form."""
    outcome: Result | None
    finished: tuple[int, ...] = ()
    """The seats that have nothing left to play, and are free for another match."""
    idle: list[int | None] | None = None
    """For each seat that has been called back, the milliseconds until `claim` works against it."""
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
    """That seat has refused an offer."""

    match: str
    kind: str
    seat: int


class Notice(Event, tag="notice"):
    """Something for the user to read, such as that the hall is shutting down. `message` is English."""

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
    """None until the match ends."""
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
    """Something that the person is told about themselves has changed."""

    me: Me


class PreferencesChanged(Event, tag="preferences"):
    """The person's preferences have changed."""

    preferences: Preferences


class HallChanged(Event, tag="hall"):
    """The owner has changed the hall's settings."""

    hall: HallInfo


class SignedOut(Event, tag="signed_out"):
    """The hall is about to close this connection, which should not reconnect by itself."""

    reason: str


class ListedUser(Struct, frozen=True, omit_defaults=True):
    """Someone who is online, as the lobby lists them."""

    id: int
    name: str
    playing: bool
    bot: bool = False
    plays: list[Playable] | None = None


class ListedMatch(Struct, frozen=True):
    """An open table or a match in play, as the lobby lists it. `score` is None until the receiver may watch."""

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
    """The subscriber's page of the lobby has changed. It has the fields of the reply to `lobby`."""

    users: list[ListedUser]
    matches: list[ListedMatch]
    user_count: int
    match_count: int
    page: int
    page_size: int


class Challenged(Event, tag="challenged"):
    """Someone has challenged the receiver."""

    challenge: str
    user: User
    """The other person."""
    game: str
    clock: Clock | None
    position: str | None
    options: Options
    seat: int | None
    """The receiver's seat, or None if it will be drawn."""
    expires_in: int
    """In milliseconds."""
    rated: bool
    same_owner: bool = False
    days: int | None = None


class ChallengeSent(Challenged, tag="challenge_sent"):
    """The receiver has challenged someone."""


class ChallengeClosed(Event, tag="challenge_closed", omit_defaults=True):
    """A challenge has been `accepted`, `declined`, `cancelled` or has `expired`. Both people are told."""

    challenge: str
    reason: str
    busy: bool = False
    """Whether it counts as `declined` only because the person challenged began another match."""


class Chat(Event, tag="chat"):
    """A line of chat, which its speaker gets too."""

    line: int
    """A unique number, which rises."""
    user: User
    text: str
    match: str | None
    room: str
    """`lobby`, `players` or `spectators`."""
    at: datetime


class ChatHistory(Event, tag="chat_history"):
    """The latest lines that the receiver may hear, in place of all that it had for that match or the lobby."""

    match: str | None
    lines: list[Chat]


class News(Event, tag="news"):
    """A new item of news. It replaces any other of the same `kind` and `subject`."""

    item: NewsItem
    unread: int


class NewsRead(Event, tag="news_read"):
    """The items about `subject` have been read, or all of them if it is None."""

    subject: str | None
    unread: int


class NewsDropped(Event, tag="news_dropped"):
    """An item of news no longer holds, as when a challenge is answered or withdrawn."""

    kind: str
    subject: str
    unread: int


class WatchRequest(Event, tag="watch_request"):
    """Someone asks to watch the receiver's match. `admit` answers it."""

    match: str
    user: User


class WatchRequestClosed(Event, tag="watch_request_closed"):
    """A request to watch needs no more answers."""

    match: str
    user: User


class WatchEnded(Event, tag="watch_ended", omit_defaults=True):
    """The receiver may no longer watch a match. `may_ask` is whether they may ask to come back."""

    match: str
    may_ask: bool = False


class HolidayChanged(Event, tag="holiday"):
    """The person's holiday has begun, ended or been moved by an outage."""

    until: datetime | None
    days_left: int


class Tournament(Event, tag="tournament"):
    """How a tournament stands. Unless it is `whole`, `boards` has only those that have changed."""

    tournament: str
    name: str
    game: str
    format: str
    status: str
    """`open`, `running`, `paused`, `finished`, or `cancelled` if it ended before a round began."""
    organiser: User
    code: str | None
    terms: Terms
    round: int
    """It is 0 until the first is paired. In a league it is the earliest with a board undecided."""
    rounds: int | None
    """It may be None until the start."""
    pairing: bool
    """Whether the next round is being paired."""
    next_round_in: int | None
    """The milliseconds until the next round, or an arena's next wave, starts by itself."""
    takes_entries: bool
    muted: tuple[int, ...]
    """The ids of those whom the organiser has muted."""
    tie_breaks: tuple[str, ...]
    standings: list[Standing]
    """The best comes first."""
    boards: list[Board]
    whole: bool
    traits: Traits = Traits()
    """Go by these, and not by the name of the `format`."""
    podium: bool = False
    """Whether it has finished with a winner."""
    finishing: bool = False
    """Whether it is `paused` only until its matches have ended, and will then finish."""
    rates: bool = False
    """Whether it is rated and has players in the hall to rate."""
    overruled_by: tuple[str, ...] = ()
    """The roles that may use `organise`, besides the organiser."""
    left_out: list[Standing] = field(default_factory=list)
    """With rank 0, those whom the desk or the check-in withdrew before they had a seed."""
    ends_in: int | None = None
    """An arena's milliseconds left when this was sent. It is None before the start and after the end."""
    counting_down: bool = False
    """Whether `ends_in` is falling, which it does only while running with its class not paused."""
    pairing_closes_in: int | None = None
    """Like `ends_in`, until the last moment at which anyone is paired. It is 0 from then on."""
    top_match: str | None = None
    """An arena's match in play that has the best-placed player."""
    field_size: int = 0
    """How many entrants there are in all."""
    arbiters: tuple[User, ...] = ()
    revision: int = 0
    """It grows with each change to a draft, and with each swap, publication and taking back."""
    may_pair_again: bool = False
    """Whether a Swiss's latest round has no results, and was paired before a correction."""
    notices: tuple[Post, ...] = ()
    """The latest comes first."""


class Draft(Event, tag="draft"):
    """The next round as it would be published, for arbiters alone."""

    tournament: str
    round: int
    pairs: list[tuple[int, int | None]] | None
    """Each table's entrants by seat, with None second in a bye. It is None with no draft, or while `pairing`."""
    rematches: list[tuple[int, int]]
    """The pairs who have already played each other. This does not stop `publish_round`."""
    revision: int
    pairing: bool = False
    redrawn: bool = False
    """Whether the field or a result changed, so that the round was paired afresh without the earlier swaps."""


class Class(Event, tag="class"):
    """A class, sent whole at each change to its teachers and pupils. `games` is None if they see every game."""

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
    """A teacher has set homework, changed its date or removed some."""

    class_: str = field(name="class")


class Lesson(Event, tag="lesson"):
    """All that a teacher's screen shows. `lesson` is None between lessons."""

    class_: str = field(name="class")
    lesson: str | None
    paused: bool
    pupils: list[PupilStatus]
    boards: list[WallBoard]
    """A finished board stays until one of its pupils begins another."""
    apart: list[tuple[int, int]]
    """The pairs of ids that are kept apart."""
    top: list[Points]
    """The best of this lesson: at most five pupils, and at most half the class."""


class ClassPaused(Event, tag="class_paused"):
    """A teacher has paused the class or let it go on. It is also sent on arriving during a pause."""

    class_: str = field(name="class")
    paused: bool


class Study(Event, tag="study"):
    """The open study. If the open chapter is not among its `chapters`, that has been deleted."""

    study: str
    name: str
    author: User
    access: str
    class_: str | None = field(name="class")
    removed: bool
    """Whether a moderator has made it private for good."""
    chapters: list[ChapterSummary]


class Chapter(Event, tag="chapter"):
    """The open chapter, whole. `record` is a record as JSON."""

    study: str
    chapter: str
    version: int
    record: Any


class ChapterEdited(Event, tag="chapter_edited"):
    """An edit as the hall made it. `seats` are those of the new moves at the end of its path."""

    study: str
    chapter: str
    version: int
    key: str
    edit: Edit
    seats: list[int]


class StudyShown(Event, tag="study_shown"):
    """Where a study's author is. `shown` is None once they have left."""

    study: str
    shown: Shown | None


class StudyClosed(Event, tag="study_closed"):
    """The open study has been deleted, or the reader may no longer read it."""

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
