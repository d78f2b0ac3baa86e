"""Computer players, thinking in a bounded pool of worker processes."""

import asyncio
import logging
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from playhall.hall.outbox import Think

log = logging.getLogger(__name__)

THINK_MS = 1_000
PAUSE_SECONDS = 0.4
"""The least time a computer takes, so that a person sees their own move land first."""
HUNG_SECONDS = 30
RETRY_SECONDS = 1


class _Worker:
    """One process, started when first needed and again after it dies. See `playhall.server.thinker`."""

    def __init__(self, resources: bytes) -> None:
        self._resources = resources
        self._process: Process | None = None

    async def ask(self, turn: Think, budget_ms: int) -> str:
        question = pickle.dumps((turn, budget_ms))
        if self._process is None or self._process.returncode is not None:
            # -P keeps the current folder, and any stray module in it, off the worker's path.
            command = sys.executable, "-P", "-m", "playhall.server.thinker"
            self._process = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE)
            question = self._resources + question
        assert self._process.stdin
        assert self._process.stdout
        self._process.stdin.write(question)
        async with asyncio.timeout(HUNG_SECONDS):
            return (await self._process.stdout.readuntil(b"\0"))[:-1].decode()

    async def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()


class Computers:
    def __init__(
        self,
        workers: int,
        resources: Mapping[str, Any],
        awaited: Callable[[Think], bool],
        play: Callable[[Think, str], None],
    ) -> None:
        self._awaited = awaited
        self._play = play
        pickled = pickle.dumps(dict(resources))
        self._workers = [_Worker(pickled) for _ in range(workers)]
        # Last in, first out: a quiet hall keeps using one process, and never starts the others.
        self._idle: asyncio.LifoQueue[_Worker] = asyncio.LifoQueue()
        for worker in self._workers:
            self._idle.put_nowait(worker)
        self._turns: set[asyncio.Task[None]] = set()

    def think(self, turn: Think) -> None:
        if self._workers:
            task = asyncio.create_task(self._take_turn(turn))
            self._turns.add(task)
            task.add_done_callback(self._turns.discard)

    async def close(self) -> None:
        workers, self._workers = self._workers, []
        for task in self._turns:
            task.cancel()
        await asyncio.gather(*self._turns, return_exceptions=True)
        for worker in workers:
            await worker.stop()

    async def _take_turn(self, turn: Think) -> None:
        loop, retry = asyncio.get_running_loop(), RETRY_SECONDS
        share = float("inf") if turn.time_left_ms is None else turn.time_left_ms / 30
        ready = loop.time() + min(PAUSE_SECONDS, share / 1000)
        while self._awaited(turn):
            try:
                move = await self._ask(turn, min(THINK_MS, share))
                await asyncio.sleep(ready - loop.time())
                self._play(turn, move)
                return
            except Exception as error:
                log.error("The computer failed in match %s (%s), and will try again.", turn.match, type(error).__name__)
                await asyncio.sleep(retry)
                retry = min(60, retry * 2)

    async def _ask(self, turn: Think, budget_ms: float) -> str:
        worker = await self._idle.get()
        try:
            # When turns outnumber workers they share the time, so that nobody waits much longer than for one.
            budget_ms /= max(1, len(self._turns) / len(self._workers))
            return await worker.ask(turn, max(1, round(budget_ms)))
        except Exception:
            await worker.stop()
            raise
        finally:
            self._idle.put_nowait(worker)
