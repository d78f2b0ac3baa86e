"""Keeping the explorer's index up with the archive, behind everything else."""

import asyncio
from contextlib import suppress
from time import monotonic

from playhall.hall.storage.classes import ReassignMatches
from playhall.hall.storage.explorer import ExplorerUpdate
from playhall.hall.storage.writes import Archive, Unarchive, Write
from playhall.protocol import Refused
from playhall.server.core.runtime import HallRuntime
from playhall.server.explorer.counting import next_update

MATCHES_A_STEP = 2
"""Few, as a move may share a commit with them."""
REST = 3
"""After each step, the indexer rests for so many times as long as it worked. So it slows down in a busy hall."""
RETRY_SECONDS = 5


class Indexer:
    def __init__(self, runtime: HallRuntime) -> None:
        self._runtime = runtime
        self._queued = asyncio.Event()
        runtime.stored.listen(self._stored)
        self._task = asyncio.create_task(self._run())

    async def aclose(self) -> None:
        self._task.cancel()
        with suppress(asyncio.CancelledError):
            await self._task

    def _stored(self, writes: list[Write], seconds: float) -> None:
        if not {Archive, Unarchive, ReassignMatches}.isdisjoint(map(type, writes)):
            self._queued.set()

    async def _run(self) -> None:
        while not self._runtime.closing:
            try:
                await self._step()
            except Refused:
                await asyncio.sleep(RETRY_SECONDS)

    async def _step(self) -> None:
        runtime = self._runtime
        # An update is worked out from the one before, so that must be on disk.
        await runtime.dispatcher.settle()
        self._queued.clear()
        began = monotonic()
        update: ExplorerUpdate | None = await runtime.read(next_update, runtime.games, MATCHES_A_STEP)
        if update is None:
            await self._queued.wait()
            return
        await runtime.dispatcher.ask(lambda hall, now: hall.update_explorer(update))
        await asyncio.sleep(REST * (monotonic() - began))
