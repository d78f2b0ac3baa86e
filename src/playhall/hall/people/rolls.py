"""Keeps `Membership` in step with the classes."""

from collections.abc import Iterable

from msgspec.structs import replace

from playhall.hall.classes.school_class import SchoolClass
from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.signal import Signal
from playhall.hall.people.membership import Roll
from playhall.hall.people.person import Person
from playhall.hall.people.registry import People
from playhall.hall.storage.classes import ClassRow
from playhall.hall.storage.read_requests import ClassRolls


class Rolls:
    def __init__(self, context: Context, people: People) -> None:
        self._membership = context.membership
        self._people = people
        self.changed: Signal[[Millis]] = Signal()
        self.pupil_affected: Signal[[Person, Millis]] = Signal()
        """For each pupil in memory whose class now has other people or other rules."""
        stored = context.read(ClassRolls())
        self._listed = {row.id: frozenset(teachers) for row, teachers, _ in stored}
        """By class: its list of teachers, which may have some who have lost the right to teach. A roll has none."""
        found = people.fetch({id for teachers in self._listed.values() for id in teachers})
        for row, teachers, pupils in stored:
            self._membership.put(row.id, _roll(row, (found[id] for id in teachers if id in found), pupils))

    def class_changed(self, school_class: SchoolClass, now: Millis) -> None:
        self._listed[school_class.id] = frozenset(school_class.teachers)
        self._put(school_class.id, _roll(school_class.row, school_class.teachers.values(), school_class.pupils), now)

    def rights_changed(self, person: Person, now: Millis) -> None:
        for id in [id for id, listed in self._listed.items() if person.id in listed]:
            roll = self._membership.roll(id)
            teachers = roll.teachers | {person.id} if person.may_teach else roll.teachers - {person.id}
            self._put(id, replace(roll, teachers=teachers), now)

    def pupil_left(self, old: SchoolClass, pupil: Person, now: Millis) -> None:
        """One who has moved goes on the new roll first, so that they are never on none."""
        if pupil.school_class:
            self.class_changed(pupil.school_class, now)

    def class_deleted(self, school_class: SchoolClass, now: Millis) -> None:
        self._listed.pop(school_class.id, None)
        self._membership.drop(school_class.id)
        self.changed(now)

    def _put(self, class_id: str, roll: Roll, now: Millis) -> None:
        if roll != self._membership.roll(class_id):
            self._membership.put(class_id, roll)
            for pupil in filter(None, map(self._people.get, sorted(roll.pupils))):
                self.pupil_affected(pupil, now)
            self.changed(now)


def _roll(row: ClassRow, teachers: Iterable[Person], pupils: Iterable[int]) -> Roll:
    return Roll(frozenset(each.id for each in teachers if each.may_teach), frozenset(pupils), row.games, row.meets_hall)
