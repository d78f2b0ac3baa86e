"""The archive's routes."""

import gzip
from collections.abc import Callable
from typing import Any

from aiohttp import web
from msgspec import json

from playhall.games import Game
from playhall.hall.matches.access import STRANGER
from playhall.protocol import Refused
from playhall.protocol.archive import Line, Search
from playhall.server.core.runtime import HallRuntime
from playhall.server.explorer.lookup import played_from
from playhall.server.http.archive.executor import ArchiveExecutor
from playhall.server.http.archive.frames import explore
from playhall.server.http.archive.replays import Replays, unknown_match
from playhall.server.http.archive.search import find_page
from playhall.server.http.callers import optional_caller
from playhall.server.http.inputs import Paging, decoded, from_query, game_in_path

_COMPRESS_FROM = 8192


class ArchiveRoutes:
    def __init__(self, runtime: HallRuntime, executor: ArchiveExecutor) -> None:
        self._runtime = runtime
        self._executor = executor
        self._replays = Replays(runtime.games)

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/matches", self._search),
            web.get("/api/matches/{id}/replay", self._replay),
            web.post("/api/games/{id}/explore", self._explore),
            web.post("/api/games/{id}/played", self._played),
        ]

    async def viewer(self, request: web.Request, shut_out: Refused | None = None) -> int:
        """The caller's id, or `STRANGER` in a hall that is open to strangers."""
        if caller := await optional_caller(self._runtime, request):
            return caller.id
        if not self._runtime.dispatcher.queries.open_to_strangers:
            raise shut_out or Refused.because("unauthorized", "members_only")
        return STRANGER

    async def _search(self, request: web.Request) -> web.Response:
        viewer, search = await self.viewer(request), from_query(request, Search)
        await self._runtime.dispatcher.settle()
        queries = self._runtime.dispatcher.queries
        asked = search, queries.limited_to(viewer), queries.membership
        return await self._answer(request, viewer, find_page, self._executor.engine, *asked)

    async def _replay(self, request: web.Request) -> web.Response:
        queries, id = self._runtime.dispatcher.queries, request.match_info["id"]
        viewer, start = await self.viewer(request, unknown_match()), from_query(request, Paging).start
        if await self._runtime.dispatcher.ask(lambda hall, now: queries.is_going_on(id, viewer, now)):
            raise Refused.because("bad_request", "not_finished")
        asked = id, start, queries.limited_to(viewer), queries.free_text_filter(viewer), queries.membership
        return await self._answer(request, viewer, self._replays.page, self._executor.engine, *asked)

    async def _explore(self, request: web.Request) -> web.Response:
        viewer = await self.viewer(request)
        return await self._answer(request, viewer, explore, *await self._line(request))

    async def _played(self, request: web.Request) -> web.Response:
        queries, viewer = self._runtime.dispatcher.queries, await self.viewer(request)
        game, line = await self._line(request)
        if caller := await optional_caller(self._runtime, request):
            queries.fair_play.require_explorer_allowed(caller)
        await self._runtime.dispatcher.settle()
        asked = game, line, queries.limited_to(viewer), queries.membership
        return await self._answer(request, viewer, played_from, self._executor.engine, *asked)

    async def _line(self, request: web.Request) -> tuple[Game[Any], Line]:
        return game_in_path(request, self._runtime.games), decoded(await request.read() or b"{}", Line)

    async def _answer(self, request: web.Request, viewer: int, job: Callable[..., Any], *given: Any) -> web.Response:
        """Do a job, and encode what it gives, off the event loop."""
        headers = {"Cache-Control": "no-store"}
        takes_gzip = "gzip" in request.headers.get("Accept-Encoding", "")

        def encoded() -> bytes:
            body = json.encode(job(*given))
            if len(body) < _COMPRESS_FROM or not takes_gzip:
                return body
            headers["Content-Encoding"] = "gzip"
            return gzip.compress(body, 3)

        body = await self._executor.run(viewer or request.remote, encoded)
        return web.Response(body=body, content_type="application/json", headers=headers)
