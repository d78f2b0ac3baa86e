"""Taking a file of records from someone, within the limits that every such route shares."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, asynccontextmanager

from aiohttp import web

from playhall.hall.core.context import named_game
from playhall.hall.people.person import Person
from playhall.locales import english
from playhall.protocol import Refused
from playhall.server.core.clock import calendar_ms
from playhall.server.core.runtime import HallRuntime
from playhall.server.http.at_once import AtOnce
from playhall.server.http.records.parse import Candidate, ImportOptions
from playhall.server.http.uploads import named_encoding, uploaded_file
from playhall.server.workers.import_process import Encoding, read_in_worker


class RecordUploads:
    def __init__(self, runtime: HallRuntime) -> None:
        self._runtime = runtime
        self._uploads = AtOnce(1, lambda: Refused.because("busy", "importing"))
        self._readers = asyncio.Semaphore(2)

    @asynccontextmanager
    async def taken(
        self, request: web.Request, caller: Person, game: str | None
    ) -> AsyncIterator[tuple[bytes, ImportOptions]]:
        """The request's file, and how to read it. The caller may send no other meanwhile."""
        runtime = self._runtime
        # Names and comments are free text that everyone can read.
        if caller.muted or caller.pupil or (runtime.dispatcher.queries.hall_info().children and not caller.rank):
            raise Refused.because("forbidden", "no_import")
        if game is not None:
            named_game(runtime.games, game)
        encoding = named_encoding(request)
        with self._uploads.counting(caller.id):
            runtime.limits.upload(None if caller.rank else runtime.limits.limited_address(request.remote or "0.0.0.0"))
            data = await record_file(request, limit := runtime.settings.upload_bytes)
            yield data, ImportOptions(game, limit, runtime.settings.variation_depth, caller.id, calendar_ms(), encoding)

    @asynccontextmanager
    async def read(self, data: bytes, order: ImportOptions) -> AsyncIterator[AsyncGenerator[Encoding | Candidate]]:
        async with self._readers, aclosing(read_in_worker(data, order)) as answers:
            yield answers


async def record_file(request: web.Request, limit: int) -> bytes:
    data = await uploaded_file(request, limit)
    if len(data) > limit:
        message = english("error.upload_too_large", limit=limit)
        raise Refused("bad_request", "upload_too_large", message, {"limit": round(limit / 1e6, 2)})
    if not data:
        raise Refused.because("bad_request", "empty_file")
    return data
