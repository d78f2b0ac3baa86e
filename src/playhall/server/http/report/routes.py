"""The routes that give a class's teachers its report."""

from collections.abc import Callable
from functools import partial

from aiohttp import web
from msgspec import Struct

from playhall.games.checked import CheckedGame
from playhall.server.core.runtime import HallRuntime
from playhall.server.http.api import bearer
from playhall.server.http.archive.executor import ArchiveExecutor
from playhall.server.http.csv_file import csv_response
from playhall.server.http.query_string import from_query
from playhall.server.http.report.files import report_csv, report_json
from playhall.server.http.report.gathering import Report, gather


class _Part(Struct):
    user: int | None = None
    lesson: str | None = None


class ReportRoutes:
    def __init__(self, runtime: HallRuntime, executor: ArchiveExecutor, hall_url: str) -> None:
        self._runtime = runtime
        self._executor = executor
        self._hall_url = hall_url.removesuffix("/")
        self._word_games = {id for id, game in runtime.games.items() if CheckedGame.of(game).has_free_text}

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/api/classes/{id}/report", self._json), web.get("/api/classes/{id}/report.csv", self._csv)]

    async def _json(self, request: web.Request) -> web.Response:
        body = await self._written(request, report_json)
        return web.Response(body=body, content_type="application/json", headers={"Cache-Control": "no-store"})

    async def _csv(self, request: web.Request) -> web.Response:
        body = await self._written(request, partial(report_csv, hall_url=self._hall_url))
        return csv_response(body, f"report-{request.match_info['id']}")

    async def _written(self, request: web.Request, write: Callable[[Report], bytes]) -> bytes:
        caller, id = await self._runtime.caller(bearer(request) or ""), request.match_info["id"]
        taught, under_way = await self._runtime.dispatcher.ask(lambda hall, now: hall.queries.class_at_play(id, caller))
        part = from_query(request, _Part)

        def work() -> bytes:
            report = gather(self._executor.engine, id, taught.pupils, under_way, self._word_games)
            report.rows = [
                row for row in report.rows if part.user in (None, row.pupil) and part.lesson in (None, row.lesson)
            ]
            return write(report)

        return await self._executor.run(("report", caller.id), work)
