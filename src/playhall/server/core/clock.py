"""The time that game clocks run on."""

import time
from collections.abc import Callable

from playhall.hall.core.clock import Millis

MAX_ADVANCE_MS = 500


def _monotonic_ms() -> Millis:
    return time.monotonic_ns() // 1_000_000


def calendar_ms() -> int:
    return time.time_ns() // 1_000_000


class HallClock:
    """Monotonic time that runs at most `MAX_ADVANCE_MS` past the last moment when the hall was known to work.

    So a stalled disk, a frozen process or a laptop's closed lid costs the players no more than that.
    """

    def __init__(self, source: Callable[[], Millis] = _monotonic_ms) -> None:
        self._source = source
        self._lost = self._worked = source()

    def now(self) -> Millis:
        real, furthest = self._source(), self._worked + MAX_ADVANCE_MS
        return (real if real < furthest else furthest) - self._lost

    def working(self) -> Millis:
        """Note that the hall works. Returns how long time had stood still."""
        real = self._source()
        stopped = max(0, real - self._worked - MAX_ADVANCE_MS)
        self._lost += stopped
        self._worked = real
        return stopped
