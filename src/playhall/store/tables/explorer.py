"""The explorer's index, and the queue of matches that it has yet to follow. It knows nothing of who may see what."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from msgspec import json, msgpack
from sqlalchemy import (
    BigInteger,
    Column,
    ColumnElement,
    Connection,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    bindparam,
    func,
    select,
    text,
    union,
)

from playhall.hall.storage.explorer import ANYBODY, Audience, Counted, Counts, ExplorerUpdate, Terms
from playhall.store.declarations import RowKey, metadata, personal_data, writes
from playhall.store.statements import Statement, as_json, put_all

queue = Table(
    "explorer_queue",
    metadata,
    Column("match_id", Text, primary_key=True),
    Column("changes", Integer, nullable=False),
    Column("priority", Integer, nullable=False, index=True),
)

matches = Table(
    "explorer_matches",
    metadata,
    Column("number", RowKey, primary_key=True, autoincrement=False),
    Column("match_id", Text, nullable=False, index=True),
    Column("counted", LargeBinary, nullable=False),
)

_OF_CLASS = text("first_class IS NOT NULL")
audiences = Table(
    "explorer_audiences",
    metadata,
    Column("id", RowKey, primary_key=True, autoincrement=False),
    Column("first", BigInteger, nullable=False),
    Column("second", BigInteger, nullable=False),
    Column("admitted", BigInteger, nullable=False),
    Column("terms", Text, nullable=False),
    Column("first_class", Text, index=True),
    Column("second_class", Text, index=True),
    Index("ix_explorer_audiences_people", "first", "second", "admitted"),
    Index("ix_explorer_audiences_first_in_class", "first", sqlite_where=_OF_CLASS, postgresql_where=_OF_CLASS),
    Index("ix_explorer_audiences_second_in_class", "second", sqlite_where=_OF_CLASS, postgresql_where=_OF_CLASS),
)

counts = Table(
    "explorer_counts",
    metadata,
    Column("position", BigInteger, primary_key=True),
    Column("audience", BigInteger, primary_key=True),
    Column("counts", LargeBinary, nullable=False),
    sqlite_with_rowid=False,
)

IMPORTED, PLAYED, WITHDRAWN = range(3)
"""Priorities. No large import keeps a match that has just ended waiting, or one that must no longer be counted."""
COMPUTER = -1
"""In an audience, it stands for every level."""
_MOST_PAIRED = 100
_decode_counts = msgpack.Decoder(Counts).decode
_decode_terms = lru_cache(1000)(json.Decoder(Terms).decode)

# Like the archive, it holds ids and no names.
personal_data(audiences, erase=None, export=None)


def queueing(priority: int, ids: str, parameters: Sequence[Any]) -> Statement:
    """For the transaction that changes the archive. `ids` is a query with a column `match_id`."""
    return (
        f"INSERT INTO explorer_queue SELECT match_id, 1, {priority} FROM ({ids}) AS changed WHERE true "
        "ON CONFLICT (match_id) DO UPDATE SET changes = explorer_queue.changes + 1, priority = excluded.priority",
        parameters,
    )


def queueing_one(priority: int, id: str) -> Statement:
    return queueing(priority, "SELECT CAST(? AS TEXT) AS match_id", (id,))


@writes(ExplorerUpdate)
def _update(write: ExplorerUpdate) -> Iterator[Statement]:
    for id, changes in write.done.items():
        yield "DELETE FROM explorer_queue WHERE match_id = ? AND changes = ?", (id, changes)
        yield "DELETE FROM explorer_matches WHERE match_id = ?", (id,)
    yield from put_all(matches, [(each.number, id, msgpack.encode(each)) for id, each in write.matches.items()])
    new = [(id, *each[:3], as_json(each.terms), *each[4:]) for each, id in write.audiences.items()]
    yield from put_all(audiences, new)
    yield from put_all(counts, [(*key, msgpack.encode(each)) for key, each in write.counts.items() if each.moves])
    for key in (key for key, each in write.counts.items() if not each.moves):
        yield "DELETE FROM explorer_counts WHERE position = ? AND audience = ?", key


def queued(connection: Connection, most: int) -> dict[str, int]:
    """The most urgent matches, each with its number of changes."""
    query = select(queue.c.match_id, queue.c.changes).order_by(queue.c.priority.desc()).limit(most)
    return {row.match_id: row.changes for row in connection.execute(query)}


def counted(connection: Connection, ids: Collection[str]) -> list[Counted]:
    found = connection.scalars(select(matches.c.counted).where(matches.c.match_id.in_(ids)))
    return [msgpack.decode(each, type=Counted) for each in found]


def match_ids(connection: Connection, numbers: Collection[int]) -> dict[int, str]:
    query = select(matches.c.number, matches.c.match_id).where(matches.c.number.in_(numbers))
    return {row.number: row.match_id for row in connection.execute(query)}


def last_numbers(connection: Connection) -> tuple[int, int]:
    """The highest in use for a match, and for an audience."""
    match, audience = (connection.scalar(select(func.max(key))) or 0 for key in (matches.c.number, audiences.c.id))
    return match, audience


def counts_at(connection: Connection, position: int, ids: Iterable[int]) -> dict[int, Counts]:
    query = select(counts.c.audience, counts.c.counts).where(
        counts.c.position == position, _among(counts.c.audience, ids)
    )
    return {id: _decode_counts(data) for id, data in connection.execute(query).all()}


def audiences_among(connection: Connection, people: Collection[int], admitted: Collection[int]) -> dict[Audience, int]:
    """Those that name nobody else."""
    seated, own = {*people, ANYBODY, COMPUTER}, audiences.c
    # With many people, it is quicker to read each one's audiences than to look up every pair, which a sum prevents.
    second = own.second if len(seated) <= _MOST_PAIRED else own.second + 0
    named = _among(own.first, seated), _among(second, seated), _among(own.admitted, {*admitted, ANYBODY})
    return _audiences(connection, audiences.select().where(*named))


def class_audiences(connection: Connection, classes: Collection[str], people: Collection[int]) -> dict[Audience, int]:
    """Those of pupils' matches that belong to one of the classes, or in which one of the people played."""
    own, rows = audiences.c, audiences.select()
    by_class = (rows.where(column.in_(classes)) for column in (own.first_class, own.second_class) if classes)
    by_player = (rows.where(_OF_CLASS, _among(column, people)) for column in (own.first, own.second))
    return _audiences(connection, union(*by_class, *by_player))


def _audiences(connection: Connection, query: Any) -> dict[Audience, int]:
    return {
        Audience(first, second, admitted, _decode_terms(terms), *classes): id
        for id, first, second, admitted, terms, *classes in connection.execute(query).all()
    }


def _among(column: ColumnElement[Any], numbers: Iterable[int]) -> ColumnElement[bool]:
    """The numbers go in the query's text, as the drivers limit how many parameters it may have."""
    return column.in_(bindparam(None, sorted(numbers), BigInteger, expanding=True, literal_execute=True))
