"""What becomes of a teacher's classes when the teacher goes. No class is left with nobody to look after it."""

from playhall.hall.classes.registry import Classes
from playhall.hall.classes.teaching import Teaching
from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.people.person import Person
from playhall.hall.people.registry import People
from playhall.protocol import Refused


class TeacherDepartures:
    """Each listener reads the store, so it must be the first to change anything."""

    def __init__(self, context: Context, people: People, classes: Classes, teaching: Teaching) -> None:
        self._context = context
        self._people = people
        self._classes = classes
        self._teaching = teaching

    def deleting_account(self, person: Person, now: Millis) -> None:
        taught = self._classes.listing(person) if person.registered else []
        for school_class in taught:
            if person.teacher and not school_class.has_teacher_besides(person):
                raise Refused.because("forbidden", "only_teacher", name=school_class.row.name)
        for school_class in taught:
            self._teaching.remove_teacher(school_class, person, now)
            self._classes.announce(school_class, now)

    def dismissing(self, teacher: Person, now: Millis) -> None:
        """A class with no other teacher goes to the hall's first owner, if it has one."""
        taught = self._classes.listing(teacher)
        moderators = self._people.fetch(self._context.moderators - {teacher.id})
        owners = [each for _, each in sorted(moderators.items()) if each.account.role == "owner" and not each.banned]
        for school_class in taught:
            if owners and not school_class.has_teacher_besides(teacher):
                self._teaching.add_teacher(school_class, owners[0], now)
            if school_class.has_teacher_besides(teacher):
                self._teaching.remove_teacher(school_class, teacher, now)
            else:
                self._teaching.close_to(school_class, teacher.sessions, now)
            self._classes.announce(school_class, now)
