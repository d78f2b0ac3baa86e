"""Searching the hall's own matches for puzzles, while nobody plays and nothing else wants a worker."""

import asyncio
import logging
from functools import partial

from playhall.engines import LEVELS
from playhall.engines.strongest import STRONGEST
from playhall.hall.core.clock import Millis
from playhall.hall.core.faults import log_fault
from playhall.hall.hall import Hall
from playhall.hall.puzzles.searching import Unsearched
from playhall.protocol import Refused
from playhall.puzzles import Puzzle
from playhall.server.core.dispatcher import Dispatcher
from playhall.server.workers.compiled_engines import CompiledEngines
from playhall.server.workers.pool import WorkerPool
from playhall.server.workers.process import WorkerFailed
from playhall.server.workers.puzzle_jobs import SearchMatch

log = logging.getLogger(__name__)

QUIET_SECONDS = 60
"""How long the hall waits before it looks whether it is idle, and how long the workers must have been unwanted."""
LOOK_SECONDS = 0.05
"""How often a search looks whether a match has begun, and its pause between two matches."""
LONGEST_MS = 20_000
"""A match that takes longer gives no puzzle."""


class IdleSearch:
    def __init__(self, dispatcher: Dispatcher, workers: WorkerPool, engines: CompiledEngines, wanted: bool) -> None:
        self._dispatcher = dispatcher
        self._workers = workers
        self._engines = engines
        self._task = asyncio.create_task(self._keep_searching()) if wanted else None

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    async def search(self) -> None:
        """Until every match has been searched, or the hall is no longer idle."""
        while self._is_idle() and (match := await self._dispatcher.ask(lambda hall, now: hall.puzzle_search.next())):
            if isinstance(match, Unsearched) and not await self._search_match(match):
                return
            await asyncio.sleep(LOOK_SECONDS)

    async def _keep_searching(self) -> None:
        while True:
            await asyncio.sleep(QUIET_SECONDS)
            try:
                await self.search()
            except Refused:
                log.debug("The search for puzzles waits for the store.")
            except Exception as error:
                log_fault("The search for puzzles", error)

    def _is_idle(self) -> bool:
        return self._workers.unwanted_for(QUIET_SECONDS) and not self._dispatcher.queries.matches_that_are("playing")

    async def _search_match(self, match: Unsearched) -> bool:
        """False if it must be searched again. It waits for level 6 to compile, and has no endgame table built."""
        compiled = self._engines.offers(match.game)
        if not self._is_idle() or (compiled and not self._engines.is_ready()):
            return False
        job = SearchMatch(match.game, STRONGEST if compiled else max(LEVELS), match.position, match.moves, match.known)
        try:
            found = await self._workers.run_while_idle(job, LONGEST_MS, compiled, self._is_idle, LOOK_SECONDS)
        except WorkerFailed:
            log.warning("Match %s could not be searched for a puzzle.", match.place[1])
            found = "failed"
        if found is not None:
            await self._dispatcher.ask(partial(_searched, match, found if isinstance(found, Puzzle) else None))
        return found is not None


def _searched(match: Unsearched, puzzle: Puzzle | None, hall: Hall, now: Millis) -> None:
    hall.puzzle_search.searched(match, puzzle)
