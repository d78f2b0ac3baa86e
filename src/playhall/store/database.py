"""Opening a data folder: its lock, its SQLite file and its migrations."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect
from sqlalchemy.exc import DBAPIError

DATABASE_FILE = "hall.sqlite3"
LOCK_FILE = "hall.lock"
MIGRATIONS = Path(__file__).with_name("migrations")


class StoreError(Exception):
    """A data folder that cannot be used. Its text is one line for the person who runs the hall."""


class FolderInUse(StoreError):
    """A server has the data folder, or the database's lease."""


def cause(error: BaseException) -> str:
    """The first line of a database's error alone, as those after it may quote a row."""
    return str(getattr(error, "orig", error)).partition("\n")[0].rstrip(".")


@contextmanager
def explained(failure: str) -> Iterator[None]:
    """Turn what a disk or a database may raise into a `StoreError`."""
    try:
        yield
    except (OSError, UnicodeError, sqlite3.Error, DBAPIError) as error:
        raise StoreError(f"{failure}: {getattr(error, 'strerror', None) or cause(error)}.") from None


def existing_file(folder: Path) -> Path:
    if not os.path.isfile(folder / DATABASE_FILE):  # noqa: PTH113 - Path.is_file raises for a folder that is shut to us
        raise StoreError(f"There is no hall that you can read in {folder}. Name its folder with --data.")
    return folder / DATABASE_FILE


@contextmanager
def open_folder(folder: Path) -> Iterator[Engine]:
    """The folder's database, up to date, and locked against a second server."""
    with closing(lock_folder(folder)):
        engine = sqlite_engine(folder / DATABASE_FILE)
        try:
            with explained(f"Cannot use the database {folder / DATABASE_FILE}"):
                migrate(engine)
            yield engine
        finally:
            engine.dispose()


def sqlite_engine(path: Path) -> Engine:
    # Parameters are hidden because errors reach the log, and entries hold secrets.
    engine = create_engine(URL.create("sqlite", database=str(path)), connect_args={"timeout": 1}, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, record: object) -> None:
        # Left to itself, the driver begins no transaction for a change of schema, which a crash could leave half done.
        connection.isolation_level = None
        # fullfsync: without it, a sync on macOS stops short of the disk.
        # secure_delete: what a deleted person wrote does not stay behind in free pages.
        for pragma in "journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "foreign_keys=ON", "secure_delete=ON":
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    return engine


@cache
def revisions() -> list[str]:
    """The latest first. Each begins the name of its file."""
    return sorted((file.name.partition("_")[0] for file in MIGRATIONS.glob("versions/[0-9]*.py")), reverse=True)


def revision_of(connection: Connection) -> str | None:
    """None for an empty database. Raises `StoreError` for one that this version does not know."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    heads: list[str] = list(connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalars())
    if not set(heads).issubset(revisions()):
        name = connection.engine.url.database
        raise StoreError(f"The database {name} is from a newer version of Playhall. Upgrade Playhall to open it.")
    return next(iter(heads), None)


def migrate(engine: Engine, revision: str | None = None) -> None:
    """To the latest revision, unless another is named."""
    revision = revision or revisions()[0]
    with engine.begin() as connection:
        if engine.dialect.name == "postgresql":
            # Servers that start together migrate one after the other.
            connection.exec_driver_sql("SELECT pg_advisory_xact_lock(hashtext('playhall'))")
        if revision_of(connection) != revision:
            _upgrade(connection, revision)
        # Finds a read-only file now rather than at the first move.
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")


def _upgrade(connection: Connection, revision: str) -> None:
    # Importing Alembic would be a tenth of a restart, and most have no need of it.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)


def lock_folder(folder: Path) -> sqlite3.Connection:
    """An exclusive SQLite transaction: a lock that works on every system, and ends with its process."""
    lock = None
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = sqlite3.connect(folder / LOCK_FILE, timeout=0.5, isolation_level=None)
        lock.execute("PRAGMA journal_mode=OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except (OSError, UnicodeError, sqlite3.Error) as error:
        if lock:
            lock.close()
        if isinstance(error, sqlite3.Error) and error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            message = f"Another Playhall server is already using the data folder {folder}."
            raise FolderInUse(f"{message} Stop it, or choose another with --data.") from None
        cause = "it is a file" if isinstance(error, FileExistsError) else getattr(error, "strerror", None) or error
        message = f"Cannot write to the data folder {folder} ({cause})."
        raise StoreError(f"{message} Fix that, or choose another with --data.") from None
    return lock
