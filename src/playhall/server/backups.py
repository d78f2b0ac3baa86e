"""When a running hall is backed up, and how that has gone. The work is done in another process, at low priority."""

import asyncio
import logging
import time
from collections.abc import Iterator
from contextlib import aclosing
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NoReturn

from playhall.server.settings import Settings
from playhall.server.workers.process import TimeLimit, Worker, WorkerFailed
from playhall.store.automatic_backup import NoRoom, back_up_if_changed, remove_expired
from playhall.store.errors import StoreError
from playhall.store.kept_backups import DAY, OF_POSTGRESQL, OF_SQLITE, Backup, backups_in

log = logging.getLogger(__name__)

LOOK_SECONDS = 60
RETRY_SECONDS = 3600
HUNG_SECONDS = 6 * 3600


@dataclass(frozen=True, slots=True)
class BackupStatus:
    """For the owner's page. Dates are in milliseconds since 1970."""

    schedule: Literal["daily", "off", "postgresql"]
    """With PostgreSQL there are no daily backups, and none to download."""
    newest_at: int | None
    newest_bytes: int | None
    current_at: int | None
    """When the newest was last known to hold everything. In a hall where nothing changes, that is after it was made."""
    problem: Literal["no_room", "failed"] | None
    """Why the last try failed, if it did. The log has the details."""


class AutomaticBackups:
    def __init__(self, settings: Settings) -> None:
        self._data = Path(settings.data)
        self._on_postgresql = bool(settings.database)
        self._daily = settings.daily_backups and not settings.database
        self._confirmed: tuple[Path, float] | None = None
        """The backup that was last found to be current, and when."""
        self._problem: Literal["no_room", "failed"] | None = None
        self._attempt: asyncio.Task[None] | None = None
        self._schedule = asyncio.create_task(self._keep_schedule())

    def status(self) -> BackupStatus:
        schedule: Literal["daily", "off", "postgresql"] = (
            "postgresql" if self._on_postgresql else "daily" if self._daily else "off"
        )
        if not (newest := self.newest()):
            return BackupStatus(schedule, None, None, None, self._problem)
        made_at, current_at = int(1000 * newest.made_at), int(1000 * self._current_at(newest))
        return BackupStatus(schedule, made_at, newest.size, current_at, self._problem)

    def newest(self) -> Backup | None:
        return None if self._on_postgresql else next(reversed(backups_in(self._data, OF_SQLITE)), None)

    def bring_up_to_date(self) -> asyncio.Task[None]:
        """Those who ask meanwhile share one attempt. It raises nothing: `status` says how it went."""
        if not self._attempt or self._attempt.done():
            self._attempt = asyncio.create_task(self._back_up())
        return self._attempt

    async def aclose(self) -> None:
        tasks = [task for task in (self._schedule, self._attempt) if task]
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)

    def _current_at(self, newest: Backup) -> float:
        return self._confirmed[1] if self._confirmed and self._confirmed[0] == newest.path else newest.made_at

    def _is_due(self) -> bool:
        """A date in the future is a wrong one, and says nothing of a backup's age."""
        return not ((newest := self.newest()) and 0 <= time.time() - self._current_at(newest) < DAY)

    async def _keep_schedule(self) -> NoReturn:
        kinds = OF_POSTGRESQL if self._on_postgresql else OF_SQLITE
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            try:
                if not self._daily:
                    await asyncio.to_thread(remove_expired, self._data, kinds, time.time())
                elif self._problem is not None or await asyncio.to_thread(self._is_due):
                    await self.bring_up_to_date()
            except (StoreError, OSError) as error:
                self._failed(error)
            if self._problem or not self._daily:
                await asyncio.sleep(RETRY_SECONDS)

    async def _back_up(self) -> None:
        now = time.time()
        try:
            async with aclosing(Worker(_work, HUNG_SECONDS)) as worker:
                outcome: Path | StoreError | None = await worker.run((self._data, now))
        except WorkerFailed as error:
            outcome = StoreError(f"Cannot back up the hall, as the process that does it failed ({error}).")
        if isinstance(outcome, StoreError):
            self._failed(outcome)
            return
        if outcome:
            log.info("The hall is backed up in %s", outcome)
        newest = self.newest()
        self._problem, self._confirmed = None, (newest.path, now) if newest else None

    def _failed(self, error: Exception) -> None:
        self._problem = "no_room" if isinstance(error, NoRoom) else "failed"
        log.error("%s", error)


def _work(job: tuple[Path, float], limit: TimeLimit) -> Iterator[Path | StoreError | None]:
    try:
        yield back_up_if_changed(*job)
    except StoreError as error:
        yield error
