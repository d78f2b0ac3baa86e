"""How the people who analyse share one worker: in turn, each within an allowance of the engine's time."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from playhall.protocol import Refused
from playhall.server.core.allowances import Allowances

ENGINE_MS_PER_SECOND = 500
"""It is apart from the allowance for requests, so that analysing never delays someone's moves or their classmates'."""


class AnalysisTurns:
    """A person has one place in the queue. A new request takes it over, and the one that had it is refused."""

    def __init__(self, allowances: Allowances) -> None:
        self._allowances = allowances
        self._waiting: dict[int, asyncio.Future[None]] = {}
        self._taken = False

    @property
    def crowd(self) -> int:
        """How many are waiting or at work."""
        return len(self._waiting) + self._taken

    @asynccontextmanager
    async def turn(self, person: int) -> AsyncIterator[None]:
        """Raises `Refused` if the allowance is spent, or if the person asks again while this waits."""
        if seconds := self._allowances.of(person, None)[0].wait("engine", self._allowances.clock()):
            raise Refused.because("rate_limited", "engine_resting", seconds=int(seconds) + 1)
        if (earlier := self._waiting.get(person)) and not earlier.done():
            earlier.set_exception(Refused.because("rate_limited", "engine_superseded"))
        self._waiting[person] = called = asyncio.get_running_loop().create_future()
        self._call_next()
        try:
            await called
            yield
        finally:
            if called.done() and not called.cancelled() and not called.exception():
                self._taken = False
                self._call_next()

    def charge(self, person: int, ms: float) -> None:
        self._allowances.of(person, None)[0].spend("engine", ms, self._allowances.clock())

    def _call_next(self) -> None:
        while self._waiting and not self._taken:
            called = self._waiting.pop(next(iter(self._waiting)))
            if not called.done():
                self._taken = True
                called.set_result(None)
