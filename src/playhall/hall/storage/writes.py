"""What the hall asks the store to keep. Doing a batch of writes twice is harmless.

Dates are in milliseconds since 1970.
"""

from msgspec import Struct

from playhall.hall.storage.challenges import ChallengeRow, DropChallenge
from playhall.hall.storage.classes import ClassWrite
from playhall.hall.storage.deadlines import DeadlineReckoning, TakenHolidays
from playhall.hall.storage.desk import DeskWrite
from playhall.hall.storage.entries import Entry
from playhall.hall.storage.explorer import ExplorerUpdate
from playhall.hall.storage.homework import HomeworkWrite
from playhall.hall.storage.lessons import LessonWrite
from playhall.hall.storage.members import MemberWrite
from playhall.hall.storage.news import NewsWrite
from playhall.hall.storage.posts import PostWrite
from playhall.hall.storage.puzzles import PuzzleWrite
from playhall.hall.storage.slow_matches import DropSlowMatch, SlowEntry, SlowMatch
from playhall.hall.storage.studies import StudyWrite
from playhall.hall.storage.tournaments import Board, Entrant, TournamentRow
from playhall.hall.storage.word_lists import DropWordList, WordListRow

FOREVER = 2**62
"""A ban is a bar until then."""
HOST = 0
"""The maker of a bot that was made on the hall's own computer."""


class Append(Struct, frozen=True, gc=False):
    seq: int
    match: str
    entry: Entry


class Discard(Struct, frozen=True):
    """Take these entries out of the journal."""

    seqs: list[int]


class Archive(Struct, frozen=True):
    match: str
    game: str
    ended_at: int
    reason: str
    players: tuple[int, ...]
    winners: tuple[int, ...]
    entries: list[Entry]
    all_lost: bool = False
    """Whether having no winners is a loss for everyone, and not a draw."""


class Unarchive(Struct, frozen=True):
    """Take an imported match out of the archive."""

    match: Archive


class Account(Struct, frozen=True):
    """A person. A guest has no `password` (a hash), someone deleted no `name_key`, someone connected no `left_at`."""

    id: int
    name: str
    name_key: str | None
    password: str | None = None
    role: str = "member"
    bio: str = ""
    spectators: str = "anyone"
    muted: bool = False
    barred_until: int = 0
    left_at: int | None = None
    maker: int | None = None
    """Only a bot has one."""
    former_key: str | None = None
    """The key of the name that a moderator took from them, by which they may still try to sign in."""
    confirm_moves: bool = False
    play_forced_moves: bool = False
    teacher: bool = False
    pupil_of: str | None = None
    """The id of a pupil's class. It stays when they are erased."""


class Rating(Struct, frozen=True):
    """A person's at one game, after `played` rated matches of which the last was `at` that date."""

    user_id: int
    game: str
    rating: float = 1500
    deviation: float = 350
    volatility: float = 0.06
    played: int = 0
    at: int = 0


class RatingPoint(Struct, frozen=True):
    user_id: int
    game: str
    played: int
    rating: float
    deviation: float
    at: int


class Token(Struct, frozen=True):
    """`left_at` is None while a connection uses it."""

    digest: str
    user_id: int
    device: str
    created_at: int
    left_at: int | None = None


class DropToken(Struct, frozen=True):
    digest: str


class Relation(Struct, frozen=True):
    """`kind` is "friend", "blocked", or None to take it away."""

    user_id: int
    other_id: int
    kind: str | None


class ChatLine(Struct, frozen=True):
    seq: int
    match_id: str | None
    room: str
    user_id: int
    text: str
    at: int


class DropLine(Struct, frozen=True):
    seq: int


class ModerationEntry(Struct, frozen=True):
    """A line of the moderation log. `by_id` is None for the host."""

    seq: int
    at: int
    by_id: int | None
    action: str
    user_id: int | None
    match_id: str | None
    detail: str


class Erase(Struct, frozen=True):
    """Remove what a deleted person said, whom they knew, their ratings, and their names from the log."""

    user_id: int
    pupil: bool = False


class PushSubscription(Struct, frozen=True):
    """A browser's, made under the token with this digest. `hall_host` is the name by which it reaches the hall."""

    endpoint: str
    user_id: int
    token: str
    p256dh: str
    auth: str
    language: str
    hall_host: str
    renewed_at: int


class DropPushSubscription(Struct, frozen=True):
    user_id: int
    endpoint: str


class DropAllPushSubscriptions(Struct, frozen=True):
    pass


class PushKeys(Struct, frozen=True):
    """The pair with which the hall signs its pushes, in base64url."""

    private: str
    public: str

    def __repr__(self) -> str:
        return f"PushKeys(public={self.public!r})"


class HallSettings(Struct, frozen=True):
    """The owner's settings."""

    name: str | None = None
    guests: bool = True
    entry_code: str | None = None
    shared_devices: bool = False
    children: bool = False
    shared_until: int = 0
    """When `shared_devices` was last turned off. The sign-ins that it had ended by then stay ended."""
    push: bool = False
    push_keys: PushKeys | None = None
    classes: bool = False
    """Whether a class has ever been made."""
    puzzles_searched: tuple[int, str] = (0, "")
    """When the last match that was searched for a puzzle ended, and its id."""
    needs_set_up: bool = False
    """From when the hall gets its first owner until they answer its questions, skip them or change a setting."""

    @property
    def active_push_keys(self) -> PushKeys | None:
        """None unless the hall offers push. On shared devices it does not, as a sign-in ends with its tab."""
        return self.push_keys if self.push and not self.shared_devices else None


_OfPeople = Account | Token | DropToken | Relation | Rating | RatingPoint
Write = (
    Append
    | Discard
    | Archive
    | Unarchive
    | ExplorerUpdate
    | SlowMatch
    | SlowEntry
    | DropSlowMatch
    | _OfPeople
    | ChallengeRow
    | DropChallenge
    | WordListRow
    | DropWordList
    | ChatLine
    | DropLine
    | MemberWrite
    | NewsWrite
    | PostWrite
    | StudyWrite
    | PuzzleWrite
    | ClassWrite
    | LessonWrite
    | HomeworkWrite
    | ModerationEntry
    | Erase
    | HallSettings
    | PushSubscription
    | DropPushSubscription
    | DropAllPushSubscriptions
    | DeadlineReckoning
    | TakenHolidays
    | TournamentRow
    | Entrant
    | Board
    | DeskWrite
)
