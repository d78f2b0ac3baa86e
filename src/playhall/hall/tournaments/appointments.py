"""The people whom an organiser appoints to help run a tournament."""

from contextlib import suppress

from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.handlers import handles
from playhall.hall.people.person import Person, Session
from playhall.hall.people.registry import People
from playhall.hall.storage.desk import Appointment, DropAppointment
from playhall.hall.tournaments.broadcast import TournamentBroadcast
from playhall.hall.tournaments.log import TournamentLog
from playhall.hall.tournaments.registry import TournamentRegistry
from playhall.hall.tournaments.tournament import Tournament
from playhall.protocol import Refused, desk

MOST_ARBITERS = 4
MOST_APPOINTMENTS = 20
"""How many unfinished tournaments someone can be an arbiter of."""


class Appointments:
    def __init__(
        self,
        context: Context,
        people: People,
        registry: TournamentRegistry,
        broadcast: TournamentBroadcast,
        log: TournamentLog,
    ) -> None:
        self._context = context
        self._people = people
        self._registry = registry
        self._broadcast = broadcast
        self._log = log

    @handles(desk.SetArbiter)
    def set_arbiter(self, session: Session, command: desk.SetArbiter, now: Millis) -> None:
        actor = session.person
        tournament = self._registry.managed(command.tournament, actor, now)
        person = self._people.require(command.user, command.name)
        if not self._context.membership.may_meet(actor.id, person.id):
            raise Refused.because("not_found", "unknown_user")
        if actor in tournament.arbiters and person is not actor and actor.account.role not in tournament.overruled_by():
            raise Refused.because("forbidden", "arbiters_by_organiser")
        if command.arbiter == (person in tournament.arbiters):
            return
        if command.arbiter:
            self._require_eligible(tournament, person)
        # Logged first, as whoever steps down does so as an arbiter.
        self._log.add(tournament, actor, "set_arbiter", user=person.id, arbiter=command.arbiter)
        if command.arbiter:
            self._appoint(tournament, person, now)
        else:
            self.dismiss(tournament, person, now)

    def dismiss(self, tournament: Tournament, person: Person, now: Millis) -> None:
        tournament.arbiters = tuple(each for each in tournament.arbiters if each is not person)
        self._context.outbox.writes.append(DropAppointment(tournament.id, person.id))
        if not tournament.entrant_of(person):
            self._registry.remove_member(tournament, person)
        self._show(tournament, person, now)

    def carry_over(self, earlier: Tournament, following: Tournament, now: Millis) -> None:
        """A weekly tournament's arbiters are the next one's too, if they can still be."""
        for person in earlier.arbiters:
            with suppress(Refused):
                self._require_eligible(following, person)
                self._appoint(following, person, now)

    def _appoint(self, tournament: Tournament, person: Person, now: Millis) -> None:
        tournament.arbiters += (person,)
        self._context.outbox.writes.append(Appointment(tournament.id, person.id))
        self._registry.add_member(tournament, person)
        self._show(tournament, person, now)

    def _show(self, tournament: Tournament, person: Person, now: Millis) -> None:
        self._broadcast.show(person.sessions, tournament, now)
        self._broadcast.changed(tournament, now)

    def _require_eligible(self, tournament: Tournament, person: Person) -> None:
        organiser = tournament.organiser
        unfit = person.bot or person.pupil or person.banned or person.deleted or person is organiser
        if unfit or person.either_blocks(organiser) or tournament.settings.class_id:
            raise Refused.because("forbidden", "cannot_be_arbiter")
        if len(tournament.arbiters) >= MOST_ARBITERS:
            raise Refused.because("busy", "too_many_arbiters", limit=MOST_ARBITERS)
        if sum(person in each.arbiters and not each.over for each in self._registry.of(person)) >= MOST_APPOINTMENTS:
            raise Refused.because("busy", "too_many_appointments", limit=MOST_APPOINTMENTS)
