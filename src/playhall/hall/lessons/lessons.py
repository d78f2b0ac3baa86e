"""The lessons that are on: their beginning, their pauses, their results and their end."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from msgspec.structs import replace

from playhall.hall.classes.registry import Classes
from playhall.hall.classes.school_class import SchoolClass
from playhall.hall.core.clock import Millis, millis
from playhall.hall.core.context import Context
from playhall.hall.core.outbox import Send, SendEach
from playhall.hall.core.signal import Signal
from playhall.hall.lessons.boards import ClassBoards, classes_at, has_outsider
from playhall.hall.matches.match import Match
from playhall.hall.matches.referee import Referee
from playhall.hall.people.person import Person, Session
from playhall.hall.ratings.scoring import is_a_draw
from playhall.hall.storage.lessons import DropLesson, LessonMatch, LessonRow
from playhall.hall.storage.read_requests import MatchesOfLesson, UnfinishedLessons
from playhall.protocol.events import ClassPaused

LONGEST_PAUSE_MS = 30 * 60_000
LONGEST_UNATTENDED_MS = 2 * 3_600_000
"""A lesson ends this long after a teacher last did something in it."""


@dataclass(slots=True, eq=False)
class Lesson:
    """Its row is in `Context.lessons`. It keeps its class in memory."""

    school_class: SchoolClass
    ends: Millis = 0
    resumes: Millis | None = None
    has_matches: bool = False
    points: defaultdict[int, float] = field(default_factory=lambda: defaultdict(float))
    """By player."""

    def count(self, row: LessonMatch) -> None:
        self.has_matches = True
        for player, points in zip(row.players, row.points or (), strict=False):
            self.points[player] += points


class Lessons:
    def __init__(self, context: Context, classes: Classes, referee: Referee, boards: ClassBoards) -> None:
        self._context = context
        self._classes = classes
        self._referee = referee
        self._boards = boards
        self._rows = context.lessons
        self._on: dict[str, Lesson] = {}
        """By class."""
        self.paused: Signal[[SchoolClass, Millis]] = Signal()
        self.resumed: Signal[[SchoolClass, Millis]] = Signal()
        self.ended: Signal[[SchoolClass, Millis]] = Signal()
        """A class's lesson is over, and so are its matches."""

    def of(self, school_class: SchoolClass) -> Lesson | None:
        return self._on.get(school_class.id)

    def restore(self, now: Millis) -> None:
        """Once the matches are back. The time that the hall was down counts, but everyone has a grace to return."""
        context = self._context

        def due(since: int, length: Millis) -> Millis:
            return now + max(millis(context.policy.grace), min(length, since + length - context.calendar()))

        for row in context.read(UnfinishedLessons()):
            if school_class := self._classes.get(row.class_id):
                self._rows[row.class_id] = row
                lesson = self._on[row.class_id] = Lesson(school_class, due(row.active_at, LONGEST_UNATTENDED_MS))
                lesson.resumes = None if row.paused_at is None else due(row.paused_at, LONGEST_PAUSE_MS)
                for played in context.read(MatchesOfLesson(row.id)):
                    lesson.count(played)
                self._set_timer(lesson)

    def attend(self, school_class: SchoolClass, now: Millis) -> None:
        """A teacher is doing something, which begins a lesson or puts off its end."""
        id, today = school_class.id, self._context.calendar()
        begins = id not in self._on
        if begins:
            self._on[id], self._rows[id] = Lesson(school_class), LessonRow(self._context.unguessable(12), id, today, 0)
        lesson = self._on[id]
        lesson.ends = now + LONGEST_UNATTENDED_MS
        self._change(school_class, active_at=today)
        self._set_timer(lesson)
        for match in self._boards.in_play(school_class) if begins else ():
            self._note(lesson, match)

    def set_paused(self, school_class: SchoolClass, paused: bool, now: Millis) -> None:
        """For a class whose lesson is on."""
        lesson, was_paused = self._on[school_class.id], self._context.is_paused(school_class.id)
        lesson.resumes = now + LONGEST_PAUSE_MS if paused else None
        self._change(school_class, paused_at=self._context.calendar() if paused else None)
        self._set_timer(lesson)
        if paused == was_paused:
            return
        self._context.outbox.deliveries.append(
            SendEach(list(school_class.followers), ClassPaused(school_class.id, paused))
        )
        for match in self._boards.in_play(school_class):
            self._follow_pause(match, now)
        if paused:
            self.paused(school_class, now)
        else:
            self.resumed(school_class, now)

    def call_time(self, school_class: SchoolClass, match: Match, now: Millis) -> None:
        """Someone from outside the class neither wins nor loses by its teacher's word."""
        if has_outsider(match, school_class):
            self._referee.end(match, "aborted", now)
        else:
            self._referee.end_by_score(match, now)

    def end(self, lesson: Lesson, now: Millis) -> None:
        school_class = lesson.school_class
        for match in self._boards.in_play(school_class):
            if match.sheet.opened.lesson:
                self.call_time(school_class, match, now)
        self.set_paused(school_class, False, now)
        self._change(school_class, ended_at=self._context.calendar())
        del self._on[school_class.id]
        row = self._rows.pop(school_class.id)
        if not lesson.has_matches:
            self._context.outbox.writes.append(DropLesson(row.id))
        self.ended(school_class, now)

    def match_seated(self, match: Match, now: Millis) -> None:
        if self._on and match.sheet.status == "playing":
            self._note_in_each_lesson(match)
            self._follow_pause(match, now)

    def match_ended(self, match: Match, now: Millis) -> None:
        if self._on and match.sheet.started_at is not None:
            self._note_in_each_lesson(match)

    def followed(self, school_class: SchoolClass, session: Session, now: Millis) -> None:
        if self._context.is_paused(school_class.id):
            self._context.outbox.deliveries.append(Send(session.connection, ClassPaused(school_class.id, True)))

    def pupil_left(self, school_class: SchoolClass, pupil: Person, now: Millis) -> None:
        if self._context.is_paused(school_class.id) and not self._context.is_paused(pupil.account.pupil_of):
            connections = [session.connection for session in pupil.sessions]
            self._context.outbox.deliveries.append(SendEach(connections, ClassPaused(school_class.id, False)))
        for match in self._referee.unfinished(pupil):
            self._follow_pause(match, now)

    def class_deleted(self, school_class: SchoolClass, now: Millis) -> None:
        if lesson := self.of(school_class):
            self.end(lesson, now)

    def _follow_pause(self, match: Match, now: Millis) -> None:
        self._referee.set_paused(match, any(self._context.is_paused(each.id) for each in classes_at(match)), now)

    def _note_in_each_lesson(self, match: Match) -> None:
        for lesson in filter(None, map(self.of, classes_at(match))):
            self._note(lesson, match)

    def _note(self, lesson: Lesson, match: Match) -> None:
        sheet, id = match.sheet, self._rows[lesson.school_class.id].id
        players = tuple(player or 0 for player in sheet.players)
        row = LessonMatch(id, match.id, sheet.setup.game, sheet.started_at or 0, players, _points(match))
        self._context.outbox.writes.append(row)
        lesson.count(row)

    def _change(self, school_class: SchoolClass, **changes: Any) -> None:
        row = self._rows[school_class.id] = replace(self._rows[school_class.id], **changes)
        self._context.outbox.writes.append(row)

    def _set_timer(self, lesson: Lesson) -> None:
        id = lesson.school_class.id
        self._context.timers.no_later_than(lesson.resumes or lesson.ends, (self, id), partial(self._on_timer, id))

    def _on_timer(self, class_id: str, now: Millis) -> None:
        if (lesson := self._on.get(class_id)) is None:
            return
        if now >= lesson.ends:
            self.end(lesson, now)
        elif lesson.resumes is not None and now >= lesson.resumes:
            self.set_paused(lesson.school_class, False, now)
        else:
            self._set_timer(lesson)


def _points(match: Match) -> tuple[float, ...] | None:
    ended, seats = match.sheet.ended, range(match.sheet.setup.seats)
    if ended and ended.winners:
        return tuple((seat in ended.winners) / len(ended.winners) for seat in seats)
    return tuple(0.5 for _ in seats) if ended and is_a_draw(match, ended.reason) else None
