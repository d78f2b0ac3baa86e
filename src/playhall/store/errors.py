"""What can go wrong with a hall's data, in words for its host."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlalchemy.exc import DBAPIError

_FULL_BYTES = 1 << 20


class StoreError(Exception):
    """A data folder that cannot be used. Its text is one line for the person who runs the hall."""


class WrongStore(StoreError):
    """A folder or a database that this Playhall cannot use, however long it waits."""


class FolderInUse(StoreError):
    """A server has the data folder, or the database's lease."""


def cause(error: BaseException) -> str:
    """The first line of a database's error alone, as those after it may quote a row."""
    return str(getattr(error, "orig", error)).partition("\n")[0].rstrip(".")


@contextmanager
def explained(failure: str, *folders: Path) -> Iterator[None]:
    """Turn what a disk or a database may raise into a `StoreError`. It says if one of `folders` is full."""
    try:
        yield
    except (OSError, UnicodeError, sqlite3.Error, DBAPIError) as error:
        reason = getattr(error, "strerror", None) or cause(error)
        for folder in folders:
            # SQLite may say only "disk I/O error". What was half written may be gone again, leaving a little room.
            with suppress(OSError):
                if shutil.disk_usage(folder).free < _FULL_BYTES or reason == "database or disk is full":
                    reason = f"the disk that holds {folder} is full"
                    break
        raise StoreError(f"{failure}: {reason}.") from None
