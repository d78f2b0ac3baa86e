"""Watching the deadlines of all slow matches, with one timer and without waking any."""

import heapq
from collections.abc import Callable, Iterator

from msgspec.structs import replace

from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.deadlines.holidays import Holidays
from playhall.hall.people.person import Person
from playhall.hall.slow.registry import SlowMatches
from playhall.hall.slow.upkeep import SlowUpkeep
from playhall.hall.storage.dates import DAY_MS
from playhall.hall.storage.slow_matches import SlowMatch, Turn

LOOK_EVERY_MS = 60_000
"""The calendar may drift from the time that timers run on."""
AT_ONCE = 100
PAUSE_MS = 50


def _warning_time(summary: SlowMatch, turn: Turn) -> int:
    """With a quarter of the turn left, or a day if that is less."""
    return turn.due - min(DAY_MS, (summary.setup.days or 0) * DAY_MS // 4)


def _next_warning(summary: SlowMatch) -> int | None:
    return min((_warning_time(summary, turn) for turn in summary.turns if not turn.warned), default=None)


class _Schedule:
    """Matches in the order of one of their times. A time that has changed since is skipped when its turn comes."""

    def __init__(self, slow: SlowMatches, time_of: Callable[[SlowMatch], int | None]) -> None:
        self._slow = slow
        self._time_of = time_of
        self._heap: list[tuple[int, str]] = []
        self._rebuild_at = 0

    @property
    def first(self) -> int | None:
        return self._heap[0][0] if self._heap else None

    def rebuild(self) -> None:
        self._heap = [(time, each.id) for each in self._slow if (time := self._time_of(each)) is not None]
        heapq.heapify(self._heap)
        self._rebuild_at = 2 * len(self._heap) + 1_000

    def note(self, before: SlowMatch | None, summary: SlowMatch) -> None:
        time = self._time_of(summary)
        if time is not None and not (before and time == self._time_of(before)):
            heapq.heappush(self._heap, (time, summary.id))
            if len(self._heap) > self._rebuild_at:
                self.rebuild()

    def take(self, has_come: Callable[[int], bool]) -> Iterator[SlowMatch]:
        for _ in range(AT_ONCE):
            if not (self._heap and has_come(self._heap[0][0])):
                return
            time, id = heapq.heappop(self._heap)
            if (summary := self._slow.get(id)) and self._time_of(summary) == time:
                yield summary


class SlowDeadlines:
    def __init__(self, context: Context, holidays: Holidays, slow: SlowMatches, upkeep: SlowUpkeep) -> None:
        self._context = context
        self._clock = context.deadlines
        self._holidays = holidays
        self._slow = slow
        self._upkeep = upkeep
        self._endings = _Schedule(slow, lambda summary: summary.due)
        self._warnings = _Schedule(slow, _next_warning)

    def restore(self, now: Millis) -> None:
        self._endings.rebuild()
        self._warnings.rebuild()
        for summary in self._slow:
            if summary.leaving:
                self._upkeep.attend_to(summary.id)
        self._set_timer(now)

    def saved(self, before: SlowMatch | None, summary: SlowMatch, now: Millis) -> None:
        self._endings.note(before, summary)
        self._warnings.note(before, summary)
        self._set_timer(now)

    def attended(self, summary: SlowMatch, now: Millis) -> None:
        """A match that left the schedule as overdue goes on if the calendar has been set back since."""
        self._endings.note(None, summary)
        self._set_timer(now)

    def dates_moved(self, now: Millis) -> None:
        self._upkeep.retell_all()
        self._set_timer(now)

    def holiday_changed(self, person: Person, now: Millis) -> None:
        """A holiday that begins after a deadline has passed is too late for that match."""
        for summary in self._slow.of(person.id):
            if summary.turns and not self._clock.has_passed(summary.due or 0):
                turns = (
                    replace(turn, due=self._holidays.due(person.id, turn.began, summary.setup.days or 0))
                    if summary.players[turn.seat] == person.id
                    else turn
                    for turn in summary.turns
                )
                self._slow.save(replace(summary, turns=tuple(turns)), now)
                self._upkeep.retell(summary.id)

    def _set_timer(self, now: Millis) -> None:
        waits = []
        if (ending := self._endings.first) is not None:
            waits.append(self._clock.time_until(ending))
        if (warning := self._warnings.first) is not None:
            waits.append(warning - self._clock.now())
        if waits:
            wait = min(*waits, LOOK_EVERY_MS)
            moment = self._clock.moment_after(wait) if wait > 0 else now + PAUSE_MS
            self._context.timers.no_later_than(moment, self, self._look)

    def _look(self, now: Millis) -> None:
        for summary in self._endings.take(self._clock.has_passed):
            self._upkeep.attend_to(summary.id)
        time = self._clock.now()
        for summary in self._warnings.take(lambda warning: warning <= time):
            self._warn(summary, time, now)
        self._set_timer(now)

    def _warn(self, summary: SlowMatch, time: int, now: Millis) -> None:
        near = [turn for turn in summary.turns if not turn.warned and _warning_time(summary, turn) <= time]
        turns = tuple(replace(turn, warned=True) if turn in near else turn for turn in summary.turns)
        self._slow.save(summary := replace(summary, turns=turns), now)
        for turn in near:
            if not self._clock.has_passed(turn.due):
                self._slow.deadline_near(summary, summary.users[turn.seat], now)
