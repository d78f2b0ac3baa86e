"""The `lesson` event. The wall looks at the class once a second, so that a move does nothing for it."""

from dataclasses import dataclass, field
from functools import partial
from typing import Any

from msgspec.structs import replace

from playhall.hall.classes.kept_apart import kept_apart
from playhall.hall.classes.school_class import SchoolClass, pupil_user
from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.outbox import ReadingTask, Send, SendEach
from playhall.hall.lessons.boards import ClassBoards, classes_at
from playhall.hall.lessons.lessons import Lessons
from playhall.hall.matches.match import Match
from playhall.hall.matches.snapshots import state_event
from playhall.hall.people.person import Session
from playhall.hall.people.registry import People
from playhall.protocol import events
from playhall.protocol.lessons import Pair
from playhall.protocol.wall import Points, PupilStatus, WallBoard

INTERVAL_MS = 1_000
TOP = 5
"""The standings hold at most so many, and never more than half the class."""

_NO_VIEW: dict[str, Any] = {"text": ""}


@dataclass(slots=True)
class _Wall:
    school_class: SchoolClass
    apart: list[Pair] = field(default_factory=list)
    boards: dict[str, WallBoard] = field(default_factory=dict)
    """In the order in which they appeared. A finished one stays until one of its pupils begins another."""
    sent: events.Lesson | None = None
    """What every screen shows, if they all show the same. It has no clocks, whose running is no news."""


class Walls:
    def __init__(self, context: Context, people: People, boards: ClassBoards, lessons: Lessons) -> None:
        self._context = context
        self._people = people
        self._boards = boards
        self._lessons = lessons
        self._walls: dict[str, _Wall] = {}
        """By class, while a teacher follows it."""

    def followed(self, school_class: SchoolClass, session: Session, now: Millis) -> None:
        if school_class.is_taught_by(session.person.id):
            task = ReadingTask("A class's wall", partial(self._show, school_class, session.connection))
            self._context.outbox.deliveries.append(task)

    def apart_changed(self, school_class: SchoolClass, apart: list[Pair]) -> None:
        if wall := self._walls.get(school_class.id):
            wall.apart = apart

    def match_ended(self, match: Match, now: Millis) -> None:
        """The end reveals a match's secrets, which other boards may share. So the wall keeps the view that it had."""
        for school_class in classes_at(match) if self._walls else ():
            if (wall := self._walls.get(school_class.id)) and match.sheet.started_at is not None:
                board, before = _board(match, now), wall.boards.get(match.id)
                if match.game.has_secrets:
                    board = replace(board, view=before.view if before else _NO_VIEW)
                wall.boards[match.id] = board

    def lesson_ended(self, school_class: SchoolClass, now: Millis) -> None:
        if wall := self._walls.get(school_class.id):
            wall.boards.clear()

    def _show(self, school_class: SchoolClass, connection: int, now: Millis) -> None:
        apart = kept_apart(self._context, school_class)
        if connection not in _teachers_following(school_class):
            return
        wall = self._walls.setdefault(school_class.id, _Wall(school_class))
        wall.apart = apart
        event = self._event(wall, now)
        self._context.outbox.deliveries.append(Send(connection, event))
        shown, alone = _without_clocks(event), len(_teachers_following(school_class)) == 1
        wall.sent = shown if alone or wall.sent == shown else None
        self._look_later(wall, now)

    def _look_later(self, wall: _Wall, now: Millis) -> None:
        self._context.timers.no_later_than(now + INTERVAL_MS, (self, wall.school_class.id), partial(self._look, wall))

    def _look(self, wall: _Wall, now: Millis) -> None:
        connections = _teachers_following(wall.school_class)
        if not connections:
            del self._walls[wall.school_class.id]
            return
        self._look_later(wall, now)
        event = self._event(wall, now)
        if (news := _without_clocks(event)) != wall.sent:
            wall.sent = news
            self._context.outbox.deliveries.append(SendEach(connections, event))

    def _event(self, wall: _Wall, now: Millis) -> events.Lesson:
        school_class = wall.school_class
        row, pupils = self._context.lessons.get(school_class.id), school_class.pupils
        self._update_boards(wall, now)
        return events.Lesson(
            class_=school_class.id,
            lesson=row.id if row else None,
            paused=self._context.is_paused(school_class.id),
            pupils=[self._status(id) for id in sorted(pupils)],
            boards=list(wall.boards.values()),
            apart=[(first, second) for first, second in wall.apart if first in pupils and second in pupils],
            top=self._top(school_class),
        )

    def _update_boards(self, wall: _Wall, now: Millis) -> None:
        live = {match.id: _board(match, now) for match in self._boards.in_play(wall.school_class)}
        seated = {id for board in live.values() for id in _players(board)}
        for id, board in reversed(list(wall.boards.items())):
            if id not in live:
                own = _players(board) & wall.school_class.pupils.keys()
                if board.status != "over" or not own or own & seated:
                    del wall.boards[id]
                seated |= own
        wall.boards |= live

    def _status(self, id: int) -> PupilStatus:
        person = self._people.get(id)
        here, match = bool(person and person.sessions), self._boards.match_of(person) if person else None
        return PupilStatus(pupil_user(id), here, match.id if match else None, here and match is None)

    def _top(self, school_class: SchoolClass) -> list[Points]:
        lesson = self._lessons.of(school_class)
        points = lesson.points if lesson else {}
        ranked = sorted((-each, id) for id, each in points.items() if each and id in school_class.pupils)
        return [Points(pupil_user(id), -each) for each, id in ranked[: min(TOP, len(school_class.pupils) // 2)]]


def _teachers_following(school_class: SchoolClass) -> list[int]:
    return [id for id, session in school_class.followers.items() if school_class.is_taught_by(session.person.id)]


def _players(board: WallBoard) -> set[int]:
    return {user.id for user in board.players if user}


def _board(match: Match, now: Millis) -> WallBoard:
    state = state_event(match, None, 0, now)
    return WallBoard(
        match=match.id,
        game=match.sheet.setup.game,
        players=match.users(),
        status=state.status,
        to_move=state.to_move,
        ply=state.ply,
        view=state.view,
        clocks=state.clocks,
        running=state.running,
        outcome=state.outcome,
    )


def _without_clocks(event: events.Lesson) -> events.Lesson:
    return replace(event, boards=[replace(board, clocks=None) for board in event.boards])
