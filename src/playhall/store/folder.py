"""Keeping a data folder's files safe: from a second server, from other users, and from being taken away unnoticed."""

import errno
import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from playhall.store.errors import FolderInUse, StoreError, WrongStore

DATABASE_FILE = "hall.sqlite3"
LOCK_FILE = "hall.lock"


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """The folder to ourselves, made if need be. The lock ends with its process."""
    with ExitStack() as stack:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            _lock_directory(folder, stack)
            # An exclusive SQLite transaction works on every system, and is what 0.1.0 holds.
            file = stack.enter_context(closing(sqlite3.connect(folder / LOCK_FILE, timeout=0.5, isolation_level=None)))
            file.execute("PRAGMA journal_mode=OFF")
            file.execute("BEGIN EXCLUSIVE")
        except (OSError, UnicodeError, sqlite3.Error) as error:
            if isinstance(error, BlockingIOError) or getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                message = f"Another Playhall server is already using the data folder {folder}."
                raise FolderInUse(f"{message} Stop it, or choose another with --data.") from None
            cause = "it is a file" if isinstance(error, FileExistsError) else getattr(error, "strerror", None) or error
            message = f"Cannot write to the data folder {folder} ({cause})."
            raise (WrongStore if _is_wrong_folder(folder, error) else StoreError)(
                f"{message} Fix that, or choose another with --data."
            ) from None
        yield


def _is_wrong_folder(folder: Path, error: Exception) -> bool:
    """Otherwise its disk is full or failing, and may recover."""
    if isinstance(error, sqlite3.Error):
        return not all(os.access(path, os.W_OK) for path in (folder, *folder.glob(LOCK_FILE)))
    return getattr(error, "errno", None) not in (errno.ENOSPC, errno.EDQUOT, errno.EIO)


def _lock_directory(folder: Path, stack: ExitStack) -> None:
    """A lock file can be deleted while it is held, except on Windows. The folder cannot, without the hall in it."""
    if sys.platform == "win32":
        return
    try:
        import fcntl

        descriptor = os.open(folder, os.O_RDONLY)
        stack.callback(os.close, descriptor)
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        raise
    except (ImportError, OSError):
        # Some file systems cannot lock a folder.
        pass


def make_private(folder: Path) -> None:
    """The database holds password hashes and secrets. SQLite gives its log the same permissions when it makes one."""
    (folder / DATABASE_FILE).touch(0o600)
    for file in *folder.glob(f"{DATABASE_FILE}*"), *folder.glob("replaced-*.sqlite3*"):
        with suppress(PermissionError, FileNotFoundError):
            file.chmod(file.stat().st_mode & 0o700)


class OpenFiles:
    """The database and its log as they were opened. Writing to a file that has been deleted succeeds, and is lost."""

    def __init__(self, database: Path) -> None:
        self._opened = {name: os.stat(name) for name in (str(database), f"{database}-wal")}  # noqa: PTH116

    def require_in_place(self) -> None:
        for name, opened in self._opened.items():
            with suppress(OSError):
                if os.path.samestat(os.stat(name), opened):  # noqa: PTH116 - this follows every commit
                    continue
            raise StoreError(f"{name} has been deleted, moved or replaced. If it was moved, put it back")
