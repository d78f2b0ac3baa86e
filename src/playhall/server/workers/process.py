"""A worker process, and the server's end of it.

Each message is a pickle after its length. The server sends a handler, then jobs, and time limits that cut the latest
job short. The worker sends a job's answers, each in a tuple of one, and then whether the job succeeded.
"""

import asyncio
import os
import pickle
import signal
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncGenerator, Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from math import inf
from queue import SimpleQueue
from threading import Thread
from time import monotonic
from typing import Any, BinaryIO

from playhall.hall.core.faults import log_fault

Handler = Callable[[Any, "TimeLimit"], Iterable[Any]]
"""Runs in the worker, and yields a job's answers. It must be picklable."""
_LENGTH_BYTES = 4
# -P keeps the current folder, and any stray module in it, off the worker's path.
_COMMAND = sys.executable, "-P", "-c", f"from {__name__} import main; main()"


class WorkerFailed(Exception):
    """The job raised or could not be sent, or its worker died or hung. The text holds no secret."""


@dataclass(slots=True)
class TimeLimit:
    """How long a job may take, from when it sets `began`. The server may lower it meanwhile."""

    ms: float
    began: float = inf

    def is_up(self) -> bool:
        return (monotonic() - self.began) * 1000 >= self.ms


class Worker:
    """One process for one job at a time. It starts when first needed, and again after it dies."""

    def __init__(self, handler: Handler, hung_seconds: float) -> None:
        self.limit_ms = inf
        self._handler = handler
        self.hung_seconds = hung_seconds
        self._process: Process | None = None

    @property
    def is_alive(self) -> bool:
        return self._process is not None and self._process.returncode is None

    async def stream(self, job: object) -> AsyncGenerator[Any]:
        """Raises `WorkerFailed`. A job that is given up, or is silent for `hung_seconds`, takes its process with it."""
        process, reply = None, None
        try:
            # Pickled apart, so that the worker outlives a job that it cannot unpickle.
            pickled = pickle.dumps(job)
            if not self.is_alive:
                self._process = await asyncio.create_subprocess_exec(*_COMMAND, stdin=PIPE, stdout=PIPE, limit=2**20)
                self._send(self._handler)
            process = self._process
            assert process
            self._send((pickled, self.limit_ms))
            while isinstance(reply := await self._receive(process), tuple):
                yield reply[0]
        except Exception as error:
            raise WorkerFailed(type(error).__name__) from None
        finally:
            if process and not isinstance(reply, bool):
                self._process = None
                with suppress(ProcessLookupError):
                    process.kill()
                await process.communicate()
        if not reply:
            raise WorkerFailed("the job raised")

    async def run(self, job: object) -> Any:
        """For a job with one answer."""
        return [answer async for answer in self.stream(job)].pop()

    def cut_to(self, limit_ms: float) -> None:
        if limit_ms < self.limit_ms:
            self.limit_ms = limit_ms
            self._send((None, limit_ms))

    async def aclose(self) -> None:
        if process := self._process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    def _send(self, message: object) -> None:
        # If the process has died, it is the read that says so.
        if self._process and self._process.stdin and not self._process.stdin.is_closing():
            self._process.stdin.write(_packed(message))

    async def _receive(self, process: Process) -> Any:
        assert process.stdout
        async with asyncio.timeout(self.hung_seconds):
            length = int.from_bytes(await process.stdout.readexactly(_LENGTH_BYTES))
            return pickle.loads(await process.stdout.readexactly(length))


def _packed(message: object) -> bytes:
    pickled = pickle.dumps(message)
    return len(pickled).to_bytes(_LENGTH_BYTES) + pickled


def _read() -> Any:
    """Raises `EOFError` or `UnpicklingError` once the server has gone."""
    return pickle.loads(sys.stdin.buffer.read(int.from_bytes(sys.stdin.buffer.read(_LENGTH_BYTES))))


def _work(handler: Handler, jobs: SimpleQueue[tuple[bytes, TimeLimit]], output: BinaryIO) -> None:
    def reply(message: object) -> None:
        with suppress(BrokenPipeError):
            output.write(_packed(message))
            output.flush()

    while True:
        job, limit = jobs.get()
        try:
            for answer in handler(pickle.loads(job), limit):
                reply((answer,))
            reply(True)
        except BaseException as error:
            log_fault("A worker's job", error)
            reply(False)


def main() -> None:
    """The worker ends when its input does, even within a job, so a killed server leaves none behind."""
    # Ctrl-C reaches the whole process group, and it is the server that decides when we stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    # What a game prints must not be taken for an answer.
    output = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    jobs: SimpleQueue[tuple[bytes, TimeLimit]] = SimpleQueue()
    with suppress(EOFError, pickle.UnpicklingError):
        Thread(target=_work, args=(_read(), jobs, output), daemon=True).start()
        while True:
            job, limit_ms = _read()
            if job is not None:
                jobs.put((job, limit := TimeLimit(limit_ms)))
            limit.ms = limit_ms
