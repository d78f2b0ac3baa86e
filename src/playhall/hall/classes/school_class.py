"""A class in memory."""

from __future__ import annotations

from typing import TYPE_CHECKING

from playhall.hall.storage.classes import ClassRow, PupilRow
from playhall.protocol import Refused, User, events
from playhall.protocol.values import Pupil

if TYPE_CHECKING:
    from playhall.hall.people.person import Person, Session


def pupil_label(id: int) -> str:
    """The name of a pupil's account. It tells nothing, and nobody can choose a name that ends in a number like this."""
    return f"Pupil #{id}"


def pupil_user(id: int) -> User:
    return User(id, pupil_label(id), pupil=True)


class SchoolClass:
    def __init__(self, row: ClassRow, teachers: dict[int, Person], pupils: list[PupilRow]) -> None:
        self.id = row.id
        self.row = row
        self.teachers = teachers
        self.pupils = {pupil.user_id: pupil for pupil in pupils}
        self.followers: dict[int, Session] = {}
        """By connection: those of its teachers who have asked, and every one of its pupils'."""
        self.deleted = False

    @property
    def teacher_users(self) -> list[User]:
        return [self.teachers[id].user for id in sorted(self.teachers)]

    def is_taught_by(self, user_id: int) -> bool:
        """Someone who is banned, or is no longer a teacher, stays on the list and has no rights."""
        teacher = self.teachers.get(user_id)
        return teacher is not None and teacher.may_teach

    def has_teacher_besides(self, person: Person) -> bool:
        return any(self.is_taught_by(id) for id in self.teachers if id != person.id)

    def chosen(self, user_ids: list[int] | None) -> list[PupilRow]:
        """These pupils, once each, or else all. Refuses anyone who is not in the class."""
        if user_ids is None:
            return list(self.pupils.values())
        if not self.pupils.keys() >= set(user_ids):
            raise Refused.because("not_found", "unknown_pupil")
        return [self.pupils[id] for id in dict.fromkeys(user_ids)]

    def event(self) -> events.Class:
        row = self.row
        pupils = [Pupil(pupil_user(id), self.pupils[id].name) for id in sorted(self.pupils)]
        return events.Class(row.id, row.name, self.teacher_users, pupils, row.games, row.meets_hall)
