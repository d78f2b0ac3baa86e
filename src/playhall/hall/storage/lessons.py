"""A class's lessons, as they are stored. Dates are in milliseconds since 1970."""

from msgspec import Struct


class LessonRow(Struct, frozen=True):
    id: str
    class_id: str
    began_at: int
    active_at: int
    """When a teacher last did something in it."""
    paused_at: int | None = None
    ended_at: int | None = None


class LessonMatch(Struct, frozen=True):
    """A match that a pupil played during a lesson. It is written when it begins, and again when it ends.

    `players` are users' ids by seat, or minus a computer's level. `points` are each seat's, if it has a result.
    """

    lesson_id: str
    match_id: str
    game: str
    began_at: int
    players: tuple[int, ...]
    points: tuple[float, ...] | None = None


class KeptApart(Struct, frozen=True):
    """Two pupils who are never paired, the lower id first."""

    class_id: str
    first: int
    second: int


class DropKeptApart(Struct, frozen=True):
    pair: KeptApart


class DropLesson(Struct, frozen=True):
    """For one in which nothing was played."""

    id: str


LessonWrite = LessonRow | LessonMatch | KeptApart | DropKeptApart | DropLesson
