"""The message queue. A message's type is the pid of the one cell that it is for. Use it with the lock held."""

import time
from typing import Any

import sysv_ipc

from playhall.swarm import Gone
from playhall.swarm.memory import Memory

LONGEST = len("TARGET 249 249")
BSD_QUEUE_BYTES = 2048
BSD_MESSAGES = 40
"""macOS and the BSDs, whose queues are that small, also limit the number of messages, and no call says so."""
_LONGEST_READ = 32
_MOST_AT_ONCE = 16384
"""As many as Linux's queue holds. Without a limit, a cell that never stops sending would keep its reader for ever."""
_MOST_UNREAD = 3
QUEUE_FULL = "The message queue is full, so orders are late. They are sent again as it empties."


class Messages:
    def __init__(self, queue: Any, memory: Memory) -> None:
        self._queue = queue
        self._memory = memory

    def send(self, row: int, text: str) -> bool:
        """False if the queue is full. Nobody ever waits for room."""
        if sent := self._put(text.encode(), self._memory.pid[row]):
            self._memory.unread[row] = self.unread(row) + 1
        else:
            self._memory.header.jammed_at = time.monotonic()
        return sent

    def collect(self, pid: int) -> list[str]:
        """Take this process's messages, oldest first. This alone needs no lock."""
        return [text.decode("ascii", "replace") for text, _ in self._take(pid)]

    def unread(self, row: int) -> int:
        """How many messages wait for this row, within reason: the cell itself keeps the count."""
        return min(max(0, self._memory.unread[row]), _MOST_UNREAD)

    def acknowledge(self, row: int, count: int) -> None:
        self._memory.unread[row] = max(0, self._memory.unread[row] - count)

    def share(self) -> int:
        """How many unread messages a team may have, so that all teams fit, each with room for a succession."""
        try:
            size: int = self._queue.max_size
        except sysv_ipc.ExistentialError:
            raise Gone("The arena's message queue was removed.") from None
        room = min(size // LONGEST, BSD_MESSAGES) if size <= BSD_QUEUE_BYTES else size // LONGEST
        return max(1, room // max(1, len(self._memory.counts())) - 2)

    def drop_undeliverable(self) -> None:
        """Drop what no cell will ever read, and count the rest again."""
        memory = self._memory
        rows = {memory.pid[row]: row for row in memory.cells()}
        for row in rows.values():
            memory.unread[row] = 0
        for text, pid in self._take(0):
            if pid in rows and self._put(text, pid):
                memory.unread[rows[pid]] += 1

    def _put(self, text: bytes, pid: int) -> bool:
        try:
            self._queue.send(text, False, pid)
        except sysv_ipc.BusyError:
            return False
        except (sysv_ipc.ExistentialError, OSError):
            raise Gone("The arena's message queue was removed.") from None
        return True

    def _take(self, pid: int) -> list[tuple[bytes, int]]:
        taken = []
        try:
            for _ in range(_MOST_AT_ONCE):
                text, reader = self._queue.receive(False, pid)
                if 0 < len(text) <= _LONGEST_READ:
                    taken.append((text, reader))
        except sysv_ipc.BusyError:
            pass
        except (sysv_ipc.ExistentialError, OSError):
            raise Gone("The arena's message queue was removed.") from None
        return taken
