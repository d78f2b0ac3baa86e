"""The commands and replies of homework. The event `homework_changed` is in `events`."""

from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from playhall.protocol.classes import ClassCommand
from playhall.protocol.replies import Ok

MOST_PUZZLES = 30

_Id = Annotated[str, Meta(max_length=200)]
_Moment = Annotated[datetime, Meta(tz=True)]


class ProposePuzzles(ClassCommand, tag="propose_puzzles"):
    """Sets nothing. With `own` it gives all that the sender has made of this game, and ignores the rest."""

    game: _Id
    count: Annotated[int, Meta(ge=1, le=MOST_PUZZLES)] = 5
    difficulty: Literal["easy", "medium", "hard"] = "easy"
    theme: _Id | None = None
    own: bool = False


class SetHomework(ClassCommand, tag="set_homework"):
    """Either `puzzles` or a `study`."""

    due_at: _Moment
    puzzles: tuple[_Id, ...] = ()
    study: _Id | None = None


class ChangeHomework(ClassCommand, tag="change_homework"):
    homework: _Id
    due_at: _Moment


class DeleteHomework(ClassCommand, tag="delete_homework"):
    homework: _Id


class Homework(ClassCommand, tag="homework"):
    """For a class's pupils and its teachers."""


AnyHomeworkCommand = ProposePuzzles | SetHomework | ChangeHomework | DeleteHomework | Homework


class ProposedPuzzle(Struct, frozen=True):
    """`moves` is how many the solver must find."""

    puzzle: str
    seat: int
    view: dict[str, Any]
    moves: int


class ProposedPuzzles(Ok, tag="ok"):
    puzzles: list[ProposedPuzzle]


class HomeworkSet(Ok, tag="ok"):
    homework: str


class Assignment(Struct, frozen=True):
    """Puzzles of a `game`, or the chapters of a `study` called `name`. `items` are those that can still be opened."""

    homework: str
    due_at: datetime
    game: str | None
    study: str | None
    name: str | None
    items: list[str]


class ListedAssignment(Assignment, frozen=True):
    """Only a pupil's has the items that are `left`. A teacher's is `late` once it is due."""

    late: bool
    left: list[str] | None


class ListedHomework(Ok, tag="ok"):
    """In the order in which it is due."""

    homework: list[ListedAssignment]
