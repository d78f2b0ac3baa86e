"""Quick match. Waiting for one is sitting at an open table, so it is listed, stored and cancelled like any other."""

from playhall.hall.clock import Millis
from playhall.hall.context import Context
from playhall.hall.entries import Setup
from playhall.hall.matches.match import Match
from playhall.hall.matches.referee import Referee
from playhall.hall.matches.setups import checked_seating, checked_setup
from playhall.hall.matches.tables import Tables
from playhall.hall.people.person import Person, Session
from playhall.protocol.commands import Create, Quick
from playhall.protocol.replies import Joined


class QuickMatch:
    def __init__(self, context: Context, referee: Referee, tables: Tables) -> None:
        self._context = context
        self._referee = referee
        self._tables = tables

    def quick(self, session: Session, command: Quick, now: Millis) -> Joined:
        person, settings = session.person, Create(command.game, command.clock)
        setup = checked_setup(self._context, settings)
        person.require_free()
        if table := self._table_for(person, setup):
            return self._tables.sit(table, person, now)
        seating = checked_seating(self._context, settings, setup.seats, person)
        return Joined(self._tables.open(setup, seating, now, open=True, quick=True).id, seating.index(person))

    def look_again(self, person: Person, now: Millis) -> None:
        """Pair someone whom others passed over, as while they were away."""
        if not person.sessions or len(person.matches) != 1:
            return
        own = self._referee.get(person.matches[0])
        alone = own.sheet.opened.quick and own.sheet.status == "waiting" and len(own.people) == 1
        if alone and (table := self._table_for(person, own.sheet.setup)):
            self._referee.end(own, "cancelled", now)
            self._tables.sit(table, person, now)

    def _table_for(self, person: Person, setup: Setup) -> Match | None:
        for table in self._referee.waiting.values():
            suits = table.sheet.opened.open and table.sheet.setup == setup and not table.away
            if suits and not any(host is person or host.shuns(person) for host in table.people.values()):
                return table
        return None
