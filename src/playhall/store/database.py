"""Opening a data folder: its SQLite file and its migrations."""

import logging
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cache, partial
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect

from playhall.store.automatic_backup import back_up_before_upgrade
from playhall.store.errors import StoreError, WrongStore, explained
from playhall.store.folder import DATABASE_FILE, OpenFiles, locked, make_private
from playhall.store.kept_backups import OF_SQLITE, backups_in

log = logging.getLogger(__name__)

BUSY_SECONDS = 1
_LOG_BYTES = 64 << 20
MIGRATIONS = Path(__file__).with_name("migrations")


def existing_file(folder: Path) -> Path:
    if not os.path.isfile(folder / DATABASE_FILE):  # noqa: PTH113 - Path.is_file raises for a folder that is shut to us
        raise StoreError(f"There is no hall that you can read in {folder}. Name its folder with --data.")
    return folder / DATABASE_FILE


@contextmanager
def open_folder(folder: Path) -> Iterator[Engine]:
    """The folder's database, up to date, and locked against a second server."""
    path = folder / DATABASE_FILE
    with locked(folder), ExitStack() as stack:
        engine = sqlite_engine(path)
        stack.callback(engine.dispose)
        with explained(f"Cannot use the database {path}", folder):
            _warn_if_lost(folder)
            make_private(folder)
            migrate(engine, back_up=partial(back_up_before_upgrade, folder))
            # While one connection is open, SQLite keeps the same file as its log.
            stack.enter_context(closing(sqlite3.connect(path, check_same_thread=False))).execute("PRAGMA user_version")
            files = OpenFiles(path)
        yield engine.execution_options(verify=files.require_in_place)


def _warn_if_lost(folder: Path) -> None:
    """The empty hall will be backed up too, and its backups will in time push out those of the lost one."""
    if not (folder / DATABASE_FILE).exists() and (backups := backups_in(folder, OF_SQLITE)):
        log.warning(
            "The hall's data is missing from %s, so it starts empty. To get it back, stop the hall and restore %s",
            folder,
            backups[-1].path,
        )


def sqlite_engine(path: Path) -> Engine:
    # Parameters are hidden because errors reach the log, and entries hold secrets.
    engine = create_engine(
        URL.create("sqlite", database=str(path)), connect_args={"timeout": BUSY_SECONDS}, hide_parameters=True
    )

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, record: object) -> None:
        # Left to itself, the driver begins no transaction for a change of schema, which a crash could leave half done.
        connection.isolation_level = None
        # fullfsync: without it, a sync on macOS stops short of the disk.
        # secure_delete: what a deleted person wrote does not stay behind in free pages.
        for pragma in "journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "foreign_keys=ON", "secure_delete=ON":
            connection.execute(f"PRAGMA {pragma}")
        # The log grows while a backup reads, and would otherwise keep that size.
        connection.execute(f"PRAGMA journal_size_limit={_LOG_BYTES}")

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
        raise WrongStore(f"The database {name} is from a newer version of Playhall. Upgrade Playhall to open it.")
    return next(iter(heads), None)


def migrate(engine: Engine, revision: str | None = None, back_up: Callable[[], None] = lambda: None) -> None:
    """To the latest revision, unless another is named. `back_up` is called before a hall's data is changed."""
    revision = revision or revisions()[0]
    with engine.begin() as connection:
        if engine.dialect.name == "postgresql":
            # Servers that start together migrate one after the other.
            connection.exec_driver_sql("SELECT pg_advisory_xact_lock(hashtext('playhall'))")
        if (found := revision_of(connection)) != revision:
            if found:
                back_up()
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
