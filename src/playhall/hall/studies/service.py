"""Making, listing, sharing and showing studies, and arranging their chapters."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from playhall.hall.classes.registry import Classes
from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.handlers import handles
from playhall.hall.core.signal import Signal
from playhall.hall.people.moderation import require_moderator
from playhall.hall.people.person import Person, Session
from playhall.hall.people.registry import People
from playhall.hall.people.texts import checked_line
from playhall.hall.storage.dates import date
from playhall.hall.storage.read_requests import PAGE_SIZE, StudiesListed, StudyTotals
from playhall.hall.storage.studies import ChapterEntry, ChapterRow, CopyChapter, DropChapter, DropStudy
from playhall.hall.studies.limits import NAME_LENGTH, require_within
from playhall.hall.studies.registry import Studies
from playhall.hall.studies.study import Study, may_publish, may_read
from playhall.protocol import Refused, events, replies
from playhall.protocol import studies as messages


class NewChapter(NamedTuple):
    """A record that has been checked by the rules and the limits. `snapshot` is as it will be stored."""

    name: str
    game: str
    size: int
    snapshot: str


class StudyService:
    def __init__(self, context: Context, people: People, classes: Classes, studies: Studies) -> None:
        self._classes = classes
        self._context = context
        self._people = people
        self._studies = studies
        self.removed: Signal[[Person, Person, str]] = Signal()
        """A moderator, the author, and the study's name."""

    def require_room(self, author: Person, id: str | None, sizes: Sequence[int]) -> Study | None:
        """For chapters of these sizes, in the study that it returns, or else in a new one."""
        study = None if id is None else self._studies.own(id, author)
        count, size = self._context.read(StudyTotals(author.id))
        if study is None:
            require_within("studies" if author.registered else "guest_studies", count + 1)
        require_within("chapters", len(sizes) + (len(study.chapters) if study else 0))
        require_within("study_megabytes", (sum(sizes) + (study.size if study else 0)) / 1e6)
        require_within("own_megabytes", (sum(sizes) + size) / 1e6)
        return study

    def add_chapters(
        self, author: Person, id: str | None, name: str, chapters: Sequence[NewChapter], now: Millis
    ) -> replies.StudySaved:
        """To the study with this id, or else to a new one with this name."""
        if author.deleted:
            raise Refused.because("not_found", "unknown_user")
        study = self.require_room(author, id, [each.size for each in chapters])
        study = study or self._studies.new(author, checked_name(name))
        ids = [self._append(study, each.name, each.game, each.size) for each in chapters]
        self._context.outbox.writes += [
            ChapterEntry(id, 0, each.snapshot) for id, each in zip(ids, chapters, strict=True)
        ]
        self._studies.announce(study, now)
        return replies.StudySaved(study.id, ids)

    def chapters(self, id: str, reader: Person | None) -> list[ChapterRow]:
        return list(self._studies.readable(id, reader).chapters.values())

    @handles(messages.Studies)
    def list_shelf(self, session: Session, command: messages.Studies, now: Millis) -> replies.Studies:
        """A person's own come all at once."""
        person, membership = session.person, self._context.membership
        classes = tuple(sorted({*membership.classes_of([person.id]), *membership.taught_by(person.id)}))
        request = {
            "mine": StudiesListed(None, user=person.id),
            "classes": StudiesListed(command.page, classes=classes),
            "public": StudiesListed(command.page),
        }[command.shelf]
        found = self._context.read(request)
        page = found if request.page is None else found[:PAGE_SIZE]
        authors = self._people.fetch(row.user_id for row, _ in page)
        summaries = [
            messages.StudySummary(row.id, row.name, author.user, row.access, row.class_id, date(row.changed_at), count)
            for row, count in page
            if may_read(self._context, row, author := authors[row.user_id], person)
        ]
        return replies.Studies(summaries, len(found) > len(page))

    @handles(messages.OpenStudy)
    def open(self, session: Session, command: messages.OpenStudy, now: Millis) -> None:
        study = self._studies.readable(command.study, session.person)
        id = command.chapter or (study.shown.chapter if study.shown else next(iter(study.chapters)))
        self._studies.open(session, study, self._studies.chapter(study, id), now)

    @handles(messages.CloseStudy)
    def close(self, session: Session, command: messages.CloseStudy, now: Millis) -> None:
        self._studies.close(session, now)

    @handles(messages.ShowChapter)
    def show(self, session: Session, command: messages.ShowChapter, now: Millis) -> None:
        study = self._studies.own(command.study, session.person)
        if study.readers.get(session.connection) != command.chapter:
            raise Refused.because("bad_request", "chapter_not_open")
        known = len(self._studies.chapter(study, command.chapter).tree.places(command.path))
        study.shown, study.shown_by = messages.Shown(command.chapter, command.path[:known]), session.connection
        self._studies.tell(study, events.StudyShown(study.id, study.shown))

    @handles(messages.ChangeStudy)
    def change(self, session: Session, command: messages.ChangeStudy, now: Millis) -> None:
        study = self._studies.own(command.study, session.person)
        row = study.row if command.name is None else replace(study.row, name=checked_name(command.name))
        if command.access is not None:
            self._require_access(study, command.access, command.class_)
            row = replace(row, access=command.access, class_id=command.class_ if command.access == "class" else None)
        study.row = row
        self._studies.announce(study, now)

    @handles(messages.CopyStudy)
    def copy(self, session: Session, command: messages.CopyStudy, now: Millis) -> replies.StudySaved:
        original = self._studies.readable(command.study, session.person)
        self.require_room(session.person, None, [row.size for row in original.chapters.values()])
        study = self._studies.new(session.person, original.row.name)
        study.row = replace(study.row, removed=original.row.removed)
        for row in original.chapters.values():
            self._context.outbox.writes.append(CopyChapter(row.id, self._append(study, row.name, row.game, row.size)))
        self._studies.save(study, now)
        return replies.StudySaved(study.id, list(study.chapters))

    @handles(messages.DeleteStudy)
    def delete(self, session: Session, command: messages.DeleteStudy, now: Millis) -> None:
        study = self._studies.own(command.study, session.person)
        study.deleted = True
        self._context.outbox.writes.append(DropStudy(study.id))
        self._studies.hold(study, now)
        self._studies.review(study, now)

    @handles(messages.RemoveStudy)
    def remove(self, session: Session, command: messages.RemoveStudy, now: Millis) -> None:
        require_moderator(session.person)
        study = self._studies.get(command.study)
        if study is None or study.row.access not in ("link", "public"):
            raise Refused.because("not_found", "unknown_study")
        study.row = replace(study.row, access="private", removed=True)
        self._studies.announce(study, now)
        self.removed(session.person, study.author, study.row.name)

    @handles(messages.ChangeChapter)
    def change_chapter(self, session: Session, command: messages.ChangeChapter, now: Millis) -> None:
        study = self._studies.own(command.study, session.person)
        before, row = study.chapters, study.chapter_row(command.chapter)
        order = [each for each in before.values() if each is not row]
        place = list(before).index(row.id) if command.place is None else min(command.place, len(order))
        order.insert(place, row if command.name is None else replace(row, name=checked_name(command.name)))
        study.chapters = {each.id: replace(each, place=place) for place, each in enumerate(order)}
        self._context.outbox.writes += [each for each in study.chapters.values() if each != before[each.id]]
        self._studies.announce(study, now)

    @handles(messages.DeleteChapter)
    def delete_chapter(self, session: Session, command: messages.DeleteChapter, now: Millis) -> None:
        study = self._studies.own(command.study, session.person)
        id = study.chapter_row(command.chapter).id
        if len(study.chapters) == 1:
            raise Refused.because("forbidden", "last_chapter")
        del study.chapters[id]
        self._context.outbox.writes.append(DropChapter(id))
        if study.shown and study.shown.chapter == id:
            self._studies.stop_showing(study)
        self._studies.announce(study, now)

    def _append(self, study: Study, name: str, game: str, size: int) -> str:
        place = next(reversed(study.chapters.values())).place + 1 if study.chapters else 0
        row = ChapterRow(self._context.unguessable(10), study.id, place, name, game, size)
        study.chapters[row.id] = row
        self._context.outbox.writes.append(row)
        return row.id

    def _require_access(self, study: Study, access: str, class_id: str | None) -> None:
        author = study.author
        if access == "private":
            return
        if study.row.removed:
            raise Refused.because("forbidden", "study_removed")
        author.require_voice()
        if not may_publish(self._context, author):
            raise Refused.because("forbidden", "study_stays_private")
        if access == "class":
            self._classes.taught(class_id or "", author)
        if access == "public" and not author.registered:
            raise Refused.because("forbidden", "public_needs_account")


def checked_name(text: str) -> str:
    if not (name := checked_line(text, NAME_LENGTH, "name").strip()):
        raise Refused.because("bad_request", "study_needs_name")
    return name
