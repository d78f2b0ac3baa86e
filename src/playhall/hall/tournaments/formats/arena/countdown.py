"""The time that an arena has left."""

from playhall.hall.core.clock import Millis
from playhall.hall.core.timers import Timers
from playhall.hall.tournaments.tournament import Tournament

NOTE_MS = 1_000


class Countdown:
    """It stores the time used every second, and no date. So an outage of any length takes nothing from it."""

    def __init__(self, tournament: Tournament, timers: Timers) -> None:
        self._tournament = tournament
        self._timers = timers
        self._noted_at: Millis | None = None
        """None while it stands still."""

    @property
    def running(self) -> bool:
        return self._noted_at is not None

    def used(self, now: Millis) -> Millis:
        return self._tournament.row.elapsed_ms + (0 if self._noted_at is None else max(0, now - self._noted_at))

    def left(self, now: Millis) -> Millis:
        return max(0, (self._tournament.settings.minutes or 0) * 60_000 - self.used(now))

    def run(self, now: Millis) -> None:
        if self._noted_at is None:
            self._noted_at = now
            self._timers.no_later_than(now + NOTE_MS, self, self._note)

    def stop(self, now: Millis) -> None:
        if self._noted_at is not None:
            self._tournament.change(elapsed_ms=self.used(now))
            self._noted_at = None

    def _note(self, now: Millis) -> None:
        if self._noted_at is not None and not self._tournament.over:
            self.stop(now)
            self.run(now)
