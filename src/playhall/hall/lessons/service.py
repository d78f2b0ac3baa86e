"""The parts that run lessons, wired together."""

from playhall.hall.classes.registry import Classes
from playhall.hall.core.context import Context
from playhall.hall.core.handlers import handlers_of
from playhall.hall.lessons.boards import ClassBoards
from playhall.hall.lessons.controls import LessonControls
from playhall.hall.lessons.lessons import Lessons
from playhall.hall.lessons.pairing import Pairing
from playhall.hall.lessons.wall import Walls
from playhall.hall.matches.referee import Referee
from playhall.hall.matches.tables import Tables
from playhall.hall.people.registry import People
from playhall.hall.tournaments.for_classes import ClassTournaments


class LessonService:
    def __init__(
        self,
        context: Context,
        people: People,
        classes: Classes,
        referee: Referee,
        tables: Tables,
        tournaments: ClassTournaments,
    ) -> None:
        boards = ClassBoards(people, referee)
        lessons = Lessons(context, classes, referee, boards)
        pairing = Pairing(context, people, classes, tables, boards, lessons)
        walls = Walls(context, people, boards, lessons)
        self.restore = lessons.restore
        self.registry, self.walls = lessons, walls
        self.handlers = handlers_of([pairing, LessonControls(classes, referee, tables, tournaments, boards, lessons)])

        pairing.apart_changed.listen(walls.apart_changed, tournaments.apart_changed)
        tournaments.attended.listen(lessons.attend)
        lessons.paused.listen(tournaments.paused)
        lessons.resumed.listen(tournaments.resumed)
        lessons.ended.listen(classes.lesson_ended, walls.lesson_ended, tournaments.lesson_ended)
