"""Classes, their teachers and their pupils. The requests that give people too are answered in `people`."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import json
from sqlalchemy import BigInteger, Column, Connection, ForeignKey, Table, Text, select

from playhall.hall.storage.classes import ClassRow, ClassTeacher, DropClass, DropClassTeacher, PupilRow
from playhall.hall.storage.read_requests import ClassRolls, StoredRoll
from playhall.store.declarations import OF_A_CLASS, answers, class_data, metadata, personal_data, stored_as_row, writes
from playhall.store.dialects import storable
from playhall.store.statements import Statement, as_json, having

classes = Table(
    "classes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("data", Text, nullable=False),
)

class_teachers = Table(
    "class_teachers",
    metadata,
    Column("class_id", Text, primary_key=True),
    Column("user_id", BigInteger, ForeignKey("users.id"), primary_key=True, index=True),
)

pupils = Table(
    "pupils",
    metadata,
    Column("user_id", BigInteger, ForeignKey("users.id"), primary_key=True, autoincrement=False),
    Column("class_id", Text, nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("card", Text, nullable=False, index=True),
    Column("joined_at", BigInteger, nullable=False, server_default="0"),
)


@writes(ClassTeacher)
def _add_teacher(write: ClassTeacher) -> Iterator[Statement]:
    insert = "INSERT INTO class_teachers (class_id, user_id) VALUES (?, ?) ON CONFLICT DO NOTHING"
    yield insert, (write.class_id, write.user_id)


@writes(DropClassTeacher)
def _drop_teacher(write: DropClassTeacher) -> Iterator[Statement]:
    yield "DELETE FROM class_teachers WHERE class_id = ? AND user_id = ?", (write.class_id, write.user_id)


@writes(DropClass)
def _drop_class(write: DropClass) -> Iterator[Statement]:
    yield from ((statement, (write.class_id,)) for statement in OF_A_CLASS)
    yield "DELETE FROM classes WHERE id = ?", (write.class_id,)


def class_rows(connection: Connection, ids: Iterable[str]) -> list[ClassRow]:
    query = select(classes.c.data).where(classes.c.id.in_(sorted(filter(storable, ids))))
    return [json.decode(data, type=ClassRow) for data in connection.scalars(query)]


@answers(ClassRolls)
def _rolls(connection: Connection, request: ClassRolls) -> list[StoredRoll]:
    rows = (json.decode(data, type=ClassRow) for data in connection.scalars(select(classes.c.data)).all())
    rolls = {row.id: StoredRoll(row, [], []) for row in rows}
    for class_id, user in connection.execute(select(class_teachers.c.class_id, class_teachers.c.user_id)):
        rolls[class_id].teachers.append(user)
    for class_id, user in connection.execute(select(pupils.c.class_id, pupils.c.user_id)):
        rolls[class_id].pupils.append(user)
    return list(rolls.values())


def _export_taught(connection: Connection, user: int) -> dict[str, Any]:
    taught = [each.class_id for each in having(connection, ClassTeacher, class_teachers.c.user_id, [user])]
    return {"classes": sorted(row.name for row in class_rows(connection, taught))} if taught else {}


def _export_pupil(connection: Connection, user: int) -> dict[str, Any]:
    row = next(having(connection, PupilRow, pupils.c.user_id, [user]), None)
    return {"pupil": {"name": row.name, "class": row.class_id}} if row else {}


stored_as_row(ClassRow, classes, data=as_json)
stored_as_row(PupilRow, pupils)
personal_data(class_teachers, erase="DELETE FROM class_teachers WHERE user_id = ?", export=_export_taught)
personal_data(pupils, erase="DELETE FROM pupils WHERE user_id = ?", export=_export_pupil)
class_data(class_teachers)
