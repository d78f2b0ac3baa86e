"""Telling a match's players and spectators how it stands."""

from collections.abc import Iterator
from itertools import count

from playhall.hall.clock import Millis
from playhall.hall.context import Context
from playhall.hall.match import Match
from playhall.hall.outbox import Publish, Send, Subscribe, Unsubscribe, match_topic, user_topic
from playhall.hall.people import Session
from playhall.hall.snapshots import is_private, match_event, state_event
from playhall.protocol.events import Event


class Audience:
    def __init__(self, context: Context) -> None:
        self._outbox = context.outbox
        self._grace = context.policy.grace
        # One counter for the hall, so that a match's seq still rises after it has left memory and come back.
        self._seqs = count(1)

    def watch(self, session: Session, match: Match, now: Millis) -> None:
        if match.seat_of(session.person.user.id) is None:
            self.unwatch(session)
            session.watching = match.id
            self._outbox.deliveries.append(Subscribe(session.connection, match_topic(match.id)))
        self.show(session, match, now)

    def unwatch(self, session: Session) -> None:
        if session.watching is not None:
            self._outbox.deliveries.append(Unsubscribe(session.connection, match_topic(session.watching)))
            session.watching = None

    def show(self, session: Session, match: Match, now: Millis) -> None:
        """Send one connection `match` and `state`."""
        seat = match.seat_of(session.person.user.id)
        for event in match_event(match, seat), state_event(match, seat, next(self._seqs), self._grace, now):
            self._outbox.deliveries.append(Send(session.connection, event))

    def introduce(self, match: Match) -> None:
        """Send everyone `match`. An `update` must follow."""
        for topic, seat in self._viewers(match):
            self._outbox.deliveries.append(Publish((topic,), match_event(match, seat)))

    def update(self, match: Match, now: Millis) -> None:
        """Send everyone `state`."""
        seq = next(self._seqs)
        if not is_private(match):
            self.tell(match, state_event(match, None, seq, self._grace, now))
            return
        for topic, seat in self._viewers(match):
            self._outbox.deliveries.append(Publish((topic,), state_event(match, seat, seq, self._grace, now)))

    def tell(self, match: Match, event: Event) -> None:
        self._outbox.deliveries.append(Publish(tuple(topic for topic, _ in self._viewers(match)), event))

    def _viewers(self, match: Match) -> Iterator[tuple[str, int | None]]:
        for seat, user in match.people():
            yield user_topic(user), seat
        yield match_topic(match.id), None
