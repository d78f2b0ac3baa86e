"""Fanning events out to connections."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import count
from typing import Protocol

from playhall.hall.outbox import Delivery, HangUp, Publish, Send, SendEach, Subscribe, Think, Unsubscribe
from playhall.protocol.events import Event
from playhall.server.wire import frame


class Line(Protocol):
    def write(self, data: bytes) -> None:
        """Queue frames for the peer, without waiting."""

    def hang_up(self) -> None:
        """Close once what is queued has been sent."""


def _queue(pending: defaultdict[int, list[bytes]], connections: list[int], event: Event) -> None:
    data = frame(event) if connections else b""
    for connection in connections:
        pending[connection].append(data)


class Switchboard:
    def __init__(self, think: Callable[[Think], None]) -> None:
        self._think = think
        self._ids = count(1)
        self._lines: dict[int, Line] = {}
        self._listeners: dict[str, set[int]] = {}
        self._topics: dict[int, list[str]] = {}

    def plug(self, line: Line) -> int:
        connection = next(self._ids)
        self._lines[connection], self._topics[connection] = line, []
        return connection

    def unplug(self, connection: int) -> Line | None:
        for topic in list(self._topics.get(connection, ())):
            self._unsubscribe(connection, topic)
        self._topics.pop(connection, None)
        return self._lines.pop(connection, None)

    def deliver(self, deliveries: Iterable[Delivery]) -> None:
        """Encode each event once, and give each connection all of its own in one write."""
        pending: defaultdict[int, list[bytes]] = defaultdict(list)
        for delivery in deliveries:
            match delivery:
                case Publish():
                    listeners = [each for topic in delivery.topics for each in self._listeners.get(topic, ())]
                    _queue(pending, listeners, delivery.event)
                case Send():
                    pending[delivery.connection].append(frame(delivery.event))
                case SendEach():
                    _queue(pending, delivery.connections, delivery.event)
                case Subscribe():
                    self._subscribe(delivery.connection, delivery.topic)
                case Unsubscribe():
                    self._unsubscribe(delivery.connection, delivery.topic)
                case Think():
                    self._think(delivery)
                case HangUp() if line := self.unplug(delivery.connection):
                    line.write(b"".join(pending.pop(delivery.connection, ())))
                    line.hang_up()
        for connection, frames in pending.items():
            if line := self._lines.get(connection):
                line.write(b"".join(frames))

    def broadcast(self, event: Event) -> None:
        """Tell every connection at once, ahead of anything that waits for a commit."""
        data = frame(event)
        for line in list(self._lines.values()):
            line.write(data)

    def hang_up(self) -> None:
        for line in list(self._lines.values()):
            line.hang_up()

    def _subscribe(self, connection: int, topic: str) -> None:
        if connection in self._lines and topic not in self._topics[connection]:
            self._topics[connection].append(topic)
            self._listeners.setdefault(topic, set()).add(connection)

    def _unsubscribe(self, connection: int, topic: str) -> None:
        if topic in self._topics.get(connection, ()):
            self._topics[connection].remove(topic)
            self._listeners[topic].remove(connection)
            if not self._listeners[topic]:
                del self._listeners[topic]
