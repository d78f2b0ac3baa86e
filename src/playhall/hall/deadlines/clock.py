"""The one clock for dated deadlines: those of slow matches, stored challenges and leagues."""

from collections.abc import Callable

from msgspec.structs import replace

from playhall.hall.core.clock import Millis
from playhall.hall.core.outbox import Outbox
from playhall.hall.core.signal import Signal
from playhall.hall.deadlines.reckoning import JUMP_MS, NOTE_MS, after_jump, date_in_the_past
from playhall.hall.storage.dates import HOUR_MS, DeadlineTime
from playhall.hall.storage.deadlines import DeadlineReckoning

GRACE_MS = HOUR_MS
"""No deadline passes for this long after the hall has come back."""


class DeadlineClock:
    """It shows the calendar less all that outages and wrong dates have added, so no stored deadline is rewritten."""

    def __init__(self, calendar: Callable[[], int], outbox: Outbox) -> None:
        self._calendar = calendar
        self._outbox = outbox
        self._today = calendar()
        self._reckoning = DeadlineReckoning(self._today)
        self._origin: int | None = None
        """The date at which the hall's own time was zero. None until the clock is started."""
        self._grace_ends: DeadlineTime = 0
        self.moved: Signal[[Millis]] = Signal()
        """The calendar has jumped while the hall ran, so dates and timers must be worked out again."""

    def start(self, stored: DeadlineReckoning | None, now: Millis) -> None:
        """Call before anything with a deadline is restored."""
        today = self._calendar()
        self._origin = today - now
        if stored is None:
            self._today = today
            self.note()
        elif 0 <= today - stored.seen_at < NOTE_MS:
            self._come_back(stored, today)
        else:
            self._come_back(after_jump(stored, today), today)
            self.note()

    def follow_calendar(self, now: Millis) -> None:
        """Call whenever time has passed, before anything else is done. It is on the path of every move."""
        if self._origin is None:
            return
        today = self._calendar()
        jump, self._origin = today - now - self._origin, today - now
        if not -JUMP_MS < jump < JUMP_MS:
            self._come_back(after_jump(replace(self._up_to_date(), seen_at=today - jump), today), today)
            self.note()
            self.moved(now)
            return
        self._today = today
        if today - self._reckoning.seen_at >= NOTE_MS:
            self.note()

    def note(self) -> None:
        """Store that the hall ran until now."""
        self._reckoning = self._up_to_date()
        self._outbox.writes.append(self._reckoning)

    def now(self) -> DeadlineTime:
        return self._today - self._reckoning.added

    def earliest_due(self) -> DeadlineTime:
        """Now, or the end of the hour in which no deadline passes."""
        return max(self.now(), self._grace_ends)

    def has_passed(self, time: DeadlineTime) -> bool:
        return self.now() >= max(time, self._grace_ends)

    def time_until(self, time: DeadlineTime) -> Millis:
        """For a timer. It holds until `moved`, and is 0 for a deadline that has passed."""
        return max(0, max(time, self._grace_ends) - self.now())

    def moment_after(self, wait: Millis) -> Millis:
        """The hall's own time, this long after `now()`. A timer that fires late is handed an earlier one than that."""
        return self._today - (self._origin or 0) + wait

    def real_due(self, time: DeadlineTime) -> DeadlineTime:
        """When a deadline will really pass. One that the hall has noted as passed stays where it was."""
        return time if time <= self._reckoning.passed else max(time, self._grace_ends)

    def date_of(self, time: DeadlineTime) -> int:
        """The date at which a deadline will really pass, or did, in milliseconds since 1970."""
        if time <= self._reckoning.passed:
            return date_in_the_past(self._reckoning, time)
        return self.date_without_grace(self.real_due(time))

    def date_without_grace(self, time: DeadlineTime) -> int:
        """For something to come that nobody loses by."""
        return time + self._reckoning.added

    def _up_to_date(self) -> DeadlineReckoning:
        passed = self.now() if self.now() >= self._grace_ends else self._reckoning.passed
        return replace(self._reckoning, seen_at=self._today, passed=passed)

    def _come_back(self, reckoning: DeadlineReckoning, today: int) -> None:
        self._reckoning, self._today = reckoning, today
        self._grace_ends = self.now() + GRACE_MS
