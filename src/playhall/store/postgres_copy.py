"""A hall in PostgreSQL, copied into an SQLite file."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, Engine, MetaData, Table

from playhall.store.database import migrate, revision_of, sqlite_engine
from playhall.store.dialects import snapshot
from playhall.store.rows import copy_rows, hall_tables


def copy_to_file(engine: Engine, file: Path) -> None:
    """As it was at one moment, and at its own revision, so that the version which stored it can restore it."""
    with engine.connect() as connection:
        revision = revision_of(connection)
    with opened_file(file) as copy, snapshot(engine) as original:
        migrate(copy.engine, revision)
        (metadata := MetaData()).reflect(copy)
        tables = hall_tables(metadata)
        # Before the snapshot is taken, as it would not hide what a restore truncates.
        original.exec_driver_sql(f"LOCK TABLE {table_names(tables)} IN ACCESS SHARE MODE")
        copy_rows(original, copy, tables)
        copy.commit()
    with closing(sqlite3.connect(file)) as finished:
        finished.execute("PRAGMA journal_mode=DELETE")


@contextmanager
def opened_file(file: Path) -> Iterator[Connection]:
    engine = sqlite_engine(file)
    try:
        with engine.connect() as connection:
            yield connection
    finally:
        engine.dispose()


def table_names(tables: list[Table]) -> str:
    return ", ".join(table.name for table in tables)
