"""The parts that run tournaments, wired together, and what they hear from the rest of the hall."""

from itertools import count

from playhall.hall.classes.registry import Classes
from playhall.hall.club.members import Members
from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.handlers import handlers_of
from playhall.hall.matches.match import Match
from playhall.hall.matches.referee import Referee
from playhall.hall.matches.tables import Tables
from playhall.hall.people.person import Person, Session
from playhall.hall.people.registry import People
from playhall.hall.slow.registry import SlowMatches
from playhall.hall.slow.upkeep import SlowUpkeep
from playhall.hall.storage.posts import Post
from playhall.hall.storage.read_requests import LastKey, TournamentWithId, UnfinishedTournaments
from playhall.hall.tournaments.appointments import Appointments
from playhall.hall.tournaments.arbiter import Arbiter
from playhall.hall.tournaments.byes import Byes
from playhall.hall.tournaments.changes import SettingChanges
from playhall.hall.tournaments.director import Director
from playhall.hall.tournaments.entries import Entries
from playhall.hall.tournaments.for_classes import ClassTournaments
from playhall.hall.tournaments.log import TournamentLog
from playhall.hall.tournaments.organiser import Organiser
from playhall.hall.tournaments.registry import TournamentRegistry, may_follow
from playhall.hall.tournaments.round_desk import RoundDesk
from playhall.hall.tournaments.rulings import Rulings
from playhall.hall.tournaments.schedule.arrangements import Arrangements
from playhall.hall.tournaments.schedule.noticeboard import Noticeboard
from playhall.hall.tournaments.schedule.starts import Starts
from playhall.hall.tournaments.slow_arbiter import SlowArbiter


class TournamentService:
    def __init__(
        self,
        context: Context,
        people: People,
        classes: Classes,
        referee: Referee,
        tables: Tables,
        slow: SlowMatches,
        upkeep: SlowUpkeep,
        members: Members,
    ) -> None:
        self._context = context
        self._people = people
        self._slow = slow
        self._damaged: set[str] = set()
        """The tournaments that have slow matches and cannot be read. Those matches go on with no arbiter."""
        arbiter = Arbiter(context, referee, tables)
        self._slow_arbiter = SlowArbiter(context, referee, tables, slow, upkeep)
        self.registry = registry = TournamentRegistry(context, people, arbiter, self._slow_arbiter)
        self.director = director = Director(context, registry)
        self.broadcast = director.broadcast
        self.round_began = director.round_began
        self.of_classes = ClassTournaments(context, people, classes, registry, director)
        self.log = log = TournamentLog(context, people, registry)
        rulings = Rulings(registry, log)
        self.organiser = Organiser(context, people, registry, director, rulings, log, self.of_classes, members)
        self.handlers = handlers_of([Entries(context, people, registry, director, slow), self.organiser])
        self._appointments = Appointments(context, people, registry, self.broadcast, log)
        self.handlers |= handlers_of([self._appointments, RoundDesk(registry, director, log, self.of_classes), log])
        changes = SettingChanges(context, registry, director, log, members, self.organiser.checked_settings)
        self.handlers |= handlers_of([changes, Byes(registry, director, log)])
        starts, post_seqs = Starts(context, registry, log, director), count(context.read(LastKey(Post)) + 1)
        director.checking.listen(starts.check)
        starts.repeated.listen(self._appointments.carry_over)
        self.noticeboard = Noticeboard(context, registry, log, director.broadcast, post_seqs)
        self.arrangements = Arrangements(context, registry, post_seqs)
        self.handlers |= handlers_of([starts, self.noticeboard, self.arrangements])

    def restore(self, now: Millis) -> None:
        """Once the matches are back."""
        for stored in self._context.read(UnfinishedTournaments()):
            tournament = self.registry.hold(stored, self._people.fetch(stored.user_ids))
            self.of_classes.restore(tournament)
            if tournament.row.status == "running":
                tournament.format.arbiter.restore(tournament, now)
            # The host may have banned someone while the hall was stopped.
            for person in tournament.members():
                if person.banned:
                    self.removed(person, now)
            self.director.changed(tournament, now)
        missing = {each.tournament for each in self._slow if each.tournament} - self.registry.held.keys()
        self._damaged = {id for id in missing if self._context.read(TournamentWithId(id)) is None}
        self._slow_arbiter.wake_outdated(self.registry.held)

    def arrived(self, session: Session, now: Millis) -> None:
        person = session.person
        own = [each for each in self.registry.of(person) if not each.over and person in each.members()]
        for tournament in own:
            if entrant := tournament.entrant_of(person):
                stays_absent = tournament.settings.real_boards or tournament.format.lets_entrants_pause()
                if entrant.status == "absent" and not stays_absent:
                    tournament.change_entrant(entrant, status="in")
                self.director.changed(tournament, now)
        if own:
            self.broadcast.show_in_turn(session, own, now)

    def left(self, session: Session, now: Millis) -> None:
        self.broadcast.left(session)
        if not session.person.sessions:
            for tournament in self.registry.of(session.person):
                if not tournament.over and (entrant := tournament.entrant_of(session.person)):
                    tournament.cancel_ready(entrant.number)
                    self.director.changed(tournament, now)

    def dates_moved(self, now: Millis) -> None:
        for tournament in self.registry.unfinished():
            if tournament.settings.starts_at:
                self.director.schedule(tournament, now)
            if dated := tournament.boards_where(lambda board: board.due is not None):
                for board in dated:
                    tournament.mark_changed(board.number)
                self.director.changed(tournament, now)

    def renamed(self, person: Person, now: Millis) -> None:
        for tournament in self.registry.of(person):
            self.broadcast.changed(tournament, now)

    def removed(self, person: Person, now: Millis) -> None:
        """Banned or deleted. What they have begun to organise goes on, and moderators can run it."""
        for tournament in self.registry.of(person):
            entrant = tournament.entrant_of(person)
            if person in tournament.arbiters:
                self._appointments.dismiss(tournament, person, now)
            if tournament.organiser is person and tournament.row.status == "open":
                self.director.finish(tournament, now)
                self.director.changed(tournament, now)
            elif entrant and entrant.stays and not tournament.over:
                self.director.withdraw(tournament, entrant, "withdrawn", now)

    def review(self, pupil: Person, now: Millis) -> None:
        """Withdraw them from the hall's, once their class no longer meets the hall."""
        for tournament in self.registry.of(pupil):
            entrant, allowed = tournament.entrant_of(pupil), may_follow(tournament, pupil, self._context.membership)
            if entrant and entrant.stays and not (allowed or tournament.over):
                self.director.withdraw(tournament, entrant, "withdrawn", now)

    def ended(self, match: Match, now: Millis) -> None:
        if tournament := self.registry.held.get(match.sheet.opened.tournament or ""):
            tournament.format.arbiter.ended(tournament, match, now)
            self.broadcast.changed(tournament, now)
        for person in match.people.values():
            for waiting in self.registry.of(person):
                self.director.schedule(waiting, now)

    def check_slow_match(self, match: Match, now: Millis) -> None:
        if (id := match.sheet.opened.tournament) and id not in self._damaged:
            self._slow_arbiter.check_match(self.registry.held.get(id), match, now)

    def muted_at(self, match: Match) -> tuple[int, ...]:
        tournament = self.registry.held.get(match.sheet.opened.tournament or "")
        return tournament.row.muted if tournament else ()
