"""Copying, checking and comparing SQLite files."""

import os
import sqlite3
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import zip_longest
from pathlib import Path

_PAGES_A_STEP = 128
_WRITTEN_UNASKED = "deadline_clock", "lease"
"""The tables in which a hall notes that it is running."""


def reader_of(database: Path) -> sqlite3.Connection:
    """A connection that sees one moment until it is closed, and holds up no writer."""
    try:
        return _reading(database)
    except sqlite3.OperationalError:
        # A full disk has no room for the file that readers share. A reader that is alone needs none.
        return _reading(database, "PRAGMA locking_mode=EXCLUSIVE")


def _reading(database: Path, *pragmas: str) -> sqlite3.Connection:
    connection = sqlite3.connect(f"{database.absolute().as_uri()}?mode=rw", uri=True, isolation_level=None)
    try:
        for statement in *pragmas, "BEGIN", "SELECT count(*) FROM sqlite_master":
            connection.execute(statement).fetchall()
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def size_of(connection: sqlite3.Connection) -> int:
    return int(
        connection.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").fetchone()[0]
    )


def copy_pages(original: sqlite3.Connection, target: Path, after_step: Callable[[], None] = lambda: None) -> None:
    """Each step goes to the disk at once, so that the sync of a move never queues behind more than one."""
    with target.open("r+b") as file, closing(sqlite3.connect(target)) as copy:

        def stepped(status: int, remaining: int, total: int) -> None:
            os.fsync(file.fileno())
            after_step()

        copy.execute(f"PRAGMA cache_size={_PAGES_A_STEP}")
        original.backup(copy, pages=_PAGES_A_STEP, progress=stepped)
        copy.execute("PRAGMA journal_mode=DELETE")


def require_sound(file: Path) -> None:
    with closing(reader_of(file)) as connection:
        if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("the database is damaged")


def is_sound_copy(copy: Path, database: Path) -> bool:
    """Whether it holds the same rows, apart from those that a hall writes merely by running."""
    try:
        with closing(reader_of(copy)) as first, closing(reader_of(database)) as second:
            if any(one != other for one, other in zip_longest(_contents(first), _contents(second))):
                return False
        require_sound(copy)
    except sqlite3.Error:
        return False
    return True


def _contents(connection: sqlite3.Connection) -> Iterator[object]:
    """The counts come first, as they show most changes without reading a row."""
    names = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name").fetchall()
    yield names
    tables = [name.replace('"', '""') for (name,) in names if name not in _WRITTEN_UNASKED]
    for columns in "count(*)", "*":
        for table in tables:
            rows = connection.execute(f'SELECT {columns} FROM "{table}"')
            while batch := rows.fetchmany(100):
                yield batch


@contextmanager
def draft_beside(path: Path) -> Iterator[Path]:
    """An empty file that only its user can read, as it will hold hashes and secrets. It goes unless it is renamed."""
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    os.close(descriptor)
    try:
        yield Path(name)
    finally:
        for suffix in "", "-wal", "-shm", "-journal":
            Path(name + suffix).unlink(missing_ok=True)


def give_to_owner_of(folder: Path, *files: Path) -> None:
    """What root writes must open for the user who runs the hall."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = folder.stat()
        for file in files:
            os.chown(file, owner.st_uid, owner.st_gid, follow_symlinks=False)
