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
    """Draws puzzles for homework, preferring those that the class has not had. It sets nothing."""

    game: _Id
    count: Annotated[int, Meta(ge=1, le=MOST_PUZZLES)] = 5
    difficulty: Literal["easy", "medium", "hard"] = "easy"
    """Each is a third of the game's shipped puzzles, by their first rating."""
    theme: _Id | None = None
    own: bool = False
    """Whether to give all that the sender has made of this game, and ignore the other choices."""


class SetHomework(ClassCommand, tag="set_homework"):
    """Sets either `puzzles` of one game or a `study` as homework."""

    due_at: _Moment
    """It is within the next 366 days."""
    puzzles: tuple[_Id, ...] = ()
    """Up to 30, each shipped or made by a teacher of the class."""
    study: _Id | None = None
    """One by a teacher of the class, which is shared with the class, by link or with everyone."""


class ChangeHomework(ClassCommand, tag="change_homework"):
    """Changes when homework is due. Lateness is always judged by the present date."""

    homework: _Id
    due_at: _Moment


class DeleteHomework(ClassCommand, tag="delete_homework"):
    """Deletes homework with its results."""

    homework: _Id


class Homework(ClassCommand, tag="homework"):
    """Lists all of a class's homework for a teacher, and for a pupil what they owe."""


AnyHomeworkCommand = ProposePuzzles | SetHomework | ChangeHomework | DeleteHomework | Homework


class ProposedPuzzle(Struct, frozen=True):
    """A puzzle that could be set. `moves` is how many the solver must find."""

    puzzle: str
    seat: int
    view: dict[str, Any]
    moves: int


class ProposedPuzzles(Ok, tag="ok"):
    """The puzzles that were drawn."""

    puzzles: list[ProposedPuzzle]


class HomeworkSet(Ok, tag="ok"):
    """The id of the new homework."""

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
    """A piece of homework: puzzles of a `game`, or the chapters of a `study` called `name`."""

    late: bool
    """A teacher's is late once it is due."""
    left: list[str] | None
    """The items that a pupil has still to do. It is None for a teacher."""


class ListedHomework(Ok, tag="ok"):
    """A class's homework, in the order in which it is due."""

    homework: list[ListedAssignment]
