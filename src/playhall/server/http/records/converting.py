"""The routes that read a file as records, and write records as a file. They store nothing, so anyone may use them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated, Literal
from weakref import WeakValueDictionary

from aiohttp import web
from msgspec import Meta, Struct

from playhall.hall.core.context import named_game
from playhall.server.core.runtime import HallRuntime
from playhall.server.http.callers import optional_caller
from playhall.server.http.inputs import from_query
from playhall.server.http.records.parse import ImportOptions
from playhall.server.http.records.record_uploads import record_file
from playhall.server.http.uploads import named_encoding
from playhall.server.workers.record_converter import MOST_GAMES, Reading, RecordConverter, Writing


class WantedGames(Struct):
    first: Annotated[int, Meta(ge=1, le=2**31)] = 1
    limit: Annotated[int, Meta(ge=1, le=MOST_GAMES)] = MOST_GAMES


class WantedFormat(Struct):
    format: Literal["pdn", "ogn", "json"]


class ConvertingRoutes:
    def __init__(self, runtime: HallRuntime, converter: RecordConverter) -> None:
        self._runtime = runtime
        self._converter = converter
        self._turns: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()

    def routes(self) -> list[web.RouteDef]:
        return [web.post("/api/records/read", self._read), web.post("/api/records/write", self._write)]

    async def _read(self, request: web.Request) -> web.Response:
        async with self._taken(request) as (data, options):
            wanted = from_query(request, WantedGames)
            answer = await self._converter.run(Reading(data, options, wanted.first, wanted.limit))
        return web.Response(body=answer, content_type="application/json")

    async def _write(self, request: web.Request) -> web.Response:
        async with self._taken(request) as (data, options):
            format = from_query(request, WantedFormat).format
            text = await self._converter.run(Writing(data, options, format))
        kind = "application/json" if format == "json" else "text/plain"
        return web.Response(body=text, content_type=kind, charset="utf-8")

    @asynccontextmanager
    async def _taken(self, request: web.Request) -> AsyncIterator[tuple[bytes, ImportOptions]]:
        """Each asker's files are taken one at a time, so that nobody can hold every worker or fill the memory."""
        runtime, settings = self._runtime, self._runtime.settings
        caller = await optional_caller(runtime, request)
        if game := request.query.get("game") or None:
            named_game(runtime.games, game)
        options = ImportOptions(game, settings.upload_bytes, settings.variation_depth, None, 0, named_encoding(request))
        asker = caller.id if caller else runtime.limits.limited_address(request.remote or "0.0.0.0")
        async with self._turns.setdefault(asker, asyncio.Lock()):
            yield await record_file(request, settings.upload_bytes), options
