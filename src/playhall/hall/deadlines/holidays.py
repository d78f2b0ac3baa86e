"""Holidays, which stop all of one person's slow clocks."""

from functools import partial

from msgspec.structs import replace

from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.handlers import handles
from playhall.hall.core.outbox import Publish, slow_topic
from playhall.hall.core.signal import Signal
from playhall.hall.people.person import Person, Session
from playhall.hall.people.registry import People
from playhall.hall.storage.dates import DAY_MS, DeadlineTime, date
from playhall.hall.storage.deadlines import Holiday, TakenHolidays
from playhall.hall.storage.read_requests import AllHolidays
from playhall.protocol import Refused, commands
from playhall.protocol.events import HolidayChanged
from playhall.protocol.values import HolidayStatus

DAYS_A_YEAR = 30
YEAR_MS = 365 * DAY_MS
"""A holiday's days can be taken again this long after it began."""


class Holidays:
    def __init__(self, context: Context, people: People) -> None:
        self._context = context
        self._clock = context.deadlines
        self._people = people
        self._taken: dict[int, tuple[Holiday, ...]] = {}
        self.changed: Signal[[Person, Millis]] = Signal()
        """Someone has begun a holiday or cut it short, or it has run out while they were in memory."""

    def restore(self, now: Millis) -> None:
        self._taken = {each.user_id: each.holidays for each in self._context.read(AllHolidays())}
        self.dates_moved(now)

    def due(self, user_id: int, turn_began: DeadlineTime, days: int) -> DeadlineTime:
        """When a turn of theirs runs out, if it has not yet. No part of a holiday counts."""
        due = turn_began + days * DAY_MS
        for holiday in self._taken.get(user_id, ()):
            if holiday.ends > turn_began:
                due = max(due, holiday.earliest_due) + holiday.ends - max(holiday.begins, turn_began)
        return due

    def until(self, user_id: int) -> int | None:
        """The date at which their present holiday ends, in milliseconds since 1970."""
        holiday = self._present(user_id)
        return self._clock.date_without_grace(holiday.ends) if holiday else None

    def status(self, user_id: int) -> HolidayStatus:
        until = self.until(user_id)
        return HolidayStatus(None if until is None else date(until), self._days_left(user_id))

    @handles(commands.Holiday)
    def holiday(self, session: Session, command: commands.Holiday, now: Millis) -> None:
        person, present = session.person, self._present(session.person.id)
        if command.days:
            self._begin(person, command.days, now)
        elif present:
            ended = replace(present, ends=max(present.begins, self._clock.now()))
            self._save(person, (*self._taken[person.id][:-1], ended), now)

    def dates_moved(self, now: Millis) -> None:
        for user_id in self._taken:
            if user_id in self._people.online:
                self._tell(user_id)
            self._await_end(user_id, now)

    def deleted(self, person: Person, now: Millis) -> None:
        self._taken.pop(person.id, None)

    def _begin(self, person: Person, days: int, now: Millis) -> None:
        if self._present(person.id):
            raise Refused.because("busy", "on_holiday")
        if days > (left := self._days_left(person.id)):
            raise Refused.because("forbidden", "holiday_too_long", days_left=left)
        begins = self._clock.now()
        holiday = Holiday(begins, begins + days * DAY_MS, self._clock.earliest_due(), self._context.calendar())
        recent = (each for each in self._taken.get(person.id, ()) if each.ends > begins - YEAR_MS)
        self._save(person, (*recent, holiday), now)
        self._await_end(person.id, now)

    def _present(self, user_id: int) -> Holiday | None:
        taken = self._taken.get(user_id)
        return taken[-1] if taken and taken[-1].ends > self._clock.now() else None

    def _days_left(self, user_id: int) -> int:
        since = self._clock.now() - YEAR_MS
        return DAYS_A_YEAR - sum(_days_used(each) for each in self._taken.get(user_id, ()) if each.begins > since)

    def _save(self, person: Person, holidays: tuple[Holiday, ...], now: Millis) -> None:
        self._taken[person.id] = holidays
        self._context.outbox.writes.append(TakenHolidays(person.id, holidays))
        self._tell(person.id)
        self.changed(person, now)

    def _tell(self, user_id: int) -> None:
        status = self.status(user_id)
        event = HolidayChanged(status.until, status.days_left)
        self._context.outbox.deliveries.append(Publish((slow_topic(user_id),), event))

    def _await_end(self, user_id: int, now: Millis) -> None:
        if holiday := self._present(user_id):
            ends_at = now + holiday.ends - self._clock.now()
            self._context.timers.no_later_than(ends_at, (self, user_id), partial(self._check_end, user_id))

    def _check_end(self, user_id: int, now: Millis) -> None:
        if self._present(user_id):
            self._await_end(user_id, now)
        elif person := self._people.get(user_id):
            self._tell(user_id)
            self.changed(person, now)


def _days_used(holiday: Holiday) -> int:
    """A day that has begun is used."""
    return max(1, -((holiday.begins - holiday.ends) // DAY_MS))
