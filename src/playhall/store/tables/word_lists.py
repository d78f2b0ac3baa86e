"""The word lists of classes."""

from collections.abc import Iterator

from msgspec import json
from sqlalchemy import Column, ColumnElement, Connection, Table, Text, select

from playhall.hall.storage.read_requests import StoredWordList, WordListsOf, WordListWithId
from playhall.hall.storage.word_lists import DropWordList, WordListRow
from playhall.store.declarations import answers, class_data, metadata, stored_as_row, writes
from playhall.store.dialects import storable
from playhall.store.statements import Statement, as_json
from playhall.store.tables.classes import class_teachers

word_lists = Table(
    "word_lists",
    metadata,
    Column("id", Text, primary_key=True),
    Column("class_id", Text, nullable=False, index=True),
    Column("data", Text, nullable=False),
)


@writes(DropWordList)
def _drop(write: DropWordList) -> Iterator[Statement]:
    yield "DELETE FROM word_lists WHERE id = ?", (write.id,)


@answers(WordListsOf)
def _of_class(connection: Connection, request: WordListsOf) -> list[WordListRow]:
    rows = _rows(connection, word_lists.c.class_id == request.class_id)
    return sorted(rows, key=lambda row: (row.saved_at, row.id), reverse=True)


@answers(WordListWithId)
def _with_id(connection: Connection, request: WordListWithId) -> StoredWordList | None:
    rows = _rows(connection, word_lists.c.id == request.id) if storable(request.id) else []
    if not rows:
        return None
    teachers = select(class_teachers.c.user_id).where(class_teachers.c.class_id == rows[0].class_id)
    return StoredWordList(rows[0], list(connection.scalars(teachers)))


def _rows(connection: Connection, condition: ColumnElement[bool]) -> list[WordListRow]:
    query = select(word_lists.c.data).where(condition)
    return [json.decode(data, type=WordListRow) for data in connection.scalars(query)]


stored_as_row(WordListRow, word_lists, data=as_json)
class_data(word_lists)
