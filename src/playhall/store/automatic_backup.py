"""Making the backups that nobody has to ask for: the daily one, and the one before an upgrade."""

import logging
import os
import shutil
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from playhall.store.errors import StoreError, explained
from playhall.store.folder import DATABASE_FILE
from playhall.store.kept_backups import DAY, FOLDER, LONGEST_KEPT, OF_SQLITE, Kind, backups_in, next_path, outdated
from playhall.store.sqlite_files import (
    copy_pages,
    draft_beside,
    give_to_owner_of,
    is_sound_copy,
    reader_of,
    require_sound,
    size_of,
)

log = logging.getLogger(__name__)

SPARE_BYTES = 100_000_000
"""What a backup leaves free on its disk."""
_SLOW_BYTES = 100_000_000
_DRAFT = "draft"


class NoRoom(StoreError):
    """A backup would leave too little of its disk."""


def back_up_if_changed(data: Path, now: float) -> Path | None:
    """Returns the new backup, if one was needed. Older ones go only after that. The caller's hall has the folder."""
    with _explained(data):
        _remove_drafts(data)
        earlier, made = backups_in(data, OF_SQLITE), None
        if not (earlier and is_sound_copy(earlier[-1].path, data / DATABASE_FILE)):
            made = _copy_hall(data, "daily", now, resting=True)
        for backup in outdated(backups_in(data, OF_SQLITE), now):
            backup.path.unlink(missing_ok=True)
        if made:
            _leave_room_for_the_next(data, made.stat().st_size)
        return made


def back_up_before_upgrade(data: Path) -> None:
    with _or_no_upgrade(data):
        _remove_drafts(data)
        kept = _left_by_an_earlier_try(data, "before-upgrade", data / DATABASE_FILE)
        _announce(kept or _copy_hall(data, "before-upgrade", time.time(), resting=False))


def back_up_postgresql_before_upgrade(data: Path, size: int, fill: Callable[[Path], None]) -> None:
    """`fill` writes the hall into an empty file, which takes about `size` bytes."""
    kind: Kind = "before-upgrade-postgresql"
    with _or_no_upgrade(data):
        _remove_drafts(data)
        with _draft(data) as draft:
            _require_room(data, size)
            if size > _SLOW_BYTES:
                log.warning("Backing the hall up before its upgrade. In a hall of this size, that can take minutes.")
            fill(draft)
            _announce(_left_by_an_earlier_try(data, kind, draft) or _keep(draft, next_path(data, kind, time.time())))


def remove_expired(data: Path, kinds: Sequence[Kind], now: float) -> None:
    """For a hall that makes no daily backups, so that no newer one will come to replace these."""
    with _explained(data):
        _remove_drafts(data, now - DAY)
        for backup in backups_in(data, kinds):
            if now - backup.made_at > LONGEST_KEPT:
                backup.path.unlink(missing_ok=True)


def _copy_hall(data: Path, kind: Kind, now: float, resting: bool) -> Path:
    """With `resting`, it leaves the disk to the hall for half of the time."""
    began = time.monotonic()

    def after_step() -> None:
        nonlocal began
        _require_room(data, 0)
        time.sleep(min(1, time.monotonic() - began) * resting)
        began = time.monotonic()

    with _draft(data) as draft:
        # Closed before the copy is checked, as the hall's log grows for as long as it is being read.
        with closing(reader_of(data / DATABASE_FILE)) as original:
            _require_room(data, size_of(original))
            copy_pages(original, draft, after_step)
        return _keep(draft, next_path(data, kind, now))


@contextmanager
def _draft(data: Path) -> Iterator[Path]:
    data.mkdir(mode=0o700, parents=True, exist_ok=True)
    (data / FOLDER).mkdir(mode=0o700, exist_ok=True)
    with draft_beside(data / FOLDER / _DRAFT) as draft:
        give_to_owner_of(data, data / FOLDER, draft)
        yield draft


def _keep(draft: Path, path: Path) -> Path:
    """The name is on the disk before anything is done that relies on it."""
    require_sound(draft)
    draft.replace(path)
    if sys.platform != "win32":
        descriptor = os.open(path.parent, os.O_RDONLY)
        # Some file systems cannot sync a folder.
        with suppress(OSError):
            os.fsync(descriptor)
        os.close(descriptor)
    return path


def _left_by_an_earlier_try(data: Path, kind: Kind, database: Path) -> Path | None:
    """One that is soon to expire does not count."""
    recent = (each for each in backups_in(data, [kind]) if time.time() - each.made_at < LONGEST_KEPT / 2)
    return next((each.path for each in recent if is_sound_copy(each.path, database)), None)


def _announce(backup: Path) -> None:
    log.warning("Upgrading the hall's data. What it held before is in %s", backup)


def _remove_drafts(data: Path, before: float = float("inf")) -> None:
    """Those that a crash has left."""
    for draft in (data / FOLDER).glob(f".{_DRAFT}.*"):
        with suppress(FileNotFoundError):
            if draft.stat().st_mtime < before:
                draft.unlink()


def _require_room(data: Path, size: int) -> None:
    if (lacking := size + SPARE_BYTES - shutil.disk_usage(data / FOLDER).free) > 0:
        raise NoRoom(f"Cannot back up to {data / FOLDER}: its disk needs {lacking // 10**6 + 1:,} MB more free space.")


def _leave_room_for_the_next(data: Path, size: int) -> None:
    """On a small disk fewer are kept, or they would take the room that the hall and tomorrow's backup need."""
    for backup in backups_in(data, ["daily"])[:-2]:
        if shutil.disk_usage(data / FOLDER).free < 2 * (size + SPARE_BYTES):
            backup.path.unlink(missing_ok=True)
            log.warning("The backup %s was removed early, as its disk is nearly full.", backup.path)


@contextmanager
def _explained(data: Path) -> Iterator[None]:
    with explained(f"Cannot back up to {data / FOLDER}", data / FOLDER):
        yield


@contextmanager
def _or_no_upgrade(data: Path) -> Iterator[None]:
    try:
        with _explained(data):
            yield
    except StoreError as error:
        raise StoreError(f"{error} The hall is not upgraded without a backup, so its data is as it was.") from None
