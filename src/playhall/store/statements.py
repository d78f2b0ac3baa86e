"""The SQL that the tables share. Writes are plain text for the driver, as SQLAlchemy costs several times as much."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any, TypeVar

from msgspec import Struct, json
from sqlalchemy import Column, Connection, Select, Table, bindparam

from playhall.hall.storage.read_requests import PAGE_SIZE
from playhall.store.dialects import bytewise, storable

T = TypeVar("T")
S = TypeVar("S", bound=Struct)
Statement = tuple[str, Sequence[Any]]

ROWS_A_STATEMENT = 50
"""The driver gives up the GIL for each statement, and a busy event loop is slow to return it."""
_KEYS_A_QUERY = 500

_encode = json.Encoder().encode


def as_json(value: object) -> str:
    return _encode(value).decode()


@cache
def upsert(table: Table, rows: int = 1) -> str:
    """Takes a value for each column, in order, for each row."""
    keys = ", ".join(column.name for column in table.primary_key)
    updates = ", ".join(f'"{each.name}" = excluded."{each.name}"' for each in table.columns if not each.primary_key)
    names = ", ".join(f'"{column.name}"' for column in table.columns)
    values = "), (".join([", ".join("?" * len(table.columns))] * rows)
    return f"INSERT INTO {table.name} ({names}) VALUES ({values}) ON CONFLICT ({keys}) DO UPDATE SET {updates}"


def batches(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (items[first : first + size] for first in range(0, len(items), size))


def put_all(table: Table, rows: Sequence[Sequence[Any]]) -> list[Statement]:
    """Each row has a value for each column, in order."""
    statements: list[Statement] = []
    # Not through `batches`, as every move is stored by this.
    for first in range(0, len(rows), ROWS_A_STATEMENT):
        chunk = rows[first : first + ROWS_A_STATEMENT]
        statements.append((upsert(table, len(chunk)), [value for row in chunk for value in row]))
    return statements


def put(table: Table, **row: Any) -> Statement:
    return upsert(table), [row[column.name] for column in table.columns]


def rows_as(connection: Connection, kind: type[S], query: Select[Any], **parameters: Any) -> list[S]:
    """A struct for each row, whose fields are the columns of the same names."""
    fields = (query.selected_columns[name] for name in kind.__struct_fields__)
    return [kind(*row) for row in connection.execute(query.with_only_columns(*fields), parameters).all()]


def having(connection: Connection, kind: type[S], column: Column[Any], keys: Iterable[Any]) -> Iterator[S]:
    """The rows with one of these values in the column. Those that share a value come in the order of their keys."""
    order = [bytewise(connection, key) for key in column.table.primary_key]
    query = column.table.select().where(column.in_(bindparam("keys", expanding=True))).order_by(*order)
    for some in batches(sorted(filter(storable, set(keys))), _KEYS_A_QUERY):
        yield from rows_as(connection, kind, query, keys=some)


def page_of(query: Select[Any], number: int) -> Select[Any]:
    return query.limit(PAGE_SIZE + 1).offset(number * PAGE_SIZE)
