"""A tournament's log: who changed what, and when."""

from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.handlers import handles
from playhall.hall.core.signal import Signal
from playhall.hall.people.person import Person, Session
from playhall.hall.people.registry import People
from playhall.hall.storage.dates import date
from playhall.hall.storage.desk import LogLine
from playhall.hall.storage.read_requests import PAGE_SIZE, TournamentLogPage
from playhall.hall.tournaments.registry import TournamentRegistry, is_official
from playhall.hall.tournaments.tournament import Tournament
from playhall.protocol import desk, replies


class TournamentLog:
    def __init__(self, context: Context, people: People, registry: TournamentRegistry) -> None:
        self._context = context
        self._people = people
        self._registry = registry
        self.overruled: Signal[[Person, Person, str]] = Signal()
        """A moderator has acted in this organiser's tournament."""

    def add(self, tournament: Tournament, person: Person, action: str, /, **details: object) -> None:
        """Call once the change is made. `details` are entrants' numbers, ids and the like, and never names."""
        context, number = self._context, tournament.row.logged + 1
        tournament.change(logged=number)
        context.outbox.writes.append(LogLine(tournament.id, number, context.calendar(), person.id, action, details))
        if not is_official(tournament, person, context.membership):
            self.overruled(person, tournament.organiser, action)

    @handles(desk.TournamentLog)
    def page(self, session: Session, command: desk.TournamentLog, now: Millis) -> replies.TournamentLog:
        tournament = self._registry.managed(command.tournament, session.person, now)
        lines = self._context.read(TournamentLogPage(tournament.id, command.page))
        people = self._people.fetch(line.by_id for line in lines)
        entries = [
            replies.TournamentChange(line.number, date(line.at), people[line.by_id].user, line.action, line.details)
            for line in lines[:PAGE_SIZE]
        ]
        return replies.TournamentLog(entries, len(lines) > PAGE_SIZE)
