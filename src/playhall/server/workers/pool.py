"""A bounded pool of worker processes for the engines."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import inf
from time import monotonic
from typing import Any

from playhall.server.workers.engine_process import EngineHandler, Job, LoadEngines
from playhall.server.workers.process import Worker, WorkerFailed

HUNG_SECONDS = 30
LOADING_SECONDS = 600
"""For loading the compiled engines, at low priority, on a machine that may be busy."""
LEAST_MS = 25
"""No crowd cuts a turn shorter than this."""
BACKGROUND_WAIT_SECONDS = 1
"""How long later turns may go ahead of a background job."""


@dataclass(eq=False, slots=True)
class _Claim:
    job: Job
    budget_ms: float
    background: bool
    compiled: bool
    due: float
    worker: asyncio.Future[Worker]


class WorkerPool:
    """Jobs start in the order in which they are due. While turns wait, those under way are cut short to share."""

    def __init__(self, count: int, resources: Mapping[str, Any]) -> None:
        self._handler = EngineHandler(resources)
        self._all = [Worker(self._handler, HUNG_SECONDS) for _ in range(count)]
        self._loaded: set[Worker] = set()
        """Those whose process has loaded the compiled engines."""
        self._loading: asyncio.Task[bool] | None = None
        # Last in, first out: a quiet hall keeps using one process, and never starts the others.
        self._idle = list(self._all)
        self._waiting: list[_Claim] = []
        self._running: dict[_Claim, Worker] = {}
        self._closed = False
        self._last_wanted = -inf
        self._wanted = 0
        """How many jobs are waiting or under way, apart from an idle one."""

    def has_loaded_worker(self) -> bool:
        self._loaded = {worker for worker in self._loaded if worker.is_alive}
        return bool(self._loaded)

    def load_worker(self) -> asyncio.Task[bool]:
        """Has one more worker load the compiled engines, unless one is doing so. The task tells whether it could."""
        if self._loading is None or self._loading.done():
            self._loading = asyncio.create_task(self._load())
        return self._loading

    async def run(self, job: Job, budget_ms: float, background: bool = False, compiled: bool = False) -> Any:
        """The job's answer. A background job takes no time from turns, and gives way to them. Raises `WorkerFailed`.

        A `compiled` job waits for a worker that has loaded those engines. Ask `CompiledEngines.use` first.
        """
        self._wanted += 1
        try:
            return await self._run(job, budget_ms, background, compiled)
        finally:
            self._wanted, self._last_wanted = self._wanted - 1, monotonic()

    def unwanted_for(self, seconds: float) -> bool:
        """Whether `run` has had no job for so long."""
        return not self._wanted and monotonic() - self._last_wanted >= seconds

    async def run_while_idle(
        self, job: Job, budget_ms: float, compiled: bool, is_idle: Callable[[], bool], look_seconds: float
    ) -> Any:
        """A background job's answer, or None if it was cut short as `is_idle` became false."""
        task, stopped = asyncio.create_task(self._run(job, budget_ms, True, compiled)), False
        try:
            while not task.done():
                await asyncio.wait([task], timeout=look_seconds)
                if stopped := stopped or not is_idle():
                    for claim, worker in self._running.items():
                        if claim.job is job:
                            worker.cut_to(0)
            answer = task.result()
            return None if stopped else answer
        finally:
            task.cancel()
            await asyncio.wait([task])

    async def _run(self, job: Job, budget_ms: float, background: bool, compiled: bool) -> Any:
        if compiled and not self.has_loaded_worker() and not await asyncio.shield(self.load_worker()):
            raise WorkerFailed("the compiled engines did not load")
        loop = asyncio.get_running_loop()
        due = loop.time() + budget_ms / 1000 + BACKGROUND_WAIT_SECONDS * background
        self._waiting.append(claim := _Claim(job, budget_ms, background, compiled, due, loop.create_future()))
        try:
            self._share()
            worker = await asyncio.shield(claim.worker)
            if self._closed:
                raise WorkerFailed("the hall is stopping")
            return await worker.run(job)
        finally:
            if claim not in self._running:
                self._waiting.remove(claim)
            elif (worker := self._running.pop(claim)) in self._all:
                self._idle.append(worker)
            else:
                await worker.aclose()
            self._share()

    async def close(self) -> None:
        self._closed = True
        if self._loading:
            self._loading.cancel()
            await asyncio.wait([self._loading])
        for worker in {*self._all, *self._running.values()}:
            await worker.aclose()

    async def _load(self) -> bool:
        """Loading takes seconds, so a new process does it, and only then takes the place of one that has not."""
        new = Worker(self._handler, LOADING_SECONDS)
        try:
            await new.run(LoadEngines())
        except WorkerFailed:
            await new.aclose()
            return False
        new.hung_seconds = HUNG_SECONDS
        self.has_loaded_worker()
        old = min(self._all, key=lambda each: (each in self._loaded, each not in self._idle, not each.is_alive))
        self._all[self._all.index(old)] = new
        self._loaded = self._loaded - {old} | {new}
        self._idle.append(new)
        if was_idle := old in self._idle:
            self._idle.remove(old)
        self._share()
        if was_idle:
            await old.aclose()
        return True

    def _start_next(self) -> bool:
        """If every loaded worker has died meanwhile, any worker takes a compiled job."""
        able = [each for each in self._idle if each in self._loaded] if self.has_loaded_worker() else self._idle
        claims = [claim for claim in self._waiting if able or not claim.compiled]
        if not claims:
            return False
        self._waiting.remove(claim := min(claims, key=lambda claim: claim.due))
        self._running[claim] = worker = (able if claim.compiled else self._idle)[-1]
        self._idle.remove(worker)
        worker.limit_ms = claim.budget_ms
        claim.worker.set_result(worker)
        return True

    def _share(self) -> None:
        while self._idle and self._waiting:
            if not self._start_next():
                if not self._closed:
                    self.load_worker()
                break
        if budgets := [claim.budget_ms for claim in self._waiting if not claim.background]:
            share = max(LEAST_MS, min(budgets) / (1 + len(budgets) / len(self._all)))
            for claim, worker in self._running.items():
                worker.cut_to(0 if claim.background else share)
