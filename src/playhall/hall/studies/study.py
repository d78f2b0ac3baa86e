"""A study in memory, and who may read it."""

from __future__ import annotations

from dataclasses import dataclass
from weakref import WeakValueDictionary

from playhall.hall.core.context import Context
from playhall.hall.people.person import Person, Session
from playhall.hall.storage.chapter_tree import StoredChapter
from playhall.hall.storage.studies import ChapterRow, StoredStudy, StudyRow
from playhall.protocol import Refused, events
from playhall.protocol.studies import ChapterSummary, Shown


class Chapter:
    def __init__(self, id: str, stored: StoredChapter) -> None:
        self.id = id
        self.tree = stored.tree
        self.version = stored.version
        self.changes = stored.changes
        """How many are stored after the snapshot."""
        self.moves = stored.moves
        self.last_played: tuple[list[str], object] | None = None
        """The path of the latest move to be added, and the state there. The next move most often follows it."""


@dataclass(slots=True, eq=False)
class Reader:
    session: Session
    study: Study
    chapter: Chapter


class Study:
    def __init__(self, stored: StoredStudy, author: Person) -> None:
        self.id = stored.row.id
        self.row = stored.row
        self.author = author
        self.chapters = {row.id: row for row in stored.chapters}
        """In order."""
        self.loaded: WeakValueDictionary[str, Chapter] = WeakValueDictionary()
        self.readers: dict[int, str] = {}
        """The chapter that each connection has open."""
        self.shown: Shown | None = None
        self.shown_by: int | None = None
        self.deleted = False

    @property
    def size(self) -> int:
        return sum(row.size for row in self.chapters.values())

    def chapter_row(self, id: str) -> ChapterRow:
        if id not in self.chapters:
            raise Refused.because("not_found", "unknown_chapter")
        return self.chapters[id]

    def event(self) -> events.Study:
        row = self.row
        chapters = [ChapterSummary(each.id, each.name, each.game) for each in self.chapters.values()]
        return events.Study(row.id, row.name, self.author.user, row.access, row.class_id, row.removed, chapters)


def may_read(context: Context, row: StudyRow, author: Person, reader: Person | None) -> bool:
    """`reader` is None for someone who has not signed in."""
    if reader is not None and reader.id == author.id:
        return True
    if row.access == "private" or author.silenced:
        return False
    if row.access == "class":
        roll = context.membership.roll(row.class_id or "")
        return reader is not None and reader.id in roll and author.id in roll.teachers
    if not may_publish(context, author):
        return False
    if reader is None:
        return True
    return context.membership.may_meet(author.id, reader.id) and (reader.moderates or not author.either_blocks(reader))


def may_publish(context: Context, author: Person) -> bool:
    """A study is free text, which children do not send to others."""
    return not author.pupil and (not context.settings.children or author.moderates or author.teacher)
