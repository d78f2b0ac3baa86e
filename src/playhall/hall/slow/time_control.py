"""The time control of a slow match."""

from collections.abc import Mapping
from datetime import datetime

from playhall.games.checked import Situation
from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.deadlines.holidays import Holidays
from playhall.hall.matches.scoresheet import Scoresheet
from playhall.hall.matches.time_controls import Ending, TimeControl
from playhall.hall.people.person import Person
from playhall.hall.storage.dates import DAY_MS, date
from playhall.hall.storage.entries import TimeLeft
from playhall.hall.storage.slow_matches import SlowMatch, Turn

TABLE_DAYS = 14


class DaysAMove(TimeControl):
    """Each turn has so many days, by the calendar. Nobody is ever away or idle, and a game's rounds have no deadline.

    Where both seats move at once, each has a turn of its own. It sets no timer: `SlowDeadlines` watches them all.
    """

    def __init__(self, sheet: Scoresheet, people: Mapping[int, Person], context: Context, holidays: Holidays) -> None:
        super().__init__(sheet, people, context.policy)
        self._deadlines, self._holidays = context.deadlines, holidays
        self._days = sheet.setup.days or 0
        self.turns: tuple[Turn, ...] = ()
        self.expires: int | None = None

    def take_up(self, summary: SlowMatch) -> None:
        """The summary's times are the ones that count, as they may change while a match sleeps."""
        self.turns, self.expires = summary.turns, summary.expires

    def follow(self, situation: Situation, now: Millis) -> None:
        self.to_move = situation.to_move if self._sheet.status == "playing" else ()
        going_on = {turn.seat: turn for turn in self.turns}
        self.turns = tuple(going_on.get(seat) or self._new_turn(seat) for seat in self.to_move)
        if self._sheet.status != "waiting":
            self.expires = self.ending = None
            return
        if self.expires is None:
            self.expires = self._deadlines.now() + TABLE_DAYS * DAY_MS
        self.ending = Ending(now + self._deadlines.time_until(self.expires), "expired")

    def moved(self, seat: int, think_ms: float | None, now: Millis) -> TimeLeft:
        self.turns = tuple(turn for turn in self.turns if turn.seat != seat)
        return super().moved(seat, think_ms, now)

    def took_back(self, ply: int, now: Millis) -> TimeLeft:
        self.turns = ()
        return None

    def left(self, seat: int, now: Millis) -> None:
        pass

    def restarted(self, now: Millis) -> None:
        pass

    def moments(self, now: Millis) -> list[Millis]:
        return []

    def flagged(self, now: Millis) -> list[int]:
        """Flags fall in the order of the deadlines, however late they are looked at."""
        first = min((turn.due for turn in self.turns), default=None)
        return [turn.seat for turn in self.turns if turn.due == first and self._deadlines.has_passed(turn.due)]

    def has_expired(self) -> bool:
        return self.expires is not None and self._deadlines.has_passed(self.expires)

    def due(self, viewer: int | None) -> datetime | None:
        """The viewer's own deadline if they are to move, and otherwise the first."""
        dues = [turn.due for turn in self.turns if turn.seat == viewer] or [turn.due for turn in self.turns]
        return date(self._deadlines.date_of(min(dues))) if dues else None

    def holidays(self) -> tuple[datetime | None, ...] | None:
        if self._sheet.status != "playing":
            return None
        ends = [self._holidays.until(self._people[seat].id) for seat in sorted(self._people)]
        return tuple(None if end is None else date(end) for end in ends) if any(ends) else None

    def _new_turn(self, seat: int) -> Turn:
        began = self._deadlines.now()
        return Turn(seat, began, self._holidays.due(self._people[seat].id, began, self._days))
