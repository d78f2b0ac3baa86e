"""A hall's data as one SQLite file, and back."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from playhall.store.database import existing_file, migrate, sqlite_engine
from playhall.store.errors import FolderInUse, StoreError, explained
from playhall.store.folder import DATABASE_FILE, LOCK_FILE, locked
from playhall.store.kept_backups import FOLDER
from playhall.store.sqlite_files import copy_pages, draft_beside, give_to_owner_of, reader_of, require_sound


def back_up(folder: Path, target: Path) -> None:
    """Copy the hall as it was at one moment, whether or not it is running. The file is whole or not there."""
    source = existing_file(folder)
    with explained(f"Cannot read the hall in {folder}", folder):
        original = reader_of(source)
    with closing(original), new_backup(target) as draft:
        copy_pages(original, draft)
        original.close()
        require_sound(draft)


@contextmanager
def new_backup(target: Path) -> Iterator[Path]:
    """A draft to fill, which becomes the target if all goes well."""
    if os.path.lexists(target):
        raise StoreError(f"{target} is already there. Choose another name for the backup.")
    with explained(f"Cannot back up to {target}", target.parent), draft_beside(target) as draft:
        yield draft
        draft.replace(target)


def find(file: Path, folder: Path) -> Path:
    """A bare name may also be that of an automatic backup, or of what a restore replaced."""
    places = [file]
    if len(file.parts) == 1:
        places += [folder / FOLDER / file, *([folder / file] if file.match("replaced-*") else [])]
    return next(filter(os.path.isfile, places), file)


def restore(source: Path, folder: Path) -> Path | None:
    """Put a backup in place of a stopped hall's data. Returns where that data went, if there was any."""
    database = folder / DATABASE_FILE
    lock = ExitStack()
    try:
        lock.enter_context(locked(folder))
    except FolderInUse:
        raise FolderInUse(f"A Playhall server is already using the data folder {folder}. Stop it first.") from None
    with lock, explained(f"Cannot restore {source}", folder), draft_beside(database) as draft:
        checked_copy(source, draft)
        give_to_owner_of(folder, draft, folder / LOCK_FILE)
        former = _set_aside(database)
        draft.replace(database)
    return former


def checked_copy(source: Path, target: Path) -> None:
    """A copy of a backup, brought up to date. Raises `StoreError` unless it is sound and a hall's."""
    if not source.is_file():
        raise StoreError(f"There is no file {source}.")
    with closing(sqlite3.connect(source)) as original:
        copy_pages(original, target)
    require_sound(target)
    with closing(sqlite3.connect(target)) as copy:
        tables = {name for (name,) in copy.execute("SELECT name FROM sqlite_master")}
    if not tables >= {"alembic_version", "journal", "archive"}:
        raise StoreError(f"{source} is not a backup of a hall.")
    engine = sqlite_engine(target)
    try:
        migrate(engine)
    except StoreError:
        raise StoreError(f"{source} is from a newer version of Playhall. Upgrade Playhall to restore it.") from None
    finally:
        engine.dispose()


def replaced_name(folder: Path) -> Path:
    """For the data that a restore replaces."""
    stamp, number = time.strftime("%Y%m%d-%H%M%S"), 1
    while (former := folder / f"replaced-{stamp}-{number}.sqlite3").exists():
        number += 1
    return former


def _set_aside(database: Path) -> Path | None:
    """With its write-ahead log, which has the latest moves after a crash, and would damage any other database."""
    former = replaced_name(database.parent)
    for suffix in "", "-wal", "-shm":
        if (file := Path(f"{database}{suffix}")).exists():
            file.rename(f"{former}{suffix}")
    return former if former.exists() else None
