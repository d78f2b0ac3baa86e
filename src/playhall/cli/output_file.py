"""Files that a command is told to write."""

import os
from collections.abc import Iterable
from pathlib import Path

from typer import TyperException

_HALL_FILES = "hall.sqlite3", "hall.lock", "host.json"


def require_not_hall_data(path: Path) -> None:
    """Refuse a hall's own files, and any backup. Call it before opening the hall: closing a file ends its locks."""
    target = path.resolve()
    in_a_hall = target.name.startswith(_HALL_FILES) and os.path.lexists(target.with_name(_HALL_FILES[0]))
    if in_a_hall or _begins(target, b"SQLite format 3\0"):
        raise TyperException(f"{path} holds a hall's data, so it is not replaced. Choose another name.")


def write_privately(path: Path, texts: Iterable[str]) -> None:
    """Only its owner can read the file, as it may hold private matches. A failure leaves an earlier one as it was."""
    from playhall.store.sqlite_files import draft_beside

    target = path.resolve()
    try:
        if target.exists() and not target.is_file():
            _write(target, texts)
            return
        with draft_beside(target) as draft:
            _write(draft, texts)
            draft.replace(target)
    except OSError as error:
        raise TyperException(f"Cannot write {path}: {error.strerror}.") from None


def _write(path: Path, texts: Iterable[str]) -> None:
    with path.open("wb") as file:
        file.writelines(text.encode() for text in texts)


def _begins(path: Path, start: bytes) -> bool:
    if not (os.path.isfile(path) and os.access(path, os.R_OK)):  # noqa: PTH113 - Path.is_file raises in a shut folder
        return False
    with path.open("rb") as file:
        return file.read(len(start)) == start
