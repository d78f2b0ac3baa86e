"""Which automatic backups there are, and which of them stay."""

import calendar
import re
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Literal, cast

Kind = Literal["daily", "before-upgrade", "before-upgrade-postgresql"]
OF_SQLITE: tuple[Kind, ...] = "daily", "before-upgrade"
OF_POSTGRESQL: tuple[Kind, ...] = ("before-upgrade-postgresql",)

FOLDER = "backups"
DAY = 86_400
DAILY, WEEKLY = 7, 4
LONGEST_KEPT = 30 * DAY
AFTER_A_GAP = 7 * DAY
"""How long the last backup before an outage, or before a jump of the date, outlasts the next one."""

_STAMP = "%Y%m%d-%H%M%S"
_NAME = re.compile(rf"(\d+)-({'|'.join(OF_SQLITE + OF_POSTGRESQL)})-(\d{{8}}-\d{{6}})\.sqlite3")


@dataclass(frozen=True, slots=True)
class Backup:
    path: Path
    number: int
    """Gives their order, which a wrong date cannot upset."""
    kind: Kind
    made_at: float
    """In seconds since 1970."""
    size: int


def backups_in(data: Path, kinds: Sequence[Kind] = OF_SQLITE + OF_POSTGRESQL) -> list[Backup]:
    """The oldest first. A file with a name of any other form is the host's own, and is never touched."""
    found = []
    for path in (data / FOLDER).glob("*.sqlite3"):
        if (name := _NAME.fullmatch(path.name)) and name[2] in kinds:
            with suppress(OSError, ValueError):
                file, named = path.stat(), calendar.timegm(time.strptime(name[3], _STAMP))
                found.append(Backup(path, int(name[1]), cast(Kind, name[2]), min(named, file.st_mtime), file.st_size))
    return sorted(found, key=lambda backup: backup.number)


def next_path(data: Path, kind: Kind, now: float) -> Path:
    number = max((backup.number for backup in backups_in(data)), default=0) + 1
    return data / FOLDER / f"{number:05}-{kind}-{time.strftime(_STAMP, time.gmtime(now))}.sqlite3"


def outdated(backups: Sequence[Backup], now: float) -> list[Backup]:
    """Those to remove, once the newest is known to be sound and current. That one always stays."""
    daily = [backup for backup in backups if backup.kind == "daily"]
    first_of_day = {backup.made_at // DAY: backup for backup in reversed(daily)}
    days = sorted(first_of_day.values(), key=lambda backup: backup.number)
    first_of_week = {backup.made_at // (7 * DAY): backup for backup in reversed(days)}
    weeks = sorted(first_of_week.values(), key=lambda backup: backup.number)
    surplus = set(daily) - {*days[-DAILY:], *weeks[-WEEKLY:]}

    def is_too_old(backup: Backup, following: Backup) -> bool:
        if backup.made_at > now:
            later = (each for each in backups if each.number > backup.number)
            return any(now - each.made_at > LONGEST_KEPT - DAY for each in later)
        return now - backup.made_at > LONGEST_KEPT and now - following.made_at > AFTER_A_GAP

    return [backup for backup, following in pairwise(backups) if backup in surplus or is_too_old(backup, following)]
