"""When an arena pairs, and how it spreads that work so that nobody's move is held up."""

from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING

from playhall.hall.core.clock import Millis
from playhall.hall.storage.tournaments import Board
from playhall.hall.tournaments.formats.arena.countdown import Countdown
from playhall.hall.tournaments.formats.pacing import Pacing, too_late

if TYPE_CHECKING:
    from playhall.hall.tournaments.formats.arena.format import Arena
    from playhall.hall.tournaments.formats.format import Format

WAVE_MS_BY_SPEED = ((30_000, 8_000), (60_000, 10_000), (120_000, 12_000), (180_000, 16_000), (300_000, 22_000))
"""The time between waves, for a clock whose base and 40 increments come to less than so much."""
SLOWEST_WAVE_MS = 30_000
MOST_BOARDS = 50_000
OPENED_AT_ONCE = 8
CHECKED_AT_ONCE = 12
STEP_MS = 50
CHECK_MS = 250
"""How often the boards that wait for a player or a first move are gone through."""


class Waves(Pacing):
    format: "Arena"

    def __init__(self, format: "Format") -> None:
        super().__init__(format)
        self.countdown = Countdown(self.tournament, format.context.timers)
        self._wave: Iterator[tuple[int, int]] = iter(())
        self._to_open: list[tuple[int, int]] = []
        """The pairs of the wave that the next step seats."""
        self._to_check: deque[int] = deque()
        self._checked_now: list[int] = []
        self._next_check_at: Millis = 0
        self._next_step_at: Millis = 0

    @property
    def interval_ms(self) -> Millis:
        base, increment = self.tournament.settings.setup.clock_ms or (0, 0)
        return next((wave for under, wave in WAVE_MS_BY_SPEED if base + 40 * increment < under), SLOWEST_WAVE_MS)

    def closes_in(self, now: Millis) -> Millis:
        """Pairing closes half a base time before the end."""
        if len(self.tournament.boards) >= MOST_BOARDS:
            return 0
        base, _ = self.tournament.settings.setup.clock_ms or (0, 0)
        return max(0, self.countdown.left(now) - min(max(base // 2, 30_000), 120_000))

    def check_deadlines(self, now: Millis) -> Millis:
        self.countdown.run(now)
        if now >= self._next_step_at:
            self._step(now)
        ends_at = now + self.countdown.left(now)
        if self._to_open or self._to_check:
            return min(ends_at, self._next_step_at)
        return min(ends_at, self._next_check_at) if self._waiting_boards() else ends_at

    def boards_to_check(self) -> list[Board]:
        numbers, self._checked_now = self._checked_now, []
        return self.tournament.numbered(self.tournament.index.undecided.intersection(numbers))

    def advance(self, now: Millis) -> bool:
        return not self.countdown.left(now)

    def require_replayable(self, board: Board) -> None:
        """Its players may be in other games by now."""
        raise too_late()

    def pause(self, now: Millis) -> None:
        self.class_paused(now)

    def class_paused(self, now: Millis) -> None:
        self.countdown.stop(now)
        self._wave, self._to_open = iter(()), []
        self.tournament.next_pairing_at = None

    def _step(self, now: Millis) -> None:
        self._begin_wave_if_due(now)
        for pair in self._to_open:
            self.format.seat(*pair, now)
        self._to_open = list(islice(self._wave, OPENED_AT_ONCE))
        if not self._to_check and now >= self._next_check_at:
            self._to_check, self._next_check_at = deque(sorted(self._waiting_boards())), now + CHECK_MS
        self._checked_now = [self._to_check.popleft() for _ in range(min(CHECKED_AT_ONCE, len(self._to_check)))]
        if self._to_open or self._to_check:
            # Counted from the real time, or a hall that is behind would take several steps in one go.
            self._next_step_at = self.format.context.deadlines.moment_after(STEP_MS)

    def _begin_wave_if_due(self, now: Millis) -> None:
        """The first is at the very start, however short the arena. After a pause or a restart, people need a moment."""
        tournament, closes_in = self.tournament, self.closes_in(now)
        is_first = not self.countdown.used(now) and tournament.next_pairing_at is None and not tournament.boards
        is_due = tournament.next_pairing_at is not None and now >= tournament.next_pairing_at
        if is_first or (is_due and closes_in):
            self._wave = self.format.next_wave()
            self._to_open = list(islice(self._wave, OPENED_AT_ONCE))
        if is_due or tournament.next_pairing_at is None:
            tournament.next_pairing_at = now + self.interval_ms if self.interval_ms < closes_in else None

    def _waiting_boards(self) -> set[int]:
        index = self.tournament.index
        return (index.undecided - index.in_play).union(self.tournament.waits)
