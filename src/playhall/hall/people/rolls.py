"""Keeps `Membership` in step with the classes."""

from msgspec.structs import replace

from playhall.hall.classes.school_class import SchoolClass
from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.signal import Signal
from playhall.hall.people.membership import Roll
from playhall.hall.people.person import Person
from playhall.hall.people.registry import People
from playhall.hall.storage.read_requests import ClassRolls


class Rolls:
    def __init__(self, context: Context, people: People) -> None:
        self._membership = context.membership
        self._people = people
        self._listed: dict[str, frozenset[int]] = {}
        """Each class's list of teachers. Its roll leaves out those who are no longer teachers."""
        self.changed: Signal[[Millis]] = Signal()
        self.pupil_affected: Signal[[Person, Millis]] = Signal()
        """For each pupil in memory whose class now has other people or other rules."""
        for row, listed, teachers, pupils in context.read(ClassRolls()):
            self._listed[row.id] = frozenset(listed)
            self._membership.put(row.id, Roll(frozenset(teachers), frozenset(pupils), row.games, row.meets_hall))

    def class_changed(self, school_class: SchoolClass, now: Millis) -> None:
        row, self._listed[school_class.id] = school_class.row, frozenset(school_class.teachers)
        teachers = frozenset(id for id, person in school_class.teachers.items() if person.teacher)
        self._put(row.id, Roll(teachers, frozenset(school_class.pupils), row.games, row.meets_hall), now)

    def pupil_left(self, old: SchoolClass, pupil: Person, now: Millis) -> None:
        """One who has moved goes on the new roll first, so that they are never on none."""
        if pupil.school_class:
            self.class_changed(pupil.school_class, now)

    def class_deleted(self, school_class: SchoolClass, now: Millis) -> None:
        if self._listed.pop(school_class.id, None) is not None:
            self._membership.drop(school_class.id)
            self.changed(now)

    def teacher_changed(self, person: Person, now: Millis) -> None:
        for id in [id for id, listed in self._listed.items() if person.id in listed]:
            roll = self._membership.roll(id)
            teachers = roll.teachers | {person.id} if person.teacher else roll.teachers - {person.id}
            self._put(id, replace(roll, teachers=teachers), now)

    def _put(self, class_id: str, roll: Roll, now: Millis) -> None:
        unchanged = roll == self._membership.roll(class_id)
        self._membership.put(class_id, roll)
        if not unchanged:
            for pupil in filter(None, map(self._people.get, sorted(roll.pupils))):
                self.pupil_affected(pupil, now)
            self.changed(now)
