"""What teachers do with a class as a whole: make it, follow it, change it, share it and delete it."""

from msgspec import UNSET
from msgspec.structs import replace

from playhall.hall.classes.names import checked_label
from playhall.hall.classes.pupils import Pupils
from playhall.hall.classes.registry import Classes
from playhall.hall.classes.school_class import SchoolClass
from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context, named_game
from playhall.hall.core.handlers import handles
from playhall.hall.core.outbox import EVERYONE, Publish, SendEach
from playhall.hall.people.person import Person, Session
from playhall.hall.people.registry import People
from playhall.hall.storage.classes import ClassRow, ClassTeacher, DropClass, DropClassTeacher
from playhall.protocol import Refused
from playhall.protocol import classes as messages
from playhall.protocol.events import ClassClosed, HallChanged

TEACHERS_PER_CLASS = 10


class Teaching:
    def __init__(self, context: Context, people: People, classes: Classes, pupils: Pupils) -> None:
        self._context = context
        self._people = people
        self._classes = classes
        self._pupils = pupils

    @handles(messages.CreateClass)
    def create(self, session: Session, command: messages.CreateClass, now: Millis) -> messages.ClassCreated:
        if not session.person.teacher:
            raise Refused.because("forbidden", "teachers_only")
        self._require_room(session.person)
        school_class = self._classes.new(checked_label(command.name), now)
        self.add_teacher(school_class, session.person, now)
        self._offer_cards()
        return messages.ClassCreated(school_class.id)

    @handles(messages.Classes)
    def list_own(self, session: Session, command: messages.Classes, now: Millis) -> messages.ClassList:
        own = self._classes.listing(session.person) if session.person.teacher else []
        return messages.ClassList(
            [messages.ListedClass(each.id, each.row.name, each.teacher_users, len(each.pupils)) for each in own]
        )

    @handles(messages.FollowClass)
    def follow(self, session: Session, command: messages.FollowClass, now: Millis) -> None:
        own = session.person.school_class
        wanted = own if own and own.id == command.class_ else self._classes.taught(command.class_, session.person)
        self._classes.follow(wanted, session, now)

    @handles(messages.UnfollowClass)
    def unfollow(self, session: Session, command: messages.UnfollowClass, now: Millis) -> None:
        if not session.person.pupil:
            self._classes.unfollow(session, now)

    @handles(messages.ChangeClass)
    def change(self, session: Session, command: messages.ChangeClass, now: Millis) -> None:
        school_class = self._classes.taught(command.class_, session.person)
        row = self._changed_row(school_class.row, command)
        added, removed = self._person(command.add_teacher), self._person(command.remove_teacher)
        if added and added.id not in school_class.teachers:
            self._check_new_teacher(school_class, added)
        if removed and not (school_class.has_teacher_besides(removed) or (added and added is not removed)):
            raise Refused.because("forbidden", "only_teacher", name=school_class.row.name)

        school_class.row = row
        self._classes.write(school_class, row, now)
        if added:
            self.add_teacher(school_class, added, now)
        if removed:
            self.remove_teacher(school_class, removed, now)
        self._classes.announce(school_class, now)

    @handles(messages.DeleteClass)
    def delete(self, session: Session, command: messages.DeleteClass, now: Millis) -> None:
        """Its pupils are erased."""
        school_class = self._classes.taught(command.class_, session.person)
        self._pupils.erase(school_class, self._pupils.chosen(school_class, None), now)
        self.close_to(school_class, list(school_class.followers.values()), now)
        school_class.deleted = True
        self._classes.deleted(school_class, now)
        self._classes.write(school_class, DropClass(school_class.id), now)

    def add_teacher(self, school_class: SchoolClass, person: Person, now: Millis) -> None:
        school_class.teachers[person.id] = person
        self._classes.write(school_class, ClassTeacher(school_class.id, person.id), now)

    def remove_teacher(self, school_class: SchoolClass, person: Person, now: Millis) -> None:
        if school_class.teachers.pop(person.id, None):
            self._classes.write(school_class, DropClassTeacher(school_class.id, person.id), now)
            self.close_to(school_class, person.sessions, now)

    def close_to(self, school_class: SchoolClass, sessions: list[Session], now: Millis) -> None:
        following = [each for each in sessions if each.connection in school_class.followers]
        for session in following:
            self._classes.unfollow(session, now)
        connections = [each.connection for each in following]
        self._context.outbox.deliveries.append(SendEach(connections, ClassClosed(school_class.id)))

    def _changed_row(self, row: ClassRow, command: messages.ChangeClass) -> ClassRow:
        if command.name is not None:
            row = replace(row, name=checked_label(command.name))
        if command.meets_hall is not None:
            row = replace(row, meets_hall=command.meets_hall)
        if command.games is not UNSET:
            for id in command.games or ():
                named_game(self._context.games, id)
            row = replace(row, games=None if command.games is None else tuple(dict.fromkeys(command.games)))
        return row

    def _person(self, id_or_name: int | str | None) -> Person | None:
        if isinstance(id_or_name, str):
            return self._people.require(None, id_or_name)
        return None if id_or_name is None else self._people.require(id_or_name)

    def _check_new_teacher(self, school_class: SchoolClass, person: Person) -> None:
        if not person.may_teach:
            raise Refused.because("forbidden", "not_a_teacher")
        if len(school_class.teachers) >= TEACHERS_PER_CLASS:
            raise Refused.because("forbidden", "too_many_teachers", limit=TEACHERS_PER_CLASS)
        self._require_room(person)

    def _offer_cards(self) -> None:
        context = self._context
        if not context.settings.classes:
            context.settings = replace(context.settings, classes=True)
            context.outbox.writes.append(context.settings)
            context.outbox.deliveries.append(Publish((EVERYONE,), HallChanged(context.hall_info())))

    def _require_room(self, teacher: Person) -> None:
        if len(self._classes.listing(teacher)) >= (limit := self._context.policy.classes_per_teacher):
            raise Refused.because("forbidden", "too_many_classes", limit=limit)
