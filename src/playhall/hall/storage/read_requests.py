"""What the hall may ask the store for, with `Context.read`. Each request names the type of its answer.

The store's answers are beside their tables, in `store/tables`. A page holds one more than `PAGE_SIZE` if another
follows.
"""

from typing import ClassVar, Generic, NamedTuple, TypeVar

from msgspec import Struct

from playhall.hall.storage.challenges import ChallengeRow
from playhall.hall.storage.chapter_tree import StoredChapter
from playhall.hall.storage.classes import ClassRow, PupilRow
from playhall.hall.storage.deadlines import DeadlineReckoning, TakenHolidays
from playhall.hall.storage.desk import LogLine
from playhall.hall.storage.entries import Entry
from playhall.hall.storage.homework import StoredHomework
from playhall.hall.storage.lessons import KeptApart, LessonMatch, LessonRow
from playhall.hall.storage.members import Member
from playhall.hall.storage.news import StoredNews
from playhall.hall.storage.posts import Post
from playhall.hall.storage.slow_matches import SlowMatch
from playhall.hall.storage.studies import StoredStudy, StudyRow
from playhall.hall.storage.tournaments import Entrant, StoredTournament, TournamentRow
from playhall.hall.storage.word_lists import WordListRow
from playhall.hall.storage.writes import (
    Account,
    ChatLine,
    HallSettings,
    ModerationEntry,
    PushSubscription,
    Rating,
    RatingPoint,
    Token,
)

T = TypeVar("T")

PAGE_SIZE = 50


class StoredUser(Struct, frozen=True):
    account: Account
    tokens: list[Token] = []
    relations: dict[int, str] = {}
    ratings: list[Rating] = []
    bots: list[int] = []
    maker: "StoredUser | None" = None
    school_class: "StoredClass | None" = None
    """A pupil's."""


class StoredClass(Struct, frozen=True):
    row: ClassRow
    teachers: dict[int, StoredUser]
    pupils: list[PupilRow]


class StoredMatch(Struct, frozen=True):
    """`users` has its players and speakers. `seqs` are the entries' keys in the journal, and empty in the archive."""

    id: str
    entries: list[Entry]
    users: dict[int, StoredUser] = {}
    chat: list[ChatLine] = []
    seqs: list[int] = []
    replayed: object = None
    """What its entries lead to, if that was worked out beforehand. It is never stored."""
    summary: SlowMatch | None = None
    """For an unfinished slow match."""


Users = dict[int, StoredUser]


class Request(Struct, Generic[T], frozen=True):
    pass


class ReadRequest(Request[T], frozen=True):
    """Answered by the store, which may be a commit behind the hall's memory."""

    after_commit: ClassVar[bool] = False


class ListRequest(ReadRequest[T], frozen=True):
    """A list or a count, which memory cannot correct. So it is read once all that the hall has done is on disk."""

    after_commit = True


class LastKey(ReadRequest[int], frozen=True):
    """The highest key among the stored writes of this kind, or 0."""

    kind: type[Struct]


class UsersWithIds(ReadRequest[Users], frozen=True):
    ids: tuple[int, ...]


class UserNamed(ReadRequest[Users], frozen=True):
    name_key: str


class Namesakes(ReadRequest[Users], frozen=True):
    """Those whose name has this key, or this skeleton."""

    name_key: str
    skeleton: str


class FormerlyNamed(ListRequest[Users], frozen=True):
    name_key: str


class TokenOwner(ReadRequest[Users], frozen=True):
    digest: str


class CardHolder(ReadRequest[list[int]], frozen=True):
    """The id of the pupil whose card has this digest, if there is one."""

    digest: str


class StoredRoll(NamedTuple):
    """A class, with only the ids of its people."""

    row: ClassRow
    teachers: list[int]
    pupils: list[int]


class ClassRolls(ReadRequest[list[StoredRoll]], frozen=True):
    """Of every class."""


class ClassWithId(ReadRequest[StoredClass | None], frozen=True):
    id: str


class ClassesTaughtBy(ReadRequest[list[StoredClass]], frozen=True):
    user: int


class ConnectedUserIds(ReadRequest[list[int]], frozen=True):
    pass


class HasOwner(ReadRequest[bool], frozen=True):
    pass


class ModeratorIds(ReadRequest[list[int]], frozen=True):
    """Owners are moderators too."""


class AbsentGuests(ListRequest[int], frozen=True):
    """How many guests are away, and hold a token that was in use after this date."""

    since: int


class UserSearch(ListRequest[Users], frozen=True):
    """A page of those whose name key holds this text, by name."""

    text: str
    page: int


class RankedUsers(ListRequest[Users], frozen=True):
    """A page of those rated at a game, the best first, and those who are provisional `at` that date last.

    It has the pupils of `classes`. Of those who are no pupils, it has everyone or else only `others`.
    """

    game: str
    page: int
    at: int
    classes: tuple[str, ...] = ()
    others: frozenset[int] | None = None


class RatingHistory(Struct, frozen=True):
    """Some of a rating's points, each with the rating one match earlier; and the extremes of them all."""

    points: list[tuple[RatingPoint, float]]
    lowest: float | None
    highest: float | None


class PastRatings(ListRequest[RatingHistory], frozen=True):
    user: int
    game: str


class Tally(ListRequest[tuple[int, int]], frozen=True):
    """How many matches a user has played, and won."""

    user: int


class LiveMatches(ReadRequest[list[StoredMatch]], frozen=True):
    pass


class SlowMatchSummaries(ReadRequest[list[SlowMatch]], frozen=True):
    pass


class SleepingMatches(ReadRequest[list[StoredMatch]], frozen=True):
    """Those of these unfinished slow matches whose entries can be read."""

    ids: tuple[str, ...]


class ArchivedMatch(ReadRequest[StoredMatch | None], frozen=True):
    id: str


class OpenChallenges(ReadRequest[list[ChallengeRow]], frozen=True):
    pass


class LobbyChat(ReadRequest[list[ChatLine]], frozen=True):
    pass


class NewsOf(ListRequest[StoredNews], frozen=True):
    user: int


class MessagesAtBoard(ListRequest[list[Post]], frozen=True):
    tournament: str
    board: int


class SavedSettings(ReadRequest[HallSettings], frozen=True):
    pass


class SavedReckoning(ReadRequest[DeadlineReckoning | None], frozen=True):
    pass


class AllHolidays(ReadRequest[list[TakenHolidays]], frozen=True):
    pass


class PushSubscriptionsOf(ReadRequest[list[PushSubscription]], frozen=True):
    """None for someone who is banned."""

    user: int


class ModerationPage(ListRequest[list[ModerationEntry]], frozen=True):
    page: int


class UnfinishedTournaments(ReadRequest[list[StoredTournament]], frozen=True):
    pass


class TournamentWithId(ReadRequest[StoredTournament | None], frozen=True):
    id: str


class TournamentLogPage(ListRequest[list[LogLine]], frozen=True):
    """The latest first."""

    tournament: str
    page: int


class FinishedTournaments(ListRequest[list[TournamentRow]], frozen=True):
    """A page of those that are listed or the viewer's own, the latest first."""

    viewer: int
    page: int


class StoredWordList(Struct, frozen=True):
    row: WordListRow
    teachers: list[int]
    """The ids on its class's list of teachers."""


class WordListWithId(ListRequest[StoredWordList | None], frozen=True):
    id: str


class AllMembers(ReadRequest[list[Member]], frozen=True):
    pass


class KeeperIds(ReadRequest[list[int]], frozen=True):
    pass


class EntrantsOf(ListRequest[list[Entrant]], frozen=True):
    """Every entry, in any tournament, of this member or of this account."""

    member: str | None
    user_id: int | None = None


class HomeworkOf(ListRequest[list[StoredHomework]], frozen=True):
    """In the order in which it is due, with what these pupils have done."""

    class_id: str
    teachers: tuple[int, ...]
    pupils: tuple[int, ...]


class WordListsOf(ListRequest[list[WordListRow]], frozen=True):
    """The latest to be saved first."""

    class_id: str


class StudyWithId(ReadRequest[StoredStudy | None], frozen=True):
    id: str


class ChapterWithId(ReadRequest[StoredChapter | None], frozen=True):
    id: str


class StudiesListed(ListRequest[list[tuple[StudyRow, int]]], frozen=True):
    """A person's, or those for some classes, or else the public ones. The latest first, with how many chapters."""

    page: int | None
    user: int | None = None
    classes: tuple[str, ...] | None = None


class StudyTotals(ListRequest[tuple[int, int]], frozen=True):
    """How many studies a person has, and their bytes."""

    user: int


class UnfinishedLessons(ReadRequest[list[LessonRow]], frozen=True):
    pass


class LessonsOfClass(ListRequest[list[LessonRow]], frozen=True):
    """The latest first."""

    class_id: str


class MatchesOfLesson(ListRequest[list[LessonMatch]], frozen=True):
    """The latest first."""

    lesson_id: str


class LatestClassMatches(ListRequest[list[LessonMatch]], frozen=True):
    """Those of all a class's lessons, the latest first."""

    class_id: str
    limit: int | None = None


class PairsKeptApart(ListRequest[list[KeptApart]], frozen=True):
    class_id: str
