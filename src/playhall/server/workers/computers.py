"""Computer players: each turn goes to a worker, and its move comes back to the hall."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from time import monotonic

from playhall.engines import thinking_time
from playhall.engines.strongest import STRONGEST
from playhall.hall.core.outbox import ComputerTurn
from playhall.server.workers.pool import WorkerPool
from playhall.server.workers.retries import RetriedTasks

PAUSE_SECONDS = 0.4
"""The least time a computer takes, clock allowing, so that a person sees their own move land first."""
RETRIES = 4
"""After these, the hall is given no move, and aborts the match."""


class Computers(RetriedTasks):
    def __init__(
        self,
        workers: WorkerPool,
        awaited: Callable[[ComputerTurn], bool],
        play: Callable[[ComputerTurn, str | None], None],
        by_chance: Callable[[ComputerTurn], Awaitable[str | None]],
        playable: Callable[[ComputerTurn], Awaitable[ComputerTurn]],
    ) -> None:
        super().__init__()
        self._workers = workers
        self._awaited = awaited
        self._play = play
        self._by_chance = by_chance
        """Gives the move for a turn that the engine may not think about."""
        self._playable = playable
        """Waits until a worker can play the turn, or gives it at a level that one can."""

    def think(self, turn: ComputerTurn) -> None:
        self.start(f"The computer's turn in match {turn.match}", partial(self._take_turn, turn))

    async def close(self) -> None:
        await super().close()
        await self._workers.close()

    async def _take_turn(self, turn: ComputerTurn, failures: int) -> None:
        ready = monotonic() + min(PAUSE_SECONDS, thinking_time(turn.time_left_ms) / 1000)
        try:
            if self._awaited(turn):
                move = await self._by_chance(turn) or await self._thought(await self._playable(turn))
                await asyncio.sleep(ready - monotonic())
                self._play(turn, move)
        except Exception:
            if failures == RETRIES:
                self._play(turn, None)
            raise

    async def _thought(self, turn: ComputerTurn) -> str:
        budget_ms = thinking_time(turn.time_left_ms, turn.increment_ms)
        move: str = await self._workers.run(turn, budget_ms, compiled=turn.level == STRONGEST)
        return move
