"""The semaphore as a lock, and what those who wait for it do about a cell that keeps it."""

import ctypes
import errno
import os
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, Self

import sysv_ipc

from playhall.swarm import Gone, Stuck, ipc, pids
from playhall.swarm.memory import MAGIC, Memory, header_in

LONGEST_HOLD = 2.0
"""A cell that keeps the lock for this many seconds is killed. The kernel dates a semaphore's use in whole seconds."""
_SETUP_SECONDS = 2.0

# The library's wheels are built without `semtimedop`, and ignore a timeout. macOS has no such call at all.
_semtimedop = getattr(ctypes.CDLL(None, use_errno=True), "semtimedop", None)
_SEM_UNDO = 0x1000
_TAKE = (ctypes.c_short * 3)(0, -1, _SEM_UNDO)  # a struct sembuf
_Timespec = ctypes.c_long * 2
_LONGEST_WAIT = 8


class Lock:
    """The semaphore: 1 when free. The kernel releases it for a holder that dies."""

    def __init__(self, semaphore: Any, *, made: bool) -> None:
        self._semaphore = semaphore
        self.made = made
        self.id: int = semaphore.id
        semaphore.undo = True

    @classmethod
    def take(cls, key: int) -> Self:
        """Hold the lock of this key, making it if need be."""
        while True:
            found = ipc.find(sysv_ipc.Semaphore, key)
            semaphore = found or ipc.make(sysv_ipc.Semaphore, key, initial_value=1)
            with suppress(Gone, sysv_ipc.ExistentialError):
                if semaphore is not None:
                    _await_setup(semaphore)
                    lock = cls(semaphore, made=found is None)
                    lock.acquire()
                    return lock

    def acquire(self, *, patient: bool = False) -> None:
        """Raises `Stuck` sooner than wait for a suspended holder that is no cell. The `patient` do after a signal."""
        hold, since, seconds = None, 0.0, 1
        while True:
            try:
                if not patient:
                    self._refuse_suspended_holder()
                if self._wait(seconds):
                    return
                if hold:
                    # Each timeout costs a waiter its place in the line, which on a busy machine is long.
                    seconds = min(2 * seconds, _LONGEST_WAIT)
                if (latest := self._hold()) != hold:
                    hold, since = latest, time.monotonic()
                elif hold and time.monotonic() - since >= LONGEST_HOLD:
                    self._end_hold(hold)
            except sysv_ipc.ExistentialError:
                raise Gone("The arena was removed.") from None
            except sysv_ipc.Error as error:
                # A signal during the wait raises the library's base class.
                if type(error) is not sysv_ipc.Error:
                    raise
                patient, hold = False, None

    def _wait(self, seconds: int) -> bool:
        """Whether the lock was taken. It raises what the library's `acquire` does."""
        if _semtimedop is None:
            self._semaphore.acquire()
        elif _semtimedop(self.id, _TAKE, 1, _Timespec(seconds, 0)):
            if (number := ctypes.get_errno()) == errno.EAGAIN:
                return False
            raise sysv_ipc.Error if number == errno.EINTR else sysv_ipc.ExistentialError
        return True

    def _hold(self) -> tuple[int, int] | None:
        """The holder's pid and the second when it took the lock, as the kernel has them. No cell can forge these."""
        semaphore = self._semaphore
        return None if semaphore.value else (semaphore.last_pid, semaphore.o_time)

    def _refuse_suspended_holder(self) -> None:
        if (hold := self._hold()) and pids.suspended(holder := hold[0]):
            with self._memory() as memory:
                if not (memory and _is_cell(memory, holder)) and self._hold() == hold:
                    raise Stuck(
                        f"Process {holder} is suspended while it holds the arena's lock. Try: kill -CONT {holder}"
                    )

    def _end_hold(self, hold: tuple[int, int]) -> None:
        holder = hold[0]
        with self._memory() as memory:
            if memory is None or holder <= 0:
                return
            if not pids.alive(holder, pids.start_time(holder)):
                # It took the lock without SEM_UNDO. Only one member may make up for that, or two would get in.
                if _first_running_member(memory) in (None, os.getpid()) and self._hold() == hold:
                    self._semaphore.value = 1
            elif _is_cell(memory, holder) and self._hold() == hold:
                with suppress(ProcessLookupError, PermissionError):
                    os.kill(holder, signal.SIGKILL)

    @contextmanager
    def _memory(self) -> Iterator[Memory | None]:
        """The memory that this lock guards, if it is whole, to be read without the lock."""
        if (segment := ipc.find(sysv_ipc.SharedMemory, self._semaphore.key)) is None:
            yield None
            return
        try:
            header = header_in(segment)
            yield Memory(segment) if header.magic == MAGIC and header.lock == self.id else None
        finally:
            segment.detach()

    def release(self) -> None:
        try:  # noqa: SIM105 (this runs on every turn)
            self._semaphore.release()
        except sysv_ipc.ExistentialError:
            pass

    def remove(self) -> None:
        with suppress(sysv_ipc.ExistentialError):
            self._semaphore.remove()


def _is_cell(memory: Memory, pid: int) -> bool:
    """Whether it has a cell's row, or signed as a cell when it took the lock: it may be joining, or leaving."""
    return memory.header.holder == pid or any(
        memory.pid[row] == pid and pids.alive(pid, memory.born[row]) for row in memory.cells()
    )


def _first_running_member(memory: Memory) -> int | None:
    living = (memory.pid[row] for row in memory.members() if pids.alive(memory.pid[row], memory.born[row]))
    return next((pid for pid in living if not pids.suspended(pid)), None)


def _await_setup(semaphore: Any) -> None:
    """Making a semaphore and setting it to 1 are two calls. One whose maker died between them is removed."""
    deadline = time.monotonic() + _SETUP_SECONDS
    while not semaphore.value and not semaphore.o_time:
        if time.monotonic() > deadline:
            semaphore.remove()
        time.sleep(0.01)
