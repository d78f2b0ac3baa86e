"""Timing the event loop's turns, in CPU time of its own thread, so that a busy machine changes little."""

import asyncio
import gc
import selectors
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

AFTERMATH_SECONDS = 0.02


class Stopwatch(selectors.DefaultSelector):
    """A selector for the loop. A turn is all that the loop does between two calls of `select`."""

    def __init__(self) -> None:
        super().__init__()
        self.held_ms: dict[str, float] = {}
        """The longest turn of each case."""
        self._turn_began = self._longest = 0.0

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        self._longest = max(self._longest, time.thread_time() - self._turn_began)
        ready = super().select(timeout)
        self._turn_began = time.thread_time()
        return ready

    def time_collections_apart(self) -> None:
        """Python's garbage collections count for no turn, and the longest is in `held_ms` as "collection"."""
        began = 0.0

        def note(phase: str, _: object) -> None:
            nonlocal began
            if phase == "start":
                began = time.thread_time()
            else:
                taken = time.thread_time() - began
                self._turn_began += taken
                self.held_ms["collection"] = max(self.held_ms.get("collection", 0), 1000 * taken)

        gc.callbacks.append(note)

    @asynccontextmanager
    async def timing(self, case: str, aftermath: float = AFTERMATH_SECONDS) -> AsyncIterator[None]:
        """The block's turns, and those of the next `aftermath` seconds, in which the hall tells everyone else."""
        await asyncio.sleep(0)
        self._longest = 0
        yield
        await asyncio.sleep(aftermath)
        self.held_ms[case] = max(self.held_ms.get(case, 0), 1000 * self._longest)
