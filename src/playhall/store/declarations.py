"""How a module of `tables` declares what it stores: its writes, its answers, and what is personal in it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, TypeVar

from sqlalchemy import BigInteger, Connection, Integer, MetaData, Table, func, select

from playhall.hall.storage.read_requests import LastKey, ReadRequest
from playhall.store.statements import Statement, upsert

T = TypeVar("T")
W = TypeVar("W")

metadata = MetaData()

# SQLite keys its rows directly, with no second index, only by a column declared as INTEGER.
RowKey = BigInteger().with_variant(Integer(), "sqlite")


@dataclass(frozen=True, slots=True)
class RowLayout:
    table: Table
    getters: list[Callable[[Any], Any]]
    """One for each column."""
    bulk: bool


@dataclass(frozen=True, slots=True)
class PersonalData:
    erase: str | None
    export: Callable[[Connection, int], dict[str, Any]] | None


ROWS: dict[type, RowLayout] = {}
WRITERS: dict[type, Callable[[Any], Iterable[Statement]]] = {}
READERS: dict[type, Callable[[Connection, Any], Any]] = {}
PERSONAL: dict[Table, PersonalData] = {}
OF_A_CLASS: list[str] = []


def stored_as_row(kind: type[W], table: Table, *, bulk: bool = False, **computed: Callable[[W], Any]) -> None:
    """Each write of this kind adds or replaces a row. A column takes the field of its name, unless it is `computed`.

    The `bulk` rows of a batch are written together, before all else. So none may be written after it was deleted,
    and the table's key must be its first column.
    """
    getters = [computed.get(column.name) or attrgetter(column.name) for column in table.columns]
    ROWS[kind] = RowLayout(table, getters, bulk)
    WRITERS[kind] = lambda write: [(upsert(table), [get(write) for get in getters])]


def writes(kind: type[W]) -> Callable[[Callable[[W], Iterable[Statement]]], Callable[[W], Iterable[Statement]]]:
    """Marks the function that gives a write's statements. Running them twice must be harmless."""
    return lambda function: WRITERS.setdefault(kind, function)


def answers(
    kind: type[ReadRequest[T]],
) -> Callable[[Callable[[Connection, Any], T]], Callable[[Connection, Any], T]]:
    """Marks the function that answers a request, whether that comes from a command or from a restart."""
    return lambda function: READERS.setdefault(kind, function)


def personal_data(
    table: Table, *, erase: str | None, export: Callable[[Connection, int], dict[str, Any]] | None
) -> None:
    """Every table that names a user says what deleting them does to it, and what it adds to their export.

    `erase` is a statement that takes the user's id. `export` is None for what the hall exports from memory.
    """
    PERSONAL[table] = PersonalData(erase, export)


def class_data(*tables: Table, where: str = "class_id = ?") -> None:
    """These rows go when their class is deleted, in the order in which they are declared."""
    OF_A_CLASS.extend(f"DELETE FROM {table.name} WHERE {where}" for table in tables)


@answers(LastKey)
def _last_key(connection: Connection, request: LastKey) -> int:
    keys: Sequence[Any] = list(ROWS[request.kind].table.primary_key)
    return connection.scalar(select(func.max(*keys))) or 0
