"""Telling the followers of a tournament whose event is made for each reader, a few at a time."""

from collections.abc import Callable, Iterable
from itertools import islice

from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.people.person import Session
from playhall.hall.tournaments.tournament import Tournament

AT_ONCE = 16
CONCERNED_AT_ONCE = 8
STEP_MS = 50

Turns = dict[tuple[Tournament, Session], None]
"""In the order of their turns."""


class ExcerptTurns:
    """Those whose own board has changed go ahead, but never take all of a step from the others."""

    def __init__(self, context: Context, deliver: Callable[[list[Session], Tournament, Millis], None]) -> None:
        self._context = context
        self._deliver = deliver
        self._waiting: Turns = {}
        self._concerned: Turns = {}
        self._next_step_at: Millis = 0

    def add(self, tournament: Tournament, hearers: Iterable[Session], now: Millis) -> None:
        """Whoever is waiting already keeps their turn."""
        self._waiting.update(((tournament, session), None) for session in hearers)
        for board in tournament.numbered(tournament.changed_boards):
            people = filter(None, map(tournament.people.get, board.entrants))
            self._concerned.update(((tournament, session), None) for each in people for session in each.sessions)
        self._context.timers.no_later_than(max(now, self._next_step_at), self, self._step)

    def _step(self, now: Millis) -> None:
        turns = self._take(self._concerned, CONCERNED_AT_ONCE)
        turns += self._take(self._waiting, AT_ONCE - len(turns))
        for tournament in dict.fromkeys(tournament for tournament, _ in turns):
            sessions = [session for each, session in turns if each is tournament and _still_hears(session, each)]
            self._deliver(sessions, tournament, now)
        if self._waiting or self._concerned:
            self._next_step_at = self._context.deadlines.moment_after(STEP_MS)
            self._context.timers.no_later_than(self._next_step_at, self, self._step)

    def _take(self, queue: Turns, most: int) -> list[tuple[Tournament, Session]]:
        turns = list(islice(queue, most))
        for turn in turns:
            self._waiting.pop(turn, None)
            self._concerned.pop(turn, None)
        return turns


def _still_hears(session: Session, tournament: Tournament) -> bool:
    person, entrant = session.person, tournament.entrant_of(session.person)
    is_member = person is tournament.organiser or person in tournament.arbiters or bool(entrant and entrant.stays)
    return session in person.sessions and (is_member or session in tournament.followers)
