"""When the next commit begins. A quiet hall commits at once, and a busy one gathers its moves."""

import asyncio
import sys
import time
from collections.abc import Callable

from playhall.server.limits import Allowance

COMMITS_A_SECOND = 64
"""A commit costs as much CPU time as several moves. At this rate none waits longer than a screen's refresh."""
BURST = 10
_CAN_DOZE = sys.platform != "win32"
"""Windows counts a thread's CPU time too coarsely to tell whether it is idle."""


class Cadence:
    """`gathered` counts the writes that wait, and `begin` starts their commit.

    A move that wakes the process finds the processor's caches cold, and costs twice as much as one of a dozen taken
    together. Its answer could not leave before the commit anyway, so a loop that has nothing else to do dozes until
    then, and reads all that has come in one go.
    """

    def __init__(self, gathered: Callable[[], int], begin: Callable[[], None]) -> None:
        self._loop = asyncio.get_running_loop()
        self._gathered = gathered
        self._begin = begin
        self._commits = Allowance(COMMITS_A_SECOND, BURST, time.perf_counter())
        self._began_at = self._worked_before = 0.0
        self._idle = False
        """Whether the loop was idle for most of the last commit, which it would not be with work in arrears."""

    def ask(self) -> None:
        """Have `begin` called, now or within a commit's interval. Ask again only after `committed`."""
        wait = self._commits.wait(time.perf_counter())
        if not wait:
            self._go()
        elif self._idle:
            gathered = self._gathered()
            time.sleep(wait)
            # The loop looks at its sockets between these two turns.
            self._loop.call_soon(self._loop.call_soon, self._waited, gathered)
        else:
            self._loop.call_later(max(wait, 0.001), self._waited, self._gathered())

    def committed(self) -> float:
        """Returns the seconds that the commit took."""
        seconds = time.perf_counter() - self._began_at
        self._idle = _CAN_DOZE and time.thread_time() - self._worked_before < seconds / 2
        return seconds

    def _waited(self, gathered: int) -> None:
        if self._gathered() == gathered:
            # Nobody else is sending, so waiting would only slow a client who needs each answer before going on.
            self._commits.refill()
        self._go()

    def _go(self) -> None:
        self._commits.spend()
        self._begin()
        self._began_at, self._worked_before = time.perf_counter(), time.thread_time()
