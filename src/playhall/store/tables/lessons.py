"""Lessons, the matches played in each, and the pupils who are kept apart."""

from collections.abc import Iterator
from typing import Any

from msgspec import json
from sqlalchemy import BigInteger, Column, Connection, ForeignKey, Select, Table, Text, select

from playhall.hall.storage.lessons import (
    DropKeptApart,
    DropLesson,
    KeptApart,
    LessonMatch,
    LessonRow,
)
from playhall.hall.storage.read_requests import (
    LatestClassMatches,
    LessonsOfClass,
    MatchesOfLesson,
    PairsKeptApart,
    UnfinishedLessons,
)
from playhall.store.declarations import answers, class_data, metadata, personal_data, stored_as_row, writes
from playhall.store.dialects import bytewise
from playhall.store.statements import Statement, as_json, rows_as
from playhall.store.tables.classes import pupils

lessons = Table(
    "lessons",
    metadata,
    Column("id", Text, primary_key=True),
    Column("class_id", Text, nullable=False, index=True),
    Column("began_at", BigInteger, nullable=False),
    Column("active_at", BigInteger, nullable=False),
    Column("paused_at", BigInteger),
    Column("ended_at", BigInteger),
)

lesson_matches = Table(
    "lesson_matches",
    metadata,
    Column("lesson_id", Text, ForeignKey("lessons.id"), primary_key=True),
    Column("match_id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("began_at", BigInteger, nullable=False),
    Column("players", Text, nullable=False),
    Column("points", Text, nullable=False),
)

kept_apart = Table(
    "kept_apart",
    metadata,
    Column("class_id", Text, nullable=False, index=True),
    Column("first", BigInteger, ForeignKey("users.id"), primary_key=True),
    Column("second", BigInteger, ForeignKey("users.id"), primary_key=True),
)

_decode_players = json.Decoder(tuple[int, ...]).decode
_decode_points = json.Decoder(tuple[float, ...] | None).decode


@writes(DropKeptApart)
def _drop_kept_apart(write: DropKeptApart) -> Iterator[Statement]:
    yield 'DELETE FROM kept_apart WHERE "first" = ? AND "second" = ?', (write.pair.first, write.pair.second)


@writes(DropLesson)
def _drop_lesson(write: DropLesson) -> Iterator[Statement]:
    yield "DELETE FROM lessons WHERE id = ?", (write.id,)


@answers(UnfinishedLessons)
def _unfinished(connection: Connection, request: UnfinishedLessons) -> list[LessonRow]:
    return rows_as(connection, LessonRow, lessons.select().where(lessons.c.ended_at.is_(None)))


@answers(LessonsOfClass)
def _of_class(connection: Connection, request: LessonsOfClass) -> list[LessonRow]:
    query = lessons.select().where(lessons.c.class_id == request.class_id).order_by(lessons.c.began_at.desc())
    return rows_as(connection, LessonRow, query)


@answers(MatchesOfLesson)
def _matches_of_lesson(connection: Connection, request: MatchesOfLesson) -> list[LessonMatch]:
    return _latest_first(connection, lesson_matches.select().where(lesson_matches.c.lesson_id == request.lesson_id))


@answers(LatestClassMatches)
def _latest_of_class(connection: Connection, request: LatestClassMatches) -> list[LessonMatch]:
    query = lesson_matches.select().join(lessons).where(lessons.c.class_id == request.class_id)
    return _latest_first(connection, query.limit(request.limit))


@answers(PairsKeptApart)
def _kept_apart(connection: Connection, request: PairsKeptApart) -> list[KeptApart]:
    """By the class that both are in now, so that a pair stays apart after a move."""
    own = select(pupils.c.user_id).where(pupils.c.class_id == request.class_id)
    return rows_as(
        connection, KeptApart, kept_apart.select().where(kept_apart.c.first.in_(own), kept_apart.c.second.in_(own))
    )


def _latest_first(connection: Connection, query: Select[Any]) -> list[LessonMatch]:
    order = lesson_matches.c.began_at.desc(), bytewise(connection, lesson_matches.c.match_id)
    return [
        LessonMatch(
            row.lesson_id,
            row.match_id,
            row.game,
            row.began_at,
            _decode_players(row.players),
            _decode_points(row.points),
        )
        for row in connection.execute(query.order_by(*order))
    ]


def _export(connection: Connection, user: int) -> dict[str, Any]:
    pairs = connection.execute(kept_apart.select().where((kept_apart.c.first == user) | (kept_apart.c.second == user)))
    # Whom a pupil is kept from is the teacher's note about two children, so only its existence is theirs.
    return {"kept_apart_from": count} if (count := len(pairs.all())) else {}


stored_as_row(LessonRow, lessons)
stored_as_row(
    LessonMatch, lesson_matches, players=lambda row: as_json(row.players), points=lambda row: as_json(row.points)
)
stored_as_row(KeptApart, kept_apart)
personal_data(kept_apart, erase='DELETE FROM kept_apart WHERE ? IN ("first", "second")', export=_export)
class_data(lesson_matches, where="lesson_id IN (SELECT id FROM lessons WHERE class_id = ?)")
class_data(lessons)
