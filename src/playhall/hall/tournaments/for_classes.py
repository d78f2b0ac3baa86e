"""A class's own tournaments, which follow its pupils and its lessons."""

from playhall.hall.classes.kept_apart import kept_apart
from playhall.hall.classes.registry import Classes
from playhall.hall.classes.school_class import SchoolClass
from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.signal import Signal
from playhall.hall.matches.match import Match
from playhall.hall.people.person import Person
from playhall.hall.people.registry import People
from playhall.hall.storage.read_requests import PairsKeptApart
from playhall.hall.storage.tournaments import TournamentSettings
from playhall.hall.tournaments.director import Director
from playhall.hall.tournaments.registry import TournamentRegistry
from playhall.hall.tournaments.tournament import Tournament
from playhall.protocol import Refused
from playhall.protocol.lessons import Pair


class ClassTournaments:
    def __init__(
        self, context: Context, people: People, classes: Classes, registry: TournamentRegistry, director: Director
    ) -> None:
        self._context = context
        self._people = people
        self._classes = classes
        self._registry = registry
        self._director = director
        self.attended: Signal[[SchoolClass, Millis]] = Signal()
        """A teacher has made or run one of the class's tournaments, which is part of a lesson."""

    def create(self, teacher: Person, settings: TournamentSettings, now: Millis) -> Tournament:
        """With all the pupils entered. Those who are not here are absent until they come."""
        school_class = self._classes.taught(settings.class_id or "", teacher)
        pupils = self._people.fetch(school_class.pupils)
        apart = kept_apart(self._context, school_class)
        tournament = self._registry.new(teacher, settings, len(pupils))
        tournament.apart = tuple(apart)
        for _, pupil in sorted(pupils.items()):
            self._registry.add_member(tournament, pupil)
            entrant = tournament.add_entrant(pupil)
            if not (pupil.sessions or settings.real_boards):
                tournament.change_entrant(entrant, status="absent")
        self._director.broadcast.show([each for pupil in pupils.values() for each in pupil.sessions], tournament, now)
        self.attend(tournament, now)
        return tournament

    def restore(self, tournament: Tournament) -> None:
        if class_id := tournament.settings.class_id:
            tournament.apart = tuple((each.first, each.second) for each in self._context.read(PairsKeptApart(class_id)))

    def apart_changed(self, school_class: SchoolClass, apart: list[Pair]) -> None:
        for tournament in self._of(school_class):
            tournament.apart = tuple(apart)

    def attend(self, tournament: Tournament, now: Millis) -> None:
        school_class = self._classes.in_memory(tournament.settings.class_id)
        if school_class and _is_played_in_lessons(tournament):
            self.attended(school_class, now)

    def restart(self, school_class: SchoolClass, match: Match, now: Millis) -> None:
        tournament = self._registry.held.get(match.sheet.opened.tournament or "")
        board = tournament.board_in_play(match.id) if tournament else None
        if tournament is None or board is None or tournament.settings.class_id != school_class.id:
            raise Refused.because("forbidden", "tournament_match")
        tournament.format.arbiter.reopen(tournament, board, now)
        self._director.changed(tournament, now)

    def paused(self, school_class: SchoolClass, now: Millis) -> None:
        for tournament in self._of(school_class):
            tournament.format.pacing.class_paused(now)
            self._director.changed(tournament, now)

    def resumed(self, school_class: SchoolClass, now: Millis) -> None:
        """Every wait begins again, as after a restart."""
        for tournament in self._of(school_class):
            if tournament.row.status == "running":
                tournament.next_pairing_at = None
                for board in tournament.numbered(tournament.waits):
                    tournament.wait_for(board, now + tournament.settings.first_move_ms)
                self._director.changed(tournament, now)

    def lesson_ended(self, school_class: SchoolClass, now: Millis) -> None:
        """Its rounds must not go on in an empty room."""
        for tournament in self._of(school_class):
            if tournament.row.status == "running" and _is_played_in_lessons(tournament):
                if tournament.index.undecided or not tournament.format.pacing.advance(now):
                    self._director.pause(tournament, now)
                else:
                    self._director.finish(tournament, now)
                self._director.changed(tournament, now)

    def pupil_left(self, school_class: SchoolClass, pupil: Person, now: Millis) -> None:
        for tournament in self._of(school_class):
            if (entrant := tournament.entrant_of(pupil)) and entrant.stays:
                self._director.withdraw(tournament, entrant, "withdrawn", now)

    def class_deleted(self, school_class: SchoolClass, now: Millis) -> None:
        for tournament in self._of(school_class):
            self._director.finish(tournament, now)
            self._director.changed(tournament, now)

    def _of(self, school_class: SchoolClass) -> list[Tournament]:
        return [each for each in self._registry.unfinished() if each.settings.class_id == school_class.id]


def _is_played_in_lessons(tournament: Tournament) -> bool:
    """A league is played whenever its pairs choose."""
    return not (tournament.over or tournament.format.traits.deadlines or tournament.settings.setup.days)
