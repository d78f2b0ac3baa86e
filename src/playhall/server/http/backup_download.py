"""The route that gives the owner a backup."""

import asyncio
import logging
import time
from typing import BinaryIO

from aiohttp import web

from playhall.protocol import Refused
from playhall.server.backups import AutomaticBackups
from playhall.server.core.runtime import HallRuntime
from playhall.server.http.callers import required_caller
from playhall.server.http.charging import write_in_turn

log = logging.getLogger(__name__)

WAIT_SECONDS = 30
"""Less than a proxy waits for an answer."""
COLLECT_SECONDS = 900
"""A backup that took longer is given to whoever asks again this soon, with no new one begun."""
_PIECE_BYTES = 1 << 16


class BackupRoutes:
    def __init__(self, runtime: HallRuntime, backups: AutomaticBackups) -> None:
        self._runtime = runtime
        self._backups = backups
        self._promised: tuple[asyncio.Task[None], float] | None = None

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/api/backup", self._download, allow_head=False)]

    async def _download(self, request: web.Request) -> web.StreamResponse:
        """If no new backup can be made, the newest that there is will do. Its name has its date."""
        caller = await required_caller(self._runtime, request)
        if caller.account.role != "owner":
            raise Refused.because("forbidden", "owner_only")
        if self._runtime.settings.database:
            raise Refused.because("not_found", "backup_postgresql")
        await self._wait_for_a_current_one()
        try:
            if not (backup := self._backups.newest()):
                raise FileNotFoundError
            file = backup.path.open("rb")
        except OSError:
            raise Refused.because("unavailable", "backup_failed") from None
        with file:
            log.warning("User %d downloads the backup %s.", caller.id, backup.path.name)
            return await _send(request, file, time.strftime("playhall-%Y%m%d-%H%M%S", time.gmtime(backup.made_at)))

    async def _wait_for_a_current_one(self) -> None:
        if not self._promised or time.monotonic() > self._promised[1]:
            self._promised = self._backups.bring_up_to_date(), time.monotonic() + COLLECT_SECONDS
        _, unfinished = await asyncio.wait([self._promised[0]], timeout=WAIT_SECONDS)
        if unfinished:
            raise Refused.because("unavailable", "backup_under_way")
        self._promised = None


async def _send(request: web.Request, file: BinaryIO, name: str) -> web.StreamResponse:
    headers = {
        "Cache-Control": "no-store",
        "Content-Type": "application/vnd.sqlite3",
        "Content-Disposition": f'attachment; filename="{name}.sqlite3"',
    }
    response = web.StreamResponse(headers=headers)
    try:
        await response.prepare(request)
        while piece := await asyncio.to_thread(file.read, _PIECE_BYTES):
            await write_in_turn(response, piece)
    except OSError:
        # Too late for an error. Hanging up shows that the file is not whole.
        if request.transport:
            request.transport.abort()
    return response
