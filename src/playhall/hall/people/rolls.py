"""Keeps `Membership` in step with the classes."""

from collections.abc import Iterable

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
        for row, teachers, pupils in context.read(ClassRolls()):
            self._membership.put(row.id, _roll(row, teachers, pupils))

    def class_changed(self, school_class: SchoolClass, now: Millis) -> None:
        roll = _roll(school_class.row, school_class.teachers, school_class.pupils)
        if roll != self._membership.roll(school_class.id):
            self._membership.put(school_class.id, roll)
            for pupil in filter(None, map(self._people.get, school_class.pupils)):
                self.pupil_affected(pupil, now)
            self.changed(now)

    def pupil_left(self, old: SchoolClass, pupil: Person, now: Millis) -> None:
        """One who has moved goes on the new roll first, so that they are never on none."""
        if pupil.school_class:
            self.class_changed(pupil.school_class, now)

    def class_deleted(self, school_class: SchoolClass, now: Millis) -> None:
        self._membership.drop(school_class.id)
        self.changed(now)


def _roll(row: ClassRow, teachers: Iterable[int], pupils: Iterable[int]) -> Roll:
    return Roll(frozenset(teachers), frozenset(pupils), row.games, row.meets_hall)
