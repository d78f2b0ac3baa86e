"""One process's handle on an arena. The first to come makes the arena, and the last to leave removes it."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, Self

from sysv_ipc import MessageQueue, Semaphore, SharedMemory

from playhall.games.swarm.grid import EMPTY, WALL
from playhall.swarm import DEFAULT_ARENA, DEFAULT_TICK, ArenaError, Gone, Stuck, ipc, pids
from playhall.swarm.lock import Lock
from playhall.swarm.memory import FAMILY, MAGIC, NOBODY, OVER, Header, Memory, header_in, size_of
from playhall.swarm.messages import Messages
from playhall.swarm.plan import Plan
from playhall.swarm.roster import LONGEST_SLEEP, Roster


class Arena:
    """`with arena:` holds the lock, and finds the memory whole whatever became of the last holder."""

    def __init__(self, name: str, lock: Lock, segment: Any, queue: Any, *, made: bool) -> None:
        self.name = name
        self.made = made
        self.ids: dict[str, int] = {"memory": segment.id, "semaphore": lock.id, "queue": queue.id}
        self.memory = Memory(segment)
        self.messages = Messages(queue, self.memory)
        self.roster = Roster(self.memory, self.messages)
        self.pid = os.getpid()
        self.row = NOBODY
        self.patient = False
        self.plays = False
        self._lock = lock
        self._segment = segment

    def __enter__(self) -> Self:
        self._lock.acquire(patient=self.patient)
        try:
            self._repair_and_sweep()
        except BaseException:
            self._lock.release()
            raise
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        if kind is None:
            self.memory.header.busy = False
        self._lock.release()

    def _repair_and_sweep(self) -> None:
        header = self.memory.header
        header.holder = self.pid if self.plays else 0
        if self.enrolled:
            self.memory.seen[self.row] = self.memory.woke[self.row] = time.monotonic_ns()
        if header.busy:
            self.roster.repair()
        header.busy = True
        if abs(time.monotonic() - header.swept_at) > LONGEST_SLEEP:
            self.roster.sweep()
        elif not self.plays:
            self.roster.audit()

    @property
    def enrolled(self) -> bool:
        return self.row != NOBODY and self.memory.pid[self.row] == self.pid

    def lay(self, plan: Plan) -> None:
        """Put a plan of the same size on a board that has no cells."""
        for place, tile in enumerate(plan.tiles):
            self.memory.tiles[place] = WALL if tile == WALL else EMPTY
            self.memory.homes[place] = max(tile, 0)

    def follows(self, plan: Plan) -> bool:
        """Whether the board has the plan's size, and its walls if it has any."""
        grid = self.memory.grid
        if (grid.width, grid.height) != (plan.width, plan.height):
            return False
        return all(tile == WALL for tile, planned in zip(grid.tiles, plan.tiles, strict=True) if planned == WALL)

    def leave(self) -> None:
        """Give up this process's row, and remove the arena if nobody else needs it. The handle is then spent."""
        self.patient = False
        try:
            with suppress(Gone, Stuck):
                self._lock.acquire()
                try:
                    self._sign_out()
                finally:
                    self._lock.release()
        finally:
            del self.memory, self.messages, self.roster
            self._segment.detach()

    def _sign_out(self) -> None:
        memory = self.memory
        try:
            self._repair_and_sweep()
            if was_member := self.enrolled:
                self.roster.dismiss(self.row)
            memory.header.busy = False
            if _is_needed(memory) if was_member or self.plays else _has_live_member(memory):
                return
        except Gone:
            pass
        key = ipc.key_of(self.name)
        # A new arena may have taken this one's place, under the same lock.
        if _segment_id(key) in (None, self._segment.id):
            _remove(key, self._lock)


@contextmanager
def opened(name: str, plan: Plan | None = None, tick: float | None = None) -> Iterator[Arena]:
    """The arena, with its lock held. Given a plan, it is made if it is missing or was left behind.

    Enrol inside the block, lest it pass for left behind. Call `leave` afterwards, unless the block raised.
    """
    key = ipc.key_of(name)
    found = _exists(key)  # refuses what is not this user's, before anything is made
    if plan is None and not found:
        raise Gone(f"There is no arena named {name}.")
    lock = Lock.take(key)
    try:
        arena = _attach(name, key, lock) or _make(name, key, lock, plan, tick)
    except BaseException:
        lock.release()
        raise
    try:
        arena._repair_and_sweep()
        yield arena
    except BaseException:
        lock.release()
        arena.leave()
        raise
    arena.__exit__(None)


def clean(name: str, *, force: bool = False) -> bool:
    """Remove an arena that was left behind, or by `force` any. False if there was nothing to remove."""
    key = ipc.key_of(name)
    if not _exists(key):
        return False
    try:
        lock = Lock.take(key)
    except Stuck:
        if not force:
            raise
        return ipc.remove(key, Semaphore, MessageQueue, SharedMemory)
    try:
        if (arena := _attach(name, key, lock)) is not None:
            arena._segment.detach()
            if not force:
                raise ArenaError(f"Arena {name} is in use. To end its game and remove it all the same, add --force.")
        _remove(key, lock)
    finally:
        lock.release()
    return True


def command_for(verb: str, name: str) -> str:
    return f"playhall swarm {verb}" + ("" if name == DEFAULT_ARENA else f" --arena {name}")


def _segment_id(key: int) -> int | None:
    if (segment := ipc.find(SharedMemory, key)) is None:
        return None
    segment.detach()
    return int(segment.id)


def _exists(key: int) -> bool:
    return any(each is not None for each in (_segment_id(key), ipc.find(Semaphore, key), ipc.find(MessageQueue, key)))


def _has_live_member(memory: Memory) -> bool:
    return any(pids.alive(memory.pid[row], memory.born[row]) for row in memory.members())


def _is_needed(memory: Memory) -> bool:
    """A cell that is suspended, or whose game is over, may never leave. It reads the result from its own attachment."""
    return any(
        pids.alive(memory.pid[row], memory.born[row])
        and (memory.team[row] < 0 or not (memory.header.phase == OVER or pids.suspended(memory.pid[row])))
        for row in memory.members()
    )


def _remove(key: int, lock: Lock) -> None:
    # The lock goes last: whoever was waiting for it starts again, and finds nothing.
    ipc.remove(key, MessageQueue, SharedMemory)
    lock.remove()


def _attach(name: str, key: int, lock: Lock) -> Arena | None:
    """The arena, if it is whole and somebody lives in it."""
    segment = ipc.find(SharedMemory, key)
    if segment is None:
        return None
    header = header_in(segment)
    shared = segment.number_attached > 1
    ours = header.magic == MAGIC and header.name == name.encode()
    if ours and shared and header.lock == lock.id:
        queue = ipc.find(MessageQueue, key)
        if queue is not None and _has_live_member(Memory(segment)):
            return Arena(name, lock, segment, queue, made=False)
    segment.detach()
    if not ours and header.magic and (shared or not header.magic.startswith(FAMILY)):
        if lock.made and header.lock != lock.id:
            lock.remove()
        raise ArenaError(f"Another program or version of Playhall uses the key {key:#010x}. Choose another --arena.")
    return None


def _make(name: str, key: int, lock: Lock, plan: Plan | None, tick: float | None) -> Arena:
    if plan is None:
        if _segment_id(key) is None:
            _remove(key, lock)
            raise Gone(f"There is no arena named {name}.")
        raise Gone(
            f"Arena {name} was left behind: none of its processes lives. "
            f"The next game replaces it, or `{command_for('clean', name)}` removes it."
        )
    try:
        ipc.remove(key, MessageQueue, SharedMemory)
        queue = ipc.make(MessageQueue, key)
        segment = ipc.make(SharedMemory, key, size=size_of(plan.width, plan.height), init_character=b"\0")
        if queue is None or segment is None:
            raise ArenaError(f"Another program uses the key {key:#010x}. Choose another --arena.")
    except ArenaError:
        _remove(key, lock)
        raise
    header = Header.from_buffer(segment)
    header.name, header.lock, header.width, header.height = name.encode(), lock.id, plan.width, plan.height
    header.tick = DEFAULT_TICK if tick is None else tick
    arena = Arena(name, lock, segment, queue, made=True)
    arena.lay(plan)
    arena.roster.repair()
    header.magic = MAGIC
    return arena
