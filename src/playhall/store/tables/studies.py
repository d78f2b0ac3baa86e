"""Studies, their chapters, and each chapter's record with the edits made since."""

from collections.abc import Iterator
from typing import Any

from msgspec import Raw, json
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Connection,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    func,
    select,
)

from playhall.hall.storage.chapter_tree import Change, Snapshot, StoredChapter, count_moves
from playhall.hall.storage.dates import date
from playhall.hall.storage.read_requests import ChapterWithId, StudiesListed, StudyTotals, StudyWithId
from playhall.hall.storage.studies import (
    ChapterEntry,
    ChapterRow,
    CopyChapter,
    DropChapter,
    DropStudy,
    ReassignStudies,
    StoredStudy,
    StudyRow,
    TrimChapter,
)
from playhall.store.declarations import answers, metadata, personal_data, stored_as_row, writes
from playhall.store.dialects import bytewise
from playhall.store.statements import Statement, having, page_of, rows_as

studies = Table(
    "studies",
    metadata,
    Column("id", Text, primary_key=True),
    Column("user_id", BigInteger, ForeignKey("users.id"), nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("changed_at", BigInteger, nullable=False),
    Column("access", Text, nullable=False),
    Column("class_id", Text, index=True),
    Column("removed", Boolean, nullable=False),
    Index("ix_studies_by_access", "access", "changed_at"),
)

chapters = Table(
    "chapters",
    metadata,
    Column("id", Text, primary_key=True),
    Column("study_id", Text, nullable=False, index=True),
    Column("place", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("size", Integer, nullable=False),
)

chapter_entries = Table(
    "chapter_entries",
    metadata,
    Column("chapter_id", Text, primary_key=True),
    Column("version", BigInteger, primary_key=True, autoincrement=False),
    Column("data", Text, nullable=False),
)

_OWN_CHAPTERS = "chapters WHERE study_id IN (SELECT id FROM studies WHERE user_id = ?)"
_decode_snapshot = json.Decoder(Snapshot).decode
_decode_change = json.Decoder(Change).decode


@writes(TrimChapter)
def _trim(write: TrimChapter) -> Iterator[Statement]:
    yield "DELETE FROM chapter_entries WHERE chapter_id = ? AND version < ?", (write.chapter_id, write.version)


@writes(CopyChapter)
def _copy(write: CopyChapter) -> Iterator[Statement]:
    yield (
        "INSERT INTO chapter_entries (chapter_id, version, data) SELECT ?, version, data FROM chapter_entries "
        "WHERE chapter_id = ? AND NOT EXISTS (SELECT 1 FROM chapter_entries WHERE chapter_id = ?)",
        (write.to_id, write.from_id, write.to_id),
    )


@writes(DropChapter)
def _drop_chapter(write: DropChapter) -> Iterator[Statement]:
    yield "DELETE FROM chapter_entries WHERE chapter_id = ?", (write.id,)
    yield "DELETE FROM chapters WHERE id = ?", (write.id,)


@writes(DropStudy)
def _drop_study(write: DropStudy) -> Iterator[Statement]:
    yield "DELETE FROM chapter_entries WHERE chapter_id IN (SELECT id FROM chapters WHERE study_id = ?)", (write.id,)
    yield "DELETE FROM chapters WHERE study_id = ?", (write.id,)
    yield "DELETE FROM studies WHERE id = ?", (write.id,)


@writes(ReassignStudies)
def _reassign(write: ReassignStudies) -> Iterator[Statement]:
    yield "UPDATE studies SET user_id = ?, access = 'private' WHERE user_id = ?", (write.to_id, write.from_id)


@answers(StudyWithId)
def _study(connection: Connection, request: StudyWithId) -> StoredStudy | None:
    row = next(having(connection, StudyRow, studies.c.id, [request.id]), None)
    return None if row is None else StoredStudy(row, _chapters_of(connection, row.id))


@answers(ChapterWithId)
def _chapter(connection: Connection, request: ChapterWithId) -> StoredChapter | None:
    entries = list(having(connection, ChapterEntry, chapter_entries.c.chapter_id, [request.id]))
    if not entries:
        return None
    tree = _decode_snapshot(entries[0].data)
    for entry in entries[1:]:
        tree.apply(_decode_change(entry.data))
    return StoredChapter(tree, entries[-1].version, len(entries) - 1, count_moves(tree.moves))


@answers(StudiesListed)
def _listed(connection: Connection, request: StudiesListed) -> list[tuple[StudyRow, int]]:
    if request.user is not None:
        wanted = studies.c.user_id == request.user
    elif request.classes is not None:
        wanted = studies.c.class_id.in_(request.classes)
    else:
        wanted = studies.c.access == "public"
    query = studies.select().where(wanted).order_by(studies.c.changed_at.desc(), bytewise(connection, studies.c.id))
    rows = rows_as(connection, StudyRow, query if request.page is None else page_of(query, request.page))
    counting = select(chapters.c.study_id, func.count()).where(chapters.c.study_id.in_([row.id for row in rows]))
    counts = {each[0]: each[1] for each in connection.execute(counting.group_by(chapters.c.study_id))}
    return [(row, counts.get(row.id, 0)) for row in rows]


@answers(StudyTotals)
def _totals(connection: Connection, request: StudyTotals) -> tuple[int, int]:
    own = select(studies.c.id).where(studies.c.user_id == request.user)
    count = connection.scalar(select(func.count()).select_from(own.subquery()))
    size = connection.scalar(select(func.sum(chapters.c.size)).where(chapters.c.study_id.in_(own)))
    return count or 0, int(size or 0)


def _chapters_of(connection: Connection, study: str) -> list[ChapterRow]:
    return sorted(having(connection, ChapterRow, chapters.c.study_id, [study]), key=lambda row: row.place)


def _export(connection: Connection, user: int) -> dict[str, Any]:
    own = [_exported(connection, row) for row in having(connection, StudyRow, studies.c.user_id, [user])]
    return {"studies": own} if own else {}


def _exported(connection: Connection, row: StudyRow) -> dict[str, Any]:
    records = [
        {"name": each.name, "record": Raw(json.encode(stored.tree.record()))}
        for each in _chapters_of(connection, row.id)
        if (stored := _chapter(connection, ChapterWithId(each.id)))
    ]
    about = {"study": row.id, "name": row.name, "access": row.access, "changed_at": date(row.changed_at)}
    return about | {"chapters": records}


stored_as_row(StudyRow, studies)
stored_as_row(ChapterRow, chapters)
stored_as_row(ChapterEntry, chapter_entries)
# In this order, as each finds its rows through the next.
personal_data(
    chapter_entries,
    erase=f"DELETE FROM chapter_entries WHERE chapter_id IN (SELECT id FROM {_OWN_CHAPTERS})",
    export=None,
)
personal_data(chapters, erase=f"DELETE FROM {_OWN_CHAPTERS}", export=None)
personal_data(studies, erase="DELETE FROM studies WHERE user_id = ?", export=_export)
