"""The studies in memory, and who has each open. A study in memory is ahead of whatever the store says of it."""

from weakref import WeakValueDictionary

from msgspec import Raw, json
from msgspec.structs import replace

from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.held import Held
from playhall.hall.core.outbox import Send, SendEach
from playhall.hall.core.signal import Signal
from playhall.hall.people.person import Person, Session
from playhall.hall.people.registry import People
from playhall.hall.storage.read_requests import ChapterWithId, StudyWithId
from playhall.hall.storage.studies import ReassignStudies, StoredStudy, StudyRow
from playhall.hall.studies.study import Chapter, Reader, Study, may_read
from playhall.protocol import Refused, events


class Studies:
    """A study or a chapter stays in memory while someone has it open, and for a while after a change."""

    def __init__(self, context: Context, people: People) -> None:
        self._context = context
        self._people = people
        self._by_id: WeakValueDictionary[str, Study] = WeakValueDictionary()
        self.hold = Held[Study | Chapter](context.timers).hold
        self._readers: dict[int, Reader] = {}
        """By connection."""
        self.opened: Signal[[Study, str, Person, Millis]] = Signal()
        """Someone has been sent the chapter with this id. A listener must not read the store."""

    def get(self, id: str) -> Study | None:
        """It may read the store."""
        found = self._by_id.get(id)
        if found is None and (stored := self._context.read(StudyWithId(id))):
            author = self._people.fetch([stored.row.user_id])[stored.row.user_id]
            found = self._by_id[id] = Study(stored, author)
        self._context.held.append(found)
        return None if found is None or found.deleted or found.author.deleted else found

    def readable(self, id: str, reader: Person | None) -> Study:
        """Anyone who may not read it is told that there is no such study."""
        study = self.get(id)
        if study is None or not may_read(self._context, study.row, study.author, reader):
            raise Refused.because("not_found", "unknown_study")
        return study

    def own(self, id: str, person: Person) -> Study:
        study = self.readable(id, person)
        if study.author.id != person.id:
            raise Refused.because("forbidden", "not_your_study")
        return study

    def chapter(self, study: Study, id: str) -> Chapter:
        """It may read the store."""
        study.chapter_row(id)
        found = study.loaded.get(id)
        if found is None:
            stored = self._context.read(ChapterWithId(id))
            if stored is None:
                raise Refused.because("not_found", "unknown_chapter")
            found = study.loaded[id] = Chapter(id, stored)
        self._context.held.append(found)
        return found

    def new(self, author: Person, name: str) -> Study:
        row = StudyRow(self._context.unguessable(12), author.id, name, self._context.calendar())
        made = self._by_id[row.id] = Study(StoredStudy(row, []), author)
        return made

    def save(self, study: Study, now: Millis) -> None:
        study.row = replace(study.row, changed_at=self._context.calendar())
        self._context.outbox.writes.append(study.row)
        self.hold(study, now)

    def announce(self, study: Study, now: Millis) -> None:
        """Save a change to the study or its list of chapters, and tell those who may still read it."""
        self.save(study, now)
        self.review(study, now)
        self.tell(study, study.event())

    def tell(self, study: Study, event: events.Event, chapter: str | None = None) -> None:
        hearers = [connection for connection, open in study.readers.items() if chapter in (None, open)]
        self._context.outbox.deliveries.append(SendEach(hearers, event))

    def open(self, session: Session, study: Study, chapter: Chapter, now: Millis) -> None:
        connection, deliveries = session.connection, self._context.outbox.deliveries
        is_new = connection not in study.readers
        if is_new:
            self.close(session, now)
        self._readers[connection] = Reader(session, study, chapter)
        study.readers[connection] = chapter.id
        # Encoded now, as the tree may change again before the commit.
        record = Raw(json.encode(chapter.tree.record()))
        deliveries.append(Send(connection, study.event()))
        deliveries.append(Send(connection, events.Chapter(study.id, chapter.id, chapter.version, record)))
        if is_new and study.shown:
            deliveries.append(Send(connection, events.StudyShown(study.id, study.shown)))
        self.opened(study, chapter.id, session.person, now)

    def close(self, session: Session, now: Millis) -> None:
        if reader := self._readers.pop(session.connection, None):
            study = reader.study
            del study.readers[session.connection]
            if study.shown_by == session.connection:
                self.stop_showing(study)

    def stop_showing(self, study: Study) -> None:
        study.shown = study.shown_by = None
        self.tell(study, events.StudyShown(study.id, None))

    def review(self, study: Study, now: Millis) -> None:
        for connection in list(study.readers):
            self._review(self._readers[connection], now)

    def review_all(self, now: Millis) -> None:
        for reader in list(self._readers.values()):
            self._review(reader, now)

    def author_changed(self, author: Person, now: Millis) -> None:
        for study in self._by(author):
            self.review(study, now)
            self.tell(study, study.event())

    def relation_changed(self, one: Person, other: Person, now: Millis) -> None:
        for session in (*one.sessions, *other.sessions):
            if reader := self._readers.get(session.connection):
                self._review(reader, now)

    def guest_merged(self, guest: Person, pupil: Person, now: Millis) -> None:
        self._context.outbox.writes.append(ReassignStudies(guest.id, pupil.id))
        for study in self._by(guest):
            study.author, study.row = pupil, replace(study.row, user_id=pupil.id, access="private")
            self.hold(study, now)
            self.review(study, now)

    def _by(self, author: Person) -> list[Study]:
        return [study for study in self._by_id.values() if study.author is author]

    def _review(self, reader: Reader, now: Millis) -> None:
        study, session = reader.study, reader.session
        if study.deleted or not may_read(self._context, study.row, study.author, session.person):
            self.close(session, now)
            self._context.outbox.deliveries.append(Send(session.connection, events.StudyClosed(study.id)))
