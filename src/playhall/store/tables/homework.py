"""The homework of classes, its puzzles or chapters, and which of them each pupil has done."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import BigInteger, Column, Connection, ForeignKey, Index, Integer, Table, Text, or_, select

from playhall.hall.storage.dates import date
from playhall.hall.storage.homework import (
    ChangeDueDate,
    DropHomework,
    HomeworkItem,
    HomeworkRow,
    ItemDone,
    StoredHomework,
)
from playhall.hall.storage.read_requests import HomeworkOf
from playhall.puzzles import shipped
from playhall.store.declarations import answers, class_data, metadata, personal_data, stored_as_row, writes
from playhall.store.dialects import bytewise
from playhall.store.statements import Statement, having
from playhall.store.tables.puzzles import puzzles
from playhall.store.tables.studies import chapters, studies

homework = Table(
    "homework",
    metadata,
    Column("id", Text, primary_key=True),
    Column("class_id", Text, nullable=False, index=True),
    Column("set_at", BigInteger, nullable=False),
    Column("due_at", BigInteger, nullable=False),
    Column("game", Text),
    Column("study", Text),
)

items = Table(
    "homework_items",
    metadata,
    Column("homework_id", Text, primary_key=True),
    Column("item", Text, primary_key=True),
    Column("class_id", Text, nullable=False),
    Column("place", Integer, nullable=False),
    Index("ix_homework_items_by_class", "class_id", "item"),
)

results = Table(
    "homework_results",
    metadata,
    Column("user_id", BigInteger, ForeignKey("users.id"), primary_key=True),
    Column("homework_id", Text, primary_key=True),
    Column("item", Text, primary_key=True),
    Column("class_id", Text, nullable=False, index=True),
    Column("result", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
)


@writes(ChangeDueDate)
def _change(write: ChangeDueDate) -> Iterator[Statement]:
    yield "UPDATE homework SET due_at = ? WHERE id = ?", (write.due_at, write.id)


@writes(DropHomework)
def _drop(write: DropHomework) -> Iterator[Statement]:
    of_class = "class_id = (SELECT class_id FROM homework WHERE id = ?)"
    yield f"DELETE FROM homework_results WHERE homework_id = ? AND {of_class}", (write.id, write.id)
    yield "DELETE FROM homework_items WHERE homework_id = ?", (write.id,)
    yield "DELETE FROM homework WHERE id = ?", (write.id,)


@writes(ItemDone)
def _done(write: ItemDone) -> Iterator[Statement]:
    yield (
        "INSERT INTO homework_results (user_id, homework_id, item, class_id, result, at) "
        "SELECT ?, homework_id, item, class_id, ?, ? FROM homework_items WHERE class_id = ? AND item = ? "
        "ON CONFLICT (user_id, homework_id, item) DO UPDATE SET result = 'corrected' "
        "WHERE homework_results.result = 'wrong' AND excluded.result = 'right'",
        (write.user_id, write.result, write.at, write.class_id, write.item),
    )


@answers(HomeworkOf)
def _of_class(connection: Connection, request: HomeworkOf) -> list[StoredHomework]:
    rows = sorted(
        having(connection, HomeworkRow, homework.c.class_id, [request.class_id]),
        key=lambda row: (row.due_at, row.set_at),
    )
    readable = _readable_studies(connection, request, {row.study for row in rows if row.study})
    found = {row.id: StoredHomework(row, readable.get(row.study or ""), [], {}) for row in rows}
    available = {each.id for game in {row.game for row in rows if row.game} for each in shipped(game)}
    available |= _stored_items(connection, request, list(readable))
    listing = select(items.c.homework_id, items.c.item).where(items.c.class_id == request.class_id)
    for id, item in connection.execute(listing.order_by(items.c.place)):
        if id in found and item in available:
            found[id].items.append(item)
    done = select(results.c.homework_id, results.c.user_id, results.c.item, results.c.result, results.c.at).where(
        results.c.class_id == request.class_id, results.c.user_id.in_(request.pupils)
    )
    for id, pupil, item, result, at in connection.execute(done):
        if id in found:
            found[id].done.setdefault(pupil, {})[item] = result, at
    return list(found.values())


def _readable_studies(connection: Connection, request: HomeworkOf, ids: set[str]) -> dict[str, str]:
    """Their names, by id."""
    query = select(studies.c.id, studies.c.name).where(
        studies.c.id.in_(sorted(ids)),
        studies.c.user_id.in_(request.teachers),
        or_(studies.c.class_id == request.class_id, studies.c.access.in_(("link", "public"))),
    )
    return {row.id: row.name for row in connection.execute(query)}


def _stored_items(connection: Connection, request: HomeworkOf, readable: list[str]) -> set[str]:
    made = select(puzzles.c.id).where(puzzles.c.maker_id.in_(request.teachers))
    written = select(chapters.c.id).where(chapters.c.study_id.in_(readable))
    return {*connection.scalars(made), *connection.scalars(written)}


def _export(connection: Connection, user: int) -> dict[str, Any]:
    order = results.c.at, bytewise(connection, results.c.homework_id), bytewise(connection, results.c.item)
    own = [
        {"homework": row.homework_id, "item": row.item, "result": row.result, "at": date(row.at)}
        for row in connection.execute(results.select().where(results.c.user_id == user).order_by(*order))
    ]
    return {"homework": own} if own else {}


stored_as_row(HomeworkRow, homework)
stored_as_row(HomeworkItem, items)
personal_data(results, erase="DELETE FROM homework_results WHERE user_id = ?", export=_export)
class_data(homework, items, results)
