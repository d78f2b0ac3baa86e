"""A hall between an SQLite file and PostgreSQL: a backup, a restore, or a move."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection

from playhall.store import schema
from playhall.store.backup import checked_copy, new_backup, replaced_name
from playhall.store.database import existing_file
from playhall.store.errors import FolderInUse, StoreError, explained
from playhall.store.folder import DATABASE_FILE, locked
from playhall.store.lease import Deposed, leased
from playhall.store.postgres import connected, hall_revision, shown
from playhall.store.postgres_copy import copy_to_file, opened_file, table_names
from playhall.store.rows import copy_rows, hall_tables, is_empty
from playhall.store.sqlite_files import draft_beside

_TABLES = hall_tables(schema.metadata)


def back_up(url: str, target: Path) -> None:
    """Copy the hall as it was at one moment. It may be running, and is not upgraded."""
    hall_revision(url)
    with new_backup(target) as draft, connected(url) as engine:
        copy_to_file(engine, draft)


def restore(source: Path, url: str, folder: Path) -> Path | None:
    """Put a backup in place of a stopped hall's data. Returns where in the folder that went, if there was any."""
    with explained(f"Cannot write to the data folder {folder}"):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    former = None
    with explained(f"Cannot restore {source}"), _checked(source, folder) as original, _alone(url, folder) as target:
        if not is_empty(target, _TABLES):
            back_up(url, former := replaced_name(folder))
            target.exec_driver_sql(f"TRUNCATE {table_names(_TABLES)}")
        copy_rows(original, target, _TABLES)
    return former


def copy_folder(folder: Path, url: str) -> dict[str, int]:
    """Copy a stopped hall into an empty database, and count each table's rows. The folder stays as it is."""
    source = existing_file(folder)
    with (
        locked(folder),
        explained(f"Cannot copy {source}"),
        _checked(source, folder) as original,
        _alone(url, folder) as target,
    ):
        if not is_empty(target, _TABLES):
            raise StoreError(f"The database {shown(url)} already holds a hall. Copy into an empty one.")
        return copy_rows(original, target, _TABLES)


@contextmanager
def _alone(url: str, folder: Path) -> Iterator[Connection]:
    """One transaction under the lease. It is fenced last, so that the lease can be renewed however long it takes."""
    try:
        with leased(url, folder, wait=True) as lease, lease.engine.begin() as connection:
            yield connection
            connection.exec_driver_sql(f"ANALYZE {table_names(_TABLES)}")
            with closing(connection.connection.cursor()) as cursor:
                lease.fence(cursor)
    except (FolderInUse, Deposed):
        raise StoreError(f"A Playhall server is using {shown(url)}. Stop it, and any that stand by.") from None


@contextmanager
def _checked(source: Path, folder: Path) -> Iterator[Connection]:
    with draft_beside(folder / DATABASE_FILE) as draft:
        checked_copy(source, draft)
        with opened_file(draft) as connection:
            yield connection
