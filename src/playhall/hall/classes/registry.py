"""The classes in memory, and who follows each. A class in memory is ahead of whatever the store says of it."""

from weakref import WeakValueDictionary

from msgspec.structs import replace

from playhall.hall.classes.cards import card_digest
from playhall.hall.classes.school_class import SchoolClass
from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.held import Held
from playhall.hall.core.outbox import Send, SendEach
from playhall.hall.core.signal import Signal
from playhall.hall.people.person import Person, Session
from playhall.hall.people.registry import People
from playhall.hall.storage.classes import ClassRow, ClassWrite
from playhall.hall.storage.read_requests import CardHolder, ClassesTaughtBy, ClassWithId, StoredClass, StoredUser
from playhall.protocol import Refused


class Classes:
    """A class stays in memory while one of its pupils does or a teacher follows it, and for a while after a change."""

    def __init__(self, context: Context, people: People) -> None:
        self._context = context
        self._people = people
        self._by_id: WeakValueDictionary[str, SchoolClass] = WeakValueDictionary()
        self._held = Held[SchoolClass](context.timers)
        self._followed: dict[int, SchoolClass] = {}
        """By connection."""
        self.changed: Signal[[SchoolClass, Millis]] = Signal()
        self.followed: Signal[[SchoolClass, Session, Millis]] = Signal()
        """After the connection has been sent the class. A pupil's connection follows as it arrives."""
        self.pupil_left: Signal[[SchoolClass, Person, Millis]] = Signal()
        """The pupil has been moved or erased, and is no longer among the class's."""
        self.deleted: Signal[[SchoolClass, Millis]] = Signal()

    def get(self, id: str) -> SchoolClass | None:
        """It may read the store."""
        found = self._by_id.get(id)
        if found is None and (stored := self._context.read(ClassWithId(id))):
            found = self._load(stored)
        self._context.held.append(found)
        return None if found is None or found.deleted else found

    def in_memory(self, id: str | None) -> SchoolClass | None:
        found = self._by_id.get(id or "")
        return None if found is None or found.deleted else found

    def taught(self, id: str, person: Person) -> SchoolClass:
        """Anyone but its teachers is told that there is no such class."""
        found = self.get(id) if person.teacher else None
        if found is None or not found.is_taught_by(person.id):
            raise Refused.because("not_found", "unknown_class")
        return found

    def listing(self, teacher: Person) -> list[SchoolClass]:
        """The classes that have this person on their list of teachers, the oldest first. It reads the store."""
        stored = [self._load(each) for each in self._context.read(ClassesTaughtBy(teacher.id))]
        found = {each for each in (*stored, *self._held) if teacher.id in each.teachers and not each.deleted}
        self._context.held.append(found)
        return sorted(found, key=lambda each: (each.row.created_at, each.id))

    def card_holder(self, code: str) -> Person:
        digest = card_digest(code)
        for person in self._people.fetch(self._context.read(CardHolder(digest))).values():
            if person.school_class and person.school_class.pupils[person.id].card == digest:
                return person
        raise Refused.because("unauthorized", "unknown_card")

    def new(self, name: str, now: Millis) -> SchoolClass:
        row = ClassRow(self._context.unguessable(10), name, self._context.calendar())
        made = self._by_id[row.id] = SchoolClass(row, {}, [])
        self.write(made, row, now)
        return made

    def write(self, school_class: SchoolClass, write: ClassWrite, now: Millis) -> None:
        self._context.outbox.writes.append(write)
        self._held.hold(school_class, now)

    def announce(self, school_class: SchoolClass, now: Millis) -> None:
        """Tell its followers, and the other services, that it has changed."""
        self._held.hold(school_class, now)
        self._context.outbox.deliveries.append(SendEach(list(school_class.followers), school_class.event()))
        self.changed(school_class, now)

    def follow(self, school_class: SchoolClass, session: Session, now: Millis) -> None:
        """A connection follows one class at a time."""
        self.unfollow(session, now)
        self._followed[session.connection] = school_class
        school_class.followers[session.connection] = session
        self._context.outbox.deliveries.append(Send(session.connection, school_class.event()))
        self.followed(school_class, session, now)

    def unfollow(self, session: Session, now: Millis) -> None:
        if school_class := self._followed.pop(session.connection, None):
            del school_class.followers[session.connection]

    def arriving(self, session: Session, now: Millis) -> None:
        if own := session.person.school_class:
            self.follow(own, session, now)

    def lesson_ended(self, school_class: SchoolClass, now: Millis) -> None:
        if not school_class.deleted:
            school_class.row = replace(school_class.row, lesson_ended_at=self._context.calendar())
            self.write(school_class, school_class.row, now)

    def person_loaded(self, person: Person, stored: StoredUser) -> None:
        if stored.school_class:
            person.school_class = self._load(stored.school_class)

    def teacher_renamed(self, person: Person, now: Millis) -> None:
        if person.registered and not person.pupil:
            for school_class in dict.fromkeys(self._followed.values()):
                if person.id in school_class.teachers:
                    self.announce(school_class, now)

    def _load(self, stored: StoredClass) -> SchoolClass:
        if found := self._by_id.get(stored.row.id):
            return found
        loaded = self._by_id[stored.row.id] = SchoolClass(stored.row, self._people.load(stored.teachers), stored.pupils)
        return loaded
