"""Getting the compiled engines ready: compiling them, loading them into workers, and building their endgame tables.

All of it happens in other processes, which end with the hall. The server's own process never imports numba.
"""

import asyncio
import logging
import os
from collections.abc import Callable, Iterator
from contextlib import aclosing
from functools import partial

from playhall.engines import LEVELS, compiled
from playhall.engines.strongest import STRONGEST
from playhall.hall.core.strongest import StrongestOffer
from playhall.server.workers.process import TimeLimit, Worker, WorkerFailed

log = logging.getLogger(__name__)

HUNG_SECONDS = 6 * 3600
"""This work gives way to everything else, so on a busy machine it may take very long."""


def strongest_offer(wanted: bool) -> StrongestOffer:
    if not wanted:
        return StrongestOffer(compiled.GAMES, "level_unavailable")
    return StrongestOffer(compiled.GAMES, None if compiled.is_installed() else "level_not_installed")


class CompiledEngines:
    """It starts compiling at once, if that is needed. Workers and tables wait for a game's first use."""

    def __init__(self, offer: StrongestOffer) -> None:
        self._offer = offer
        self._compiling: asyncio.Task[None] | None = None
        self._tables: dict[str, asyncio.Task[None]] = {}
        self._one_table_at_a_time = asyncio.Lock()
        self._closed = False
        self.is_ready()

    def offers(self, game: str) -> bool:
        """Whether the game has an engine that is ready, or will be."""
        return game in self._offer.games and not self._offer.lack

    def is_ready(self) -> bool:
        """Whether a worker can use the engines without compiling. If the cache was emptied, this fills it again."""
        if self._offer.lack or self._closed or (self._compiling and not self._compiling.done()):
            return False
        if compiled.is_ready():
            return True
        self._compiling = asyncio.create_task(self._compile())
        return False

    def use(self, game: str) -> bool:
        """Whether the game's engine is ready. If so, run its jobs with `compiled=True`."""
        if not (self.offers(game) and self.is_ready()):
            return False
        if game not in self._tables:
            self._tables[game] = asyncio.create_task(self._build_tables(game))
        return True

    def best_level(self, game: str) -> int:
        """The strongest whose engine is ready, and which is about to be used."""
        return STRONGEST if self.use(game) else max(LEVELS)

    async def close(self) -> None:
        self._closed = True
        tasks = [task for task in (self._compiling, *self._tables.values()) if task]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def give_up(self, problem: str) -> None:
        self._offer.lack = "level_unavailable"
        log.error(
            "Level 6 is off until the hall starts again, as its engines failed (%s). They are kept in %s, which the "
            "hall must be able to write. Levels 1 to 5 work as usual.",
            problem,
            compiled.cache_folder(),
        )

    async def _compile(self) -> None:
        log.info("Compiling level 6 in the background. This happens once, and takes a minute or two.")
        if problem := await _in_background(compiled.prepare):
            self.give_up(problem)
        elif not compiled.is_ready():
            self.give_up("Playhall has changed since the hall started")
        else:
            log.info("Level 6 is ready.")

    async def _build_tables(self, game: str) -> None:
        from playhall.engines.compiled import tables

        async with self._one_table_at_a_time:
            if not tables.has_tables(game):
                log.info("Building the endgame table of %s in the background.", game)
                if problem := await _in_background(partial(tables.build_tables, game)):
                    log.warning("Level 6 plays %s without an endgame table (%s).", game, problem)


async def _in_background(work: Callable[[], None]) -> str | None:
    """Runs the work in a process of its own, at the lowest priority. Gives what went wrong, if anything."""
    try:
        async with aclosing(Worker(_work, HUNG_SECONDS)) as worker:
            problem: str | None = await worker.run(work)
            return problem
    except WorkerFailed:
        return "the process was killed, perhaps for lack of memory"


def _work(work: Callable[[], None], limit: TimeLimit) -> Iterator[str | None]:
    if hasattr(os, "nice"):
        os.nice(19)
    try:
        work()
    except Exception as error:
        yield f"{type(error).__name__}: {' '.join(str(error).split())[:300]}"
    else:
        yield None
