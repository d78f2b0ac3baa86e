"""What level 6 does on its turn while its engine is not ready."""

import asyncio
from collections.abc import Callable

from msgspec.structs import replace

from playhall.engines.strongest import STRONGEST
from playhall.hall.core.outbox import ComputerTurn
from playhall.hall.queries import Queries
from playhall.server.workers.compiled_engines import CompiledEngines
from playhall.server.workers.pool import WorkerPool

LOOK_SECONDS = 0.1
LOADING_ATTEMPTS = 3


class StrongestSeat:
    """It waits for as long as its clock stands still, as in every new match. Otherwise level 5 moves, and says so."""

    def __init__(
        self,
        engines: CompiledEngines,
        workers: WorkerPool,
        queries: Queries,
        tell: Callable[[ComputerTurn, str], bool],
    ) -> None:
        self._engines = engines
        self._workers = workers
        self._queries = queries
        self._tell = tell
        self._loading: asyncio.Task[bool] | None = None
        self._failures = 0
        self._told_replaced: set[str] = set()
        """The matches whose players know that level 5 moves."""
        for game in queries.games_against(STRONGEST):
            self._is_loaded(game)

    async def playable(self, turn: ComputerTurn) -> ComputerTurn:
        if turn.level != STRONGEST:
            return turn
        told = False
        while not self._is_loaded(turn.game):
            if not self._queries.awaits(turn):
                return replace(turn, level=1)  # Nobody wants the move any more.
            if not self._engines.offers(turn.game) or self._queries.is_on_clock(turn):
                if turn.match not in self._told_replaced and self._tell(turn, "level_replaced"):
                    self._told_replaced.add(turn.match)
                return replace(turn, level=STRONGEST - 1)
            if not (told or self._engines.is_ready()):
                told = self._tell(turn, "level_preparing")
            await asyncio.sleep(LOOK_SECONDS)
        self._told_replaced.discard(turn.match)
        return turn

    def _is_loaded(self, game: str) -> bool:
        """If no worker has the engines, one starts to load them."""
        if not self._engines.use(game):
            return False
        if self._workers.has_loaded_worker():
            return True
        if (loading := self._workers.load_worker()) is not self._loading:
            self._loading = loading
            loading.add_done_callback(self._count_failures)
        return False

    def _count_failures(self, loading: asyncio.Task[bool]) -> None:
        self._failures = 0 if loading.cancelled() or loading.result() else self._failures + 1
        if self._failures == LOADING_ATTEMPTS:
            self._engines.give_up("no worker could load them")
