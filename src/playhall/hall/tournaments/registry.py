"""The tournaments in memory: all that are unfinished, and the finished ones that someone is looking at."""

from functools import partial

from playhall.hall.core.clock import Millis
from playhall.hall.core.context import LINGER_MS, Context
from playhall.hall.people.membership import Membership
from playhall.hall.people.person import Person
from playhall.hall.people.registry import People
from playhall.hall.storage.read_requests import TournamentWithId
from playhall.hall.storage.tournaments import StoredTournament, TournamentRow, TournamentSettings
from playhall.hall.tournaments.arbiter import Arbiter
from playhall.hall.tournaments.formats.by_name import FORMATS
from playhall.hall.tournaments.tournament import Tournament
from playhall.protocol import Refused

_CODES = range(100_000, 1_000_000)


def may_see(row: TournamentRow, organiser: Person, viewer: Person | None, membership: Membership) -> bool:
    if class_id := row.settings.class_id:
        return viewer is not None and viewer.id in membership.roll(class_id)
    if viewer and membership.confined_to(viewer.id):
        return False
    return viewer is None or viewer.moderates or viewer.id not in organiser.blocked


def may_follow(tournament: Tournament, viewer: Person | None, membership: Membership) -> bool:
    """Its arbiters and entrants always may, but for a pupil whose class has since stopped meeting the hall."""
    if viewer and (viewer in tournament.arbiters or tournament.entrant_of(viewer)):
        return bool(tournament.settings.class_id) or not membership.confined_to(viewer.id)
    return may_see(tournament.row, tournament.organiser, viewer, membership)


def is_official(tournament: Tournament, person: Person, membership: Membership) -> bool:
    """Its organiser and its arbiters are, and so is any teacher of the class whose own it is."""
    appointed = person is tournament.organiser or person in tournament.arbiters
    return appointed or tournament.settings.class_id in membership.taught_by(person.id)


def may_manage(tournament: Tournament, person: Person, membership: Membership) -> bool:
    return is_official(tournament, person, membership) or person.account.role in tournament.overruled_by()


def unknown_tournament() -> Refused:
    return Refused.because("not_found", "unknown_tournament")


class TournamentRegistry:
    def __init__(self, context: Context, people: People, arbiter: Arbiter, slow_arbiter: Arbiter) -> None:
        self._arbiter = arbiter
        self._slow_arbiter = slow_arbiter
        self._context = context
        self._people = people
        self.held: dict[str, Tournament] = {}
        self._by_person: dict[int, dict[str, Tournament]] = {}
        self._used_at: dict[str, Millis] = {}

    def unfinished(self) -> list[Tournament]:
        return [each for each in self.held.values() if not each.over]

    def of(self, person: Person) -> list[Tournament]:
        """Those that this person organises, is an arbiter of, or has ever entered."""
        return list(self._by_person.get(person.id, {}).values())

    def new(self, organiser: Person, settings: TournamentSettings, entrants: int = 0) -> Tournament:
        """Refuses if it would have no room for so many entrants."""
        self._require_room(organiser)
        context, code = self._context, self._free_code()
        row = TournamentRow(context.unguessable(12), organiser.id, code, context.calendar(), settings)
        tournament = self._built(StoredTournament(row), {organiser.id: organiser})
        most = tournament.format.size_limit()
        if entrants > (limit := min(most, tournament.format.most_entrants() or most)):
            raise Refused.because("forbidden", "tournament_full", limit=limit)
        self._add(tournament)
        tournament.change()
        return tournament

    def reopen(self, tournament: Tournament) -> None:
        self._require_room(tournament.organiser)
        tournament.change(status="running", ended_at=None, final=None, code=self._free_code(tournament.row.code))
        # A member who has connected since the end has not been shown it.
        tournament.changed_boards.update(tournament.boards)

    def hold(self, stored: StoredTournament, people: dict[int, Person]) -> Tournament:
        self._add(tournament := self._built(stored, people))
        return tournament

    def _built(self, stored: StoredTournament, people: dict[int, Person]) -> Tournament:
        tournament = Tournament(stored, people, self._context.outbox)
        format, arbiter = FORMATS[tournament.settings.format], self._arbiter
        if tournament.settings.setup.days and format.slow_format:
            format, arbiter = format.slow_format, self._slow_arbiter
        tournament.format = format(tournament, arbiter, self._context)
        return tournament

    def _add(self, tournament: Tournament) -> None:
        self.held[tournament.id] = tournament
        for person in tournament.organiser, *tournament.arbiters, *tournament.people.values():
            self.add_member(tournament, person)

    def add_member(self, tournament: Tournament, person: Person) -> None:
        self._by_person.setdefault(person.id, {})[tournament.id] = tournament

    def remove_member(self, tournament: Tournament, person: Person) -> None:
        del self._by_person[person.id][tournament.id]
        if not self._by_person[person.id]:
            del self._by_person[person.id]

    def get(self, id: str | None, viewer: Person | None, now: Millis) -> Tournament:
        if id and id not in self.held and (stored := self._context.read(TournamentWithId(id))):
            self.hold(stored, self._people.fetch(stored.user_ids))
        tournament = self.held.get(id or "")
        if tournament is None:
            raise unknown_tournament()
        self.keep(tournament, now)
        if not may_follow(tournament, viewer, self._context.membership):
            raise unknown_tournament()
        return tournament

    def managed(self, id: str | None, person: Person, now: Millis) -> Tournament:
        """Refuses unless this person may run it."""
        tournament = self.get(id, person, now)
        if not may_manage(tournament, person, self._context.membership):
            raise Refused.because("forbidden", "organiser_only")
        return tournament

    def id_under(self, code: str, viewer: Person) -> str:
        """The code of a class's tournament is no code to anyone outside the class."""
        for tournament in self.unfinished():
            hidden = tournament.settings.class_id and not may_follow(tournament, viewer, self._context.membership)
            if tournament.row.code == "".join(code.split()) and not hidden:
                return tournament.id
        raise Refused.because("not_found", "unknown_code", "tournament")

    def keep(self, tournament: Tournament, now: Millis) -> None:
        """A finished one stays until no read from before its last change can still be under way."""
        if tournament.over:
            self._used_at[tournament.id] = now
            self._release(tournament, now)

    def require_room_to_enter(self, person: Person) -> None:
        limit = self._context.policy.entries_per_person
        entrants = (each.entrant_of(person) for each in self.of(person) if not each.over)
        if sum(entrant.stays for entrant in entrants if entrant) >= limit:
            raise Refused.because("busy", "too_many_entries", limit=limit)

    def _require_room(self, organiser: Person) -> None:
        limit = self._context.policy.tournaments_per_person
        if sum(each.organiser is organiser and not each.over for each in self.of(organiser)) >= limit:
            raise Refused.because("busy", "too_many_tournaments", limit=limit)

    def _free_code(self, code: str | None = None) -> str:
        taken = {each.row.code for each in self.unfinished()}
        while code is None or code in taken:
            code = str(self._context.rng.choice(_CODES))
        return code

    def _release(self, tournament: Tournament, now: Millis) -> None:
        if not tournament.over:
            return
        due = (now if tournament.followers else self._used_at[tournament.id]) + LINGER_MS
        if now < due:
            self._context.timers.no_later_than(due, (self, tournament), partial(self._release, tournament))
            return
        del self.held[tournament.id], self._used_at[tournament.id]
        for person in {tournament.organiser, *tournament.arbiters, *tournament.people.values()}:
            self.remove_member(tournament, person)
