"""Keeping what has changed in memory, until no read from before the change can still be under way."""

from collections import OrderedDict
from collections.abc import Hashable, Iterator
from typing import Generic, TypeVar

from playhall.hall.core.clock import Millis
from playhall.hall.core.context import HOLD_MS
from playhall.hall.core.timers import Timers

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Held(Generic[K]):
    """One timer serves all that it holds, as a timer each would take more memory than a crowd can spare."""

    def __init__(self, timers: Timers) -> None:
        self._timers = timers
        self._until: OrderedDict[K, Millis] = OrderedDict()

    def __iter__(self) -> Iterator[K]:
        return iter(self._until)

    def hold(self, changed: K, now: Millis) -> None:
        self._until[changed] = now + HOLD_MS
        self._until.move_to_end(changed)
        self._timers.no_later_than(now + HOLD_MS, self, self._release_due)

    def _release_due(self, now: Millis) -> None:
        while self._until:
            oldest, due = next(iter(self._until.items()))
            if now < due:
                self._timers.no_later_than(due, self, self._release_due)
                return
            self._release(oldest)

    def _release(self, key: K) -> None:
        del self._until[key]


class HeldByKey(Held[K], Generic[K, V]):
    """For what is otherwise read from the store by its key, whenever it is wanted."""

    def __init__(self, timers: Timers) -> None:
        super().__init__(timers)
        self._values: dict[K, V] = {}

    def get(self, key: K) -> V | None:
        return self._values.get(key)

    def put(self, key: K, value: V, now: Millis) -> None:
        self._values[key] = value
        self.hold(key, now)

    def _release(self, key: K) -> None:
        super()._release(key)
        del self._values[key]
