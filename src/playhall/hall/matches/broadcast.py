"""Telling a match's players and spectators how it stands."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count

from playhall.games.interface import TEACHER
from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.outbox import Publish, Send, SendEach, Subscribe, Unsubscribe, match_topic
from playhall.hall.core.signal import Signal
from playhall.hall.matches.access import Access
from playhall.hall.matches.match import Match
from playhall.hall.matches.snapshots import is_private, match_event, state_event
from playhall.hall.people.person import Session
from playhall.protocol.events import Event, WatchEnded


def _remove(by_match: dict[str, dict[int, Session]], id: str, session: Session) -> bool:
    """Gives whether the session was there."""
    found = by_match.get(id, {}).pop(session.connection, None) is not None
    if found and not by_match[id]:
        del by_match[id]
    return found


class MatchBroadcast:
    def __init__(self, context: Context) -> None:
        self._outbox = context.outbox
        # One counter for the hall, so that a match's seq still rises after it has left memory and come back.
        self._seqs = count(1)
        self._watchers: dict[str, dict[int, Session]] = {}
        self._teachers: dict[str, dict[int, Session]] = {}
        """The watchers who are shown more than a spectator, and so are sent their own events, outside the topic."""
        self.shown: Signal[[Session, Match]] = Signal()

    def watchers(self, match: Match) -> list[Session]:
        return list(self._watchers.get(match.id, {}).values())

    def watch(self, session: Session, match: Match, now: Millis) -> None:
        """For someone who may."""
        if match.seat_of(session.person.id) is None:
            self.unwatch(session)
            session.watching = match.id
            self._watchers.setdefault(match.id, {})[session.connection] = session
            if match.viewpoint(session.person.id) == TEACHER:
                self._teachers.setdefault(match.id, {})[session.connection] = session
            else:
                self._outbox.deliveries.append(Subscribe(session.connection, match_topic(match.id)))
        self.show(session, match, now)

    def unwatch(self, session: Session) -> None:
        id, session.watching = session.watching, None
        if id is not None:
            if not _remove(self._teachers, id, session):
                self._outbox.deliveries.append(Unsubscribe(session.connection, match_topic(id)))
            _remove(self._watchers, id, session)

    def review(self, match: Match) -> None:
        """Part with the spectators who have sat down, or may no longer watch."""
        for session in self.watchers(match):
            if match.seat_of(session.person.id) is not None:
                self.unwatch(session)
            elif (access := match.access(session.person.id)) is not Access.YES:
                self.unwatch(session)
                self._outbox.deliveries.append(Send(session.connection, WatchEnded(match.id, access is Access.ASK)))

    def show(self, session: Session, match: Match, now: Millis) -> None:
        """Send one connection `match` and `state`."""
        seat = match.viewpoint(session.person.id)
        for event in match_event(match, seat), state_event(match, seat, next(self._seqs), now):
            self._outbox.deliveries.append(Send(session.connection, event))
        self.shown(session, match)

    def introduce(self, match: Match) -> None:
        """Send everyone `match`. An `update` must follow."""
        for topic, seat in self._viewers(match):
            self._outbox.deliveries.append(Publish((topic,), match_event(match, seat)))
        self._send_teachers(match, partial(match_event, match))

    def update(self, match: Match, now: Millis) -> None:
        """Send everyone `state`."""
        seq = next(self._seqs)
        if not is_private(match):
            self.tell(match, state_event(match, None, seq, now))
            return
        for topic, seat in self._viewers(match):
            self._outbox.deliveries.append(Publish((topic,), state_event(match, seat, seq, now)))
        self._send_teachers(match, partial(state_event, match, seq=seq, now=now))

    def tell(self, match: Match, event: Event) -> None:
        self._outbox.deliveries.append(Publish(match.topics, event))
        if match.id in self._teachers:
            self._outbox.deliveries.append(SendEach(list(self._teachers[match.id]), event))

    def _send_teachers(self, match: Match, event_for: Callable[[int | None], Event]) -> None:
        for session in self._teachers.get(match.id, {}).values():
            self._outbox.deliveries.append(Send(session.connection, event_for(match.viewpoint(session.person.id))))

    def _viewers(self, match: Match) -> Iterator[tuple[str, int | None]]:
        return zip(match.topics, (*match.people, None), strict=True)
