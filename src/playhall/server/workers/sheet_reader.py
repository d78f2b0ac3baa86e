"""Reading spreadsheets in a process of their own, whose time and memory are bounded."""

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from playhall.protocol import Refused
from playhall.server.core.meter import metered_wait
from playhall.server.workers.in_turn import WorkersInTurn
from playhall.server.workers.process import TimeLimit, WorkerFailed
from playhall.sheets.reading import read_table
from playhall.sheets.table import SheetError, Table

T = TypeVar("T")

HUNG_SECONDS = 10
MOST_MEMORY_BYTES = 400_000_000


@dataclass(frozen=True, slots=True)
class SheetJob(Generic[T]):
    data: bytes
    encoding: str | None
    sheet: int | None
    interpret: Callable[[Table], T]
    """Runs in the worker, so that the other cells never reach the server's process. It must be picklable."""


class SheetReader:
    def __init__(self) -> None:
        self._workers = WorkersInTurn(_read, HUNG_SECONDS)

    async def read(self, job: SheetJob[T]) -> T:
        """Raises `Refused`."""
        try:
            async with self._workers.turn() as worker:
                answer: T | SheetError = await metered_wait(worker.run(job))
        except WorkerFailed:
            raise Refused.because("bad_request", "sheet_too_complex") from None
        if isinstance(answer, SheetError):
            raise Refused.because("bad_request", answer.reason, **answer.params)
        return answer

    async def aclose(self) -> None:
        await self._workers.aclose()


def _read(job: SheetJob[Any], limit: TimeLimit) -> Iterator[object]:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY_BYTES, MOST_MEMORY_BYTES))
        # A core dump would put the whole file on disk.
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        yield job.interpret(read_table(job.data, job.encoding, job.sheet))
    except SheetError as error:
        yield error
