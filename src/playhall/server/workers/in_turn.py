"""Worker processes that stay, and at which requests take turns."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from playhall.server.workers.process import Handler, Worker


class WorkersInTurn:
    def __init__(self, handler: Handler, hung_seconds: float, count: int = 1) -> None:
        self._workers = [Worker(handler, hung_seconds) for _ in range(count)]
        # The last used is used again, so that a second process starts only when the first is busy.
        self._idle = list(self._workers)
        self._turns = asyncio.Semaphore(count)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[Worker]:
        async with self._turns:
            worker = self._idle.pop()
            try:
                yield worker
            finally:
                self._idle.append(worker)

    async def aclose(self) -> None:
        """It takes every turn first, so that no request that waits for one starts a process afterwards."""
        for _ in self._workers:
            await self._turns.acquire()
        for worker in self._workers:
            await worker.aclose()
            self._turns.release()
