"""Committing the hall's writes."""

import sqlite3
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection

from playhall.hall.storage.writes import Erase, Write
from playhall.store.database import BUSY_SECONDS
from playhall.store.schema import ROWS, WRITERS, metadata
from playhall.store.statements import Statement, put_all, upsert
from playhall.store.tables.classes import pupils

_BULK = {kind: row for table in metadata.sorted_tables for kind, row in ROWS.items() if row.bulk and row.table is table}
"""Each after those that it refers to."""

_READERS_MS = 250
"""How long an erasure waits for readers, such as the explorer's, so that it leaves no trace when it is answered."""


class Committer:
    """Commits on the driver's own connection, as SQLAlchemy's transactions cost more than a sync of the disk."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._driver = connection.connection
        self._cursor = self._driver.cursor()
        self._fence = connection.get_execution_options().get("fence")
        self._verify = connection.get_execution_options().get("verify")
        self._on_sqlite = connection.dialect.name == "sqlite"
        self._log_holds_erased = self._on_sqlite
        """It may at first, if the hall was killed just after an erasure."""

    def commit(self, writes: Sequence[Write]) -> None:
        """Store all of the writes or none. Safe to repeat after an error, even one that came after the commit.

        With no writes, it only looks after the files.
        """
        erasing = self._on_sqlite and Erase in map(type, writes)
        if writes:
            self._execute(_in_sql(writes), erasing and any(type(each) is Erase and each.pupil for each in writes))
        if self._verify:
            self._verify()
        if self._log_holds_erased or erasing:
            self._log_holds_erased = not self._empty_log(_READERS_MS if erasing else 0)

    def _empty_log(self, patience_ms: int) -> bool:
        """SQLite's log keeps the earlier versions of rows. Returns False if it is still being read after so long."""
        cursor = self._cursor
        cursor.execute(f"PRAGMA busy_timeout={patience_ms}")
        try:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            return not cursor.fetchall()[0][0]
        except sqlite3.OperationalError:
            return False
        finally:
            cursor.execute(f"PRAGMA busy_timeout={BUSY_SECONDS * 1000}")

    def _execute(self, statements: list[Statement], rewrite_pupils: bool) -> None:
        cursor = self._cursor
        try:
            # Alone, a statement is a transaction. PostgreSQL's driver begins one by itself.
            if self._on_sqlite and len(statements) > 1:
                cursor.execute("BEGIN")
            if self._fence:
                self._fence(cursor)
            for sql, parameters in statements:
                cursor.execute(sql if self._on_sqlite else sql.replace("?", "%s"), parameters)
            if rewrite_pupils:
                self._rewrite_pupils()
            self._driver.commit()
        except BaseException:
            self._roll_back()
            raise

    def _rewrite_pupils(self) -> None:
        """A row that SQLite once moved to another page may have left a copy, which goes only with the whole page."""
        cursor = self._cursor
        cursor.execute("SELECT * FROM pupils")
        rows = cursor.fetchall()
        cursor.execute("DELETE FROM pupils")
        cursor.executemany(upsert(pupils), rows)

    def _roll_back(self) -> None:
        try:
            self._driver.rollback()
        except Exception:
            # The connection is lost. The pool would find that out by itself, and log a traceback.
            self._connection.invalidate()


def commit(connection: Connection, writes: Sequence[Write]) -> None:
    Committer(connection).commit(writes)


def _in_sql(writes: Sequence[Write]) -> list[Statement]:
    rows: dict[type, dict[Any, list[Any]]] = {kind: {} for kind in _BULK}
    others: list[Statement] = []
    for write in writes:
        if layout := _BULK.get(kind := type(write)):
            row = [get(write) for get in layout.getters]
            rows[kind][row[0]] = row
        else:
            others += WRITERS[kind](write)
    bulk: list[Statement] = []
    for kind, by_key in rows.items():
        if by_key:
            bulk += put_all(_BULK[kind].table, list(by_key.values()))
    return bulk + others
