"""The teacher's buttons during a lesson."""

from playhall.hall.classes.registry import Classes
from playhall.hall.classes.school_class import SchoolClass
from playhall.hall.core.clock import Millis
from playhall.hall.core.handlers import handles
from playhall.hall.lessons.boards import ClassBoards, classes_at, has_outsider
from playhall.hall.lessons.lessons import Lessons
from playhall.hall.matches.match import Match
from playhall.hall.matches.referee import Referee
from playhall.hall.matches.tables import Tables
from playhall.hall.people.person import Session
from playhall.hall.tournaments.for_classes import ClassTournaments
from playhall.protocol import Refused
from playhall.protocol.lessons import RunLesson


class LessonControls:
    def __init__(
        self,
        classes: Classes,
        referee: Referee,
        tables: Tables,
        tournaments: ClassTournaments,
        boards: ClassBoards,
        lessons: Lessons,
    ) -> None:
        self._classes = classes
        self._referee = referee
        self._tables = tables
        self._tournaments = tournaments
        self._boards = boards
        self._lessons = lessons

    @handles(RunLesson)
    def run(self, session: Session, command: RunLesson, now: Millis) -> None:
        """Each action but `restart_match` does nothing the second time."""
        school_class, lessons = self._classes.taught(command.class_, session.person), self._lessons
        lesson = lessons.of(school_class)
        match command.action:
            case "begin":
                lessons.attend(school_class, now)
            case "pause":
                lessons.attend(school_class, now)
                lessons.set_paused(school_class, True, now)
            case "resume" if lesson:
                lessons.set_paused(school_class, False, now)
            case "end" if lesson:
                lessons.end(lesson, now)
            case "time_up":
                for match in self._boards.in_play(school_class):
                    lessons.call_time(school_class, match, now)
            case "end_match":
                if (match := self._match(school_class, command.match)).sheet.status == "playing":
                    lessons.call_time(school_class, match, now)
            case "restart_match":
                self._restart(school_class, self._match(school_class, command.match), now)
        if lesson and command.action != "end":
            lessons.attend(school_class, now)

    def _match(self, school_class: SchoolClass, id: str | None) -> Match:
        match = self._referee.get(id or "")
        if school_class not in classes_at(match) or match.sheet.started_at is None:
            raise Refused.because("not_found", "unknown_match")
        return match

    def _restart(self, school_class: SchoolClass, match: Match, now: Millis) -> None:
        if has_outsider(match, school_class):
            raise Refused.because("forbidden", "outside_class")
        if match.sheet.opened.tournament:
            self._tournaments.restart(school_class, match, now)
            return
        for person in match.people.values():
            if not self._boards.is_free(person, besides=match):
                raise Refused.because("busy", "still_playing", user=person.id)
        if match.sheet.status == "playing":
            self._referee.end(match, "aborted", now)
        self._tables.summon(match.sheet.setup, match.seating(), now)
