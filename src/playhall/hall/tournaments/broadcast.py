"""Telling a tournament's followers how it stands: its members, and the connections that have asked."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial

from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.outbox import SendEach
from playhall.hall.people.person import Person, Session
from playhall.hall.tournaments.excerpt_turns import ExcerptTurns
from playhall.hall.tournaments.registry import may_follow, may_manage
from playhall.hall.tournaments.snapshots import draft, snapshot
from playhall.hall.tournaments.tournament import Tournament
from playhall.protocol import events

REFRESH_MS = 500
MANY_BOARDS = 256
"""More than this are not sent to everyone at one moment, or unasked to a connection that wants only its own."""
BYTES_A_MS = 500
"""The pace of the events that a connection has not asked for, which a link of 4 Mbit/s keeps up with."""
AHEAD_MS = 250
"""How far ahead of that pace a connection may be, and still be sent another."""
STAGGER_MS = 10
"""Between the connections that are all to be sent many boards."""
_BOARD_BYTES, _STANDING_BYTES, _OTHER_BYTES = 120, 250, 1_000

Boards = set[int] | None
"""The numbers of the boards that have changed, or None for those of a first event."""


@dataclass(slots=True)
class _Queue:
    """What one connection has yet to be told, and when it should have read what it has been told."""

    owed: dict[Tournament, Boards] = field(default_factory=dict)
    read_by: Millis = 0

    def add(self, tournament: Tournament, boards: Boards) -> None:
        earlier = self.owed.get(tournament, set())
        self.owed[tournament] = None if earlier is None or boards is None else earlier | boards

    def has_room(self, now: Millis) -> bool:
        return self.read_by <= now + AHEAD_MS


class TournamentBroadcast:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._following: dict[Session, Tournament] = {}
        self._queues: defaultdict[Session, _Queue] = defaultdict(_Queue)
        self._excerpt_turns = ExcerptTurns(
            context, lambda sessions, each, now: self._deliver(sessions, each, None, now)
        )

    def follow(self, session: Session, tournament: Tournament, now: Millis) -> None:
        self.unfollow(session)
        self._following[session] = tournament
        tournament.followers.add(session)
        self.show([session], tournament, now)

    def unfollow(self, session: Session) -> None:
        if tournament := self._following.pop(session, None):
            tournament.followers.remove(session)
            if session.person not in tournament.members():
                self._queues[session].owed.pop(tournament, None)

    def left(self, session: Session) -> None:
        self.unfollow(session)
        self._queues.pop(session, None)

    def relation_changed(self, person: Person, other: Person, now: Millis) -> None:
        self._review(other.sessions)

    def review_all(self, now: Millis) -> None:
        self._review(list(self._following))

    def _review(self, sessions: list[Session]) -> None:
        for session in sessions:
            followed = self._following.get(session)
            if followed and not may_follow(followed, session.person, self._context.membership):
                self.unfollow(session)

    def show(self, sessions: list[Session], tournament: Tournament, now: Millis) -> None:
        """Send it to these connections at once, as a first event."""
        for session in sessions:
            self._deliver([session], tournament, self._first_boards(session, tournament), now)

    def show_in_turn(self, session: Session, tournaments: list[Tournament], now: Millis) -> None:
        """Show them no faster than a slow link can take them, the smallest first."""
        for tournament in sorted(tournaments, key=lambda each: len(each.boards)):
            self._queues[session].add(tournament, None)
        self._send_owed(session, now)

    def changed(self, tournament: Tournament, now: Millis) -> None:
        """The followers are told soon. Changes that come close together share one event."""
        due = now if tournament.sent_at is None else max(now, tournament.sent_at + REFRESH_MS)
        self._context.timers.no_later_than(due, (self, tournament), partial(self._send, tournament))

    def show_draft(self, tournament: Tournament) -> None:
        """At once, to those who may run it."""
        self._deliver_draft(_hearers(tournament), tournament)

    def _deliver_draft(self, sessions: Iterable[Session], tournament: Tournament) -> None:
        membership = self._context.membership
        managers = (each for each in sessions if may_manage(tournament, each.person, membership))
        if connections := sorted(
            each.connection for each in managers if may_follow(tournament, each.person, membership)
        ):
            self._context.outbox.deliveries.append(SendEach(connections, draft(tournament)))

    def _send(self, tournament: Tournament, now: Millis) -> None:
        hearers = _hearers(tournament)
        in_order = sorted(hearers, key=lambda session: session.connection)
        if tournament.format.excerpts:
            self._excerpt_turns.add(tournament, in_order, now)
        else:
            self._send_changes(in_order, tournament, now)
        tournament.changed_boards, tournament.sent_at = set(), now

    def _send_changes(self, hearers: list[Session], tournament: Tournament, now: Millis) -> None:
        # A member who has connected since the end has not been shown it.
        only = None if tournament.over else tournament.changed_boards
        many = len(tournament.boards if only is None else only) > MANY_BOARDS
        at_once = []
        for place, session in enumerate(hearers):
            queue = self._queues[session]
            if many or queue.owed or not queue.has_room(now):
                queue.add(tournament, None if many else only)
                self._send_owed_at(session, now + place * STAGGER_MS)
            else:
                at_once.append(session)
        if at_once:
            self._deliver(at_once, tournament, only, now)

    def _send_owed(self, session: Session, now: Millis) -> None:
        queue = self._queues.get(session)
        while queue and queue.owed:
            if not queue.has_room(now):
                self._send_owed_at(session, queue.read_by - AHEAD_MS)
                return
            tournament, boards = next(iter(queue.owed.items()))
            only = self._first_boards(session, tournament) if boards is None else boards
            self._deliver([session], tournament, only, now)

    def _send_owed_at(self, session: Session, due: Millis) -> None:
        self._context.timers.no_later_than(due, (self, session), partial(self._send_owed, session))

    def _first_boards(self, session: Session, tournament: Tournament) -> set[int] | None:
        """None for all of them."""
        if tournament.format.excerpts:
            return None
        if not session.own_boards or session in tournament.followers or len(tournament.boards) <= MANY_BOARDS:
            return None
        entrant = tournament.entrant_of(session.person)
        return tournament.index.boards_of(entrant.number) if entrant else set()

    def _deliver(self, sessions: list[Session], tournament: Tournament, only: set[int] | None, now: Millis) -> None:
        for session in sessions:
            self._queues[session].owed.pop(tournament, None)
        if tournament.settings.class_id:
            # Its organiser may have left the class.
            sessions = [each for each in sessions if may_follow(tournament, each.person, self._context.membership)]
        if not (sessions := list(filter(tournament.is_known_to, sessions))):
            return
        if excerpts := tournament.format.excerpts:
            for session, event in zip(sessions, excerpts.for_sessions(sessions, now), strict=True):
                self._send_event([session], event, now)
        else:
            self._send_event(sessions, snapshot(tournament, now, only), now)
        if tournament.row.revision:
            self._deliver_draft(sessions, tournament)

    def _send_event(self, sessions: list[Session], event: events.Tournament, now: Millis) -> None:
        self._context.outbox.deliveries.append(SendEach([session.connection for session in sessions], event))
        reading_ms = _size_of(event) // BYTES_A_MS
        for session in sessions:
            queue = self._queues[session]
            queue.read_by = max(now, queue.read_by) + reading_ms


def _hearers(tournament: Tournament) -> set[Session]:
    return tournament.followers.union(*(person.sessions for person in tournament.members()))


def _size_of(event: events.Tournament) -> int:
    """About how many bytes it takes."""
    return _OTHER_BYTES + _STANDING_BYTES * len(event.standings) + _BOARD_BYTES * len(event.boards)
