"""A class and its pupils as they are stored."""

from msgspec import Struct


class ClassRow(Struct, frozen=True):
    id: str
    name: str
    created_at: int
    games: tuple[str, ...] | None = None
    """The only games that its pupils see. None for all."""
    meets_hall: bool = False
    """Whether its pupils may meet people outside the class."""
    lesson_ended_at: int | None = None
    """The end of its latest lesson, after which the sign-ins from before it do not last long."""


class ClassTeacher(Struct, frozen=True):
    class_id: str
    user_id: int


class DropClassTeacher(Struct, frozen=True):
    class_id: str
    user_id: int


class PupilRow(Struct, frozen=True):
    """The only place that holds a pupil's real name. `card` is the digest of their card's code."""

    user_id: int
    class_id: str
    name: str
    card: str
    joined_at: int = 0

    def __repr__(self) -> str:
        return f"PupilRow(user_id={self.user_id}, class_id={self.class_id!r})"


class DropClass(Struct, frozen=True):
    """Its pupils have been erased."""

    class_id: str


class ReassignMatches(Struct, frozen=True):
    """One user takes another's seat in every finished match, except those in which both played."""

    from_id: int
    to_id: int


ClassWrite = ReassignMatches | ClassRow | ClassTeacher | DropClassTeacher | PupilRow | DropClass
