"""What every service of the hall shares."""

import string
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, TypeVar

from playhall.games import Game
from playhall.hall.core.answers import Answers
from playhall.hall.core.clock import millis
from playhall.hall.core.outbox import Outbox
from playhall.hall.core.policy import Policy
from playhall.hall.core.strongest import StrongestOffer
from playhall.hall.core.timers import Timers
from playhall.hall.deadlines.clock import DeadlineClock
from playhall.hall.people.membership import Membership
from playhall.hall.storage.lessons import LessonRow
from playhall.hall.storage.read_requests import Request
from playhall.hall.storage.writes import FOREVER, HallSettings, Token
from playhall.locales import english
from playhall.protocol import Refused
from playhall.protocol.values import HallInfo

T = TypeVar("T")
Reader = Callable[[Request[Any]], Any]

NO_ANSWERS: Reader = Answers().__getitem__

LINGER_MS = 120_000
"""How long something finished stays in memory. A later command reads it back."""
HOLD_MS = 20_000
"""By this time a change is in the store, and no read from before it is still under way."""

_ALPHABET = string.ascii_letters + string.digits


def named_game(games: Mapping[str, Game[Any]], id: str) -> Game[Any]:
    if id not in games:
        raise Refused("bad_request", "unknown_game", english("error.unknown_game.list", games=", ".join(games)))
    return games[id]


@dataclass(slots=True)
class Context:
    games: Mapping[str, Game[Any]]
    computer_games: Collection[str]
    policy: Policy
    rng: Random
    """Draws tokens and invites too, so outside tests it is a `SystemRandom`."""
    calendar: Callable[[], int]
    """Milliseconds since 1970, for dates and absences: no game clock or timer depends on it."""
    strongest: StrongestOffer = field(default_factory=StrongestOffer)
    settings: HallSettings = field(default_factory=HallSettings)
    moderators: set[int] = field(default_factory=set)
    """Their ids, owners included, whether or not they are in memory."""
    membership: Membership = field(default_factory=Membership)
    lessons: dict[str, LessonRow] = field(default_factory=dict)
    """Those that are on, by class."""
    outbox: Outbox = field(default_factory=Outbox)
    timers: Timers = field(default_factory=Timers)
    reader: Reader = NO_ANSWERS
    held: list[object] = field(default_factory=list)
    """What the command under way has read, and must stay in memory until it is done."""
    deadlines: DeadlineClock = field(init=False)

    def __post_init__(self) -> None:
        self.deadlines = DeadlineClock(self.calendar, self.outbox)

    def read(self, request: Request[T]) -> T:
        """The answer to a request. To get it, the command may be run again from its start: so read, then change."""
        answer: T = self.reader(request)
        return answer

    def minute(self) -> int:
        """The date for a request. It is rounded up, so that a command that is run again asks the same question."""
        return -(-self.calendar() // 60_000) * 60_000

    def end_reading(self) -> None:
        self.reader = NO_ANSWERS
        self.held.clear()

    def unguessable(self, length: int, alphabet: str = _ALPHABET) -> str:
        # One draw for the whole text, as each is a system call.
        number, base = self.rng.randrange(len(alphabet) ** length), len(alphabet)
        return "".join(alphabet[number // base**place % base] for place in range(length))

    def hall_info(self) -> HallInfo:
        settings = self.settings
        return HallInfo(
            settings.name,
            settings.guests,
            settings.entry_code is not None,
            settings.shared_devices,
            settings.children,
            push_key=keys.public if (keys := settings.active_push_keys) else None,
            classes=settings.classes,
        )

    def is_paused(self, class_id: str | None) -> bool:
        lesson = self.lessons.get(class_id or "")
        return lesson is not None and lesson.paused_at is not None

    def require_computer(self, game: str, level: int) -> None:
        if game not in self.computer_games:
            raise Refused.because("bad_request", "no_computer")
        self.strongest.require_level(game, level)

    def require_words_allowed(self) -> None:
        if self.settings.children:
            raise Refused.because("forbidden", "children")

    @property
    def supervisors(self) -> Collection[int]:
        """Those who see every match, whatever its players chose: the moderators, in children's mode."""
        return self.moderators if self.settings.children else ()

    def is_recent(self, at: int, seconds: float) -> bool:
        """A date far ahead is not: it was noted while the calendar was wrong, and must not hold until it comes."""
        return abs(self.calendar() - at) < millis(seconds)

    def kick_left(self, barred_until: int) -> int:
        """In milliseconds. 0 for a kick that is over, and for a ban."""
        length = self.policy.kick_for
        holds = barred_until < FOREVER and self.is_recent(barred_until - millis(length), length)
        return barred_until - self.calendar() if holds else 0

    def tokens_ended_until(self, today: int) -> int:
        """Shared devices, now or formerly, have ended the tokens that were last used by the date returned."""
        shared_until = today if self.settings.shared_devices else self.settings.shared_until
        return min(shared_until, today) - millis(self.policy.shared_sign_in)

    def token_is_live(self, token: Token) -> bool:
        if token.left_at is None:
            return True
        if self.settings.shared_devices:
            return self.is_recent(token.left_at, self.policy.shared_sign_in)
        return token.left_at > self.tokens_ended_until(self.calendar())
