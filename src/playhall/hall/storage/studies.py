"""Studies as they are stored. Dates are in milliseconds since 1970."""

from msgspec import Struct


class StudyRow(Struct, frozen=True):
    """One that a moderator has `removed` cannot be shared again."""

    id: str
    user_id: int
    name: str
    changed_at: int
    access: str = "private"
    class_id: str | None = None
    removed: bool = False


class ChapterRow(Struct, frozen=True):
    """Chapters are in the order of `place`. `size` is that of the record, in bytes."""

    id: str
    study_id: str
    place: int
    name: str
    game: str
    size: int


class ChapterEntry(Struct, frozen=True):
    """A chapter's first entry is a `Snapshot` as JSON, and each later one is a `Change`."""

    chapter_id: str
    version: int
    data: str


class TrimChapter(Struct, frozen=True):
    """Drop the entries before this version, which is a snapshot."""

    chapter_id: str
    version: int


class CopyChapter(Struct, frozen=True):
    from_id: str
    to_id: str


class DropChapter(Struct, frozen=True):
    id: str


class DropStudy(Struct, frozen=True):
    id: str


class ReassignStudies(Struct, frozen=True):
    """They become private."""

    from_id: int
    to_id: int


class StoredStudy(Struct, frozen=True):
    row: StudyRow
    chapters: list[ChapterRow]


StudyWrite = (
    StudyRow | ChapterRow | ChapterEntry | TrimChapter | CopyChapter | DropChapter | DropStudy | ReassignStudies
)
