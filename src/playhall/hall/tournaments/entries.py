"""What anyone can do with a tournament: find it, follow it, enter it, turn up and leave."""

from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.handlers import handles
from playhall.hall.people.person import Person, Session
from playhall.hall.people.registry import People
from playhall.hall.slow.registry import SlowMatches
from playhall.hall.storage.read_requests import PAGE_SIZE, FinishedTournaments
from playhall.hall.storage.tournaments import Entrant
from playhall.hall.tournaments.admission import require_eligible, require_room
from playhall.hall.tournaments.director import Director
from playhall.hall.tournaments.registry import TournamentRegistry, may_see
from playhall.hall.tournaments.snapshots import listing
from playhall.hall.tournaments.tournament import Tournament
from playhall.protocol import Refused, replies, tournament_commands


class Entries:
    def __init__(
        self, context: Context, people: People, registry: TournamentRegistry, director: Director, slow: SlowMatches
    ) -> None:
        self._slow = slow
        self._context = context
        self._people = people
        self._registry = registry
        self._director = director
        self._broadcast = director.broadcast

    @handles(tournament_commands.Tournaments)
    def browse(self, session: Session, command: tournament_commands.Tournaments, now: Millis) -> replies.Tournaments:
        viewer, first = session.person, command.page * PAGE_SIZE
        if command.finished:
            rows = self._context.read(FinishedTournaments(viewer.id, command.page))
            people = self._people.fetch(row.organiser for row in rows)
            page = [(row, people[row.organiser]) for row in rows]
        else:
            own = [each for each in self._registry.of(viewer) if not each.over and viewer in each.members()]
            others = [each for each in self._registry.unfinished() if self._is_listed_for(each, viewer)]
            every = dict.fromkeys(_in_order(own) + _in_order(others))
            page = [(each.row, each.organiser) for each in every][first : first + PAGE_SIZE + 1]
        known = [(row, organiser) for row, organiser in page[:PAGE_SIZE] if session.slow or not row.settings.setup.days]
        shown = [listing(row, by) for row, by in known if may_see(row, by, viewer, self._context.membership)]
        return replies.Tournaments(shown, len(page) > PAGE_SIZE)

    @handles(tournament_commands.FollowTournament)
    def follow(
        self, session: Session, command: tournament_commands.FollowTournament, now: Millis
    ) -> replies.InTournament:
        tournament = self._named(session, command, now)
        self._broadcast.follow(session, tournament, now)
        return replies.InTournament(tournament.id)

    @handles(tournament_commands.UnfollowTournament)
    def unfollow(self, session: Session, command: tournament_commands.UnfollowTournament, now: Millis) -> None:
        self._broadcast.unfollow(session)

    @handles(tournament_commands.EnterTournament)
    def enter(
        self, session: Session, command: tournament_commands.EnterTournament, now: Millis
    ) -> replies.InTournament:
        person = session.person
        tournament = self._named(session, command, now)
        entrant = tournament.entrant_of(person)
        if not (entrant and entrant.stays):
            require_eligible(tournament, person)
            if not tournament.settings.class_id:
                self._context.membership.require_game(person.id, tournament.settings.setup.game)
            if entrant and entrant.seed and not tournament.format.traits.rejoin:
                raise Refused.because("forbidden", "entries_closed", "withdrawn")
            require_room(tournament, tournament.format.size_limit() + bool(entrant and entrant.seed))
            self._registry.require_room_to_enter(person)
            self._require_room_for_matches(tournament, person)
            self._registry.add_member(tournament, person)
            self._director.admit(tournament, entrant or tournament.add_entrant(person), now)
        elif entrant.status == "absent" and tournament.format.lets_entrants_pause():
            self._director.admit(tournament, entrant, now)
        self._broadcast.show(person.sessions, tournament, now)
        return replies.InTournament(tournament.id)

    @handles(tournament_commands.LeaveTournament)
    def leave(self, session: Session, command: tournament_commands.LeaveTournament, now: Millis) -> None:
        tournament, entrant = self._own(session.person, command, now)
        status = "absent" if tournament.format.lets_entrants_pause() else "withdrawn"
        self._director.withdraw(tournament, entrant, status, now)

    @handles(tournament_commands.Ready)
    def ready(self, session: Session, command: tournament_commands.Ready, now: Millis) -> None:
        tournament, entrant = self._own(session.person, command, now)
        number = entrant.number
        own = filter(tournament.is_online, tournament.numbered(tournament.index.undecided_of(number)))
        boards = [each for each in own if each.due is not None and command.board in (None, each.number)]
        if command.board is not None and not boards:
            raise Refused.because("not_found", "unknown_board", "league")
        for board in boards:
            tournament.set_ready(board.number, number, command.ready and board.match is None)
        self._director.changed(tournament, now)

    def _is_listed_for(self, tournament: Tournament, viewer: Person) -> bool:
        if class_id := tournament.settings.class_id:
            return viewer.id in self._context.membership.roll(class_id)
        return tournament.settings.listed or viewer.moderates

    def _named(self, session: Session, command: tournament_commands.FindTournament, now: Millis) -> Tournament:
        if (command.code is None) == (command.tournament is None):
            raise Refused.because("bad_request", "malformed", "tournament")
        id = command.tournament if command.code is None else self._registry.id_under(command.code, session.person)
        tournament = self._registry.get(id, session.person, now)
        if not tournament.is_known_to(session):
            raise Refused.because("bad_request", "slow_not_asked")
        return tournament

    def _require_room_for_matches(self, tournament: Tournament, person: Person) -> None:
        needed, limit = tournament.format.slow_matches_for_newcomer(), self._context.policy.slow_matches_per_person
        if needed and self._slow.count(person.id) + needed > limit:
            raise Refused.because("busy", "no_room_for_league", needed=needed, limit=limit)

    def _own(
        self, person: Person, command: tournament_commands.TournamentCommand, now: Millis
    ) -> tuple[Tournament, Entrant]:
        tournament = self._registry.get(command.tournament, person, now)
        tournament.require_unfinished()
        entrant = tournament.entrant_of(person)
        if entrant is None or not entrant.stays:
            raise Refused.because("forbidden", "not_entered")
        return tournament, entrant


def _in_order(tournaments: list[Tournament]) -> list[Tournament]:
    """The newest first, and then those that wait for a set time, the soonest first."""
    newest_first = tournaments[::-1]
    return sorted(newest_first, key=lambda each: (each.settings.starts_at or 0) if each.row.status == "open" else 0)
