"""Keeping an edge from sending faster than the hall reads.

Redis drops a subscriber that falls behind, and a hall that loses the bus steps down, for the players of every edge.
"""

from collections import deque
from collections.abc import Callable

WINDOW_BYTES = 1 << 20


class Pacer:
    """Holds a stream's packets back while a window's worth has yet to be heard."""

    def __init__(self, publish: Callable[[bytes], None]) -> None:
        self._publish = publish
        self._held: deque[bytes] = deque()
        self._unheard: deque[int] = deque()
        self._unheard_bytes = self._heard = 0

    def send(self, message: bytes) -> None:
        self._held.append(message)
        self._release()

    def heard(self, count: int) -> None:
        """The other end has had so many packets in all."""
        while self._unheard and self._heard < count:
            self._unheard_bytes -= self._unheard.popleft()
            self._heard += 1
        self._release()

    def _release(self) -> None:
        while self._held and self._unheard_bytes < WINDOW_BYTES:
            message = self._held.popleft()
            self._unheard.append(len(message))
            self._unheard_bytes += len(message)
            self._publish(message)
