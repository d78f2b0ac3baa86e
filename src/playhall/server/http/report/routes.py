"""The routes that give a class's teachers its report."""

from collections.abc import Callable, Iterable
from functools import partial

from aiohttp import web
from msgspec import Struct

from playhall.games.checked import CheckedGame
from playhall.hall.storage.classes import PupilRow
from playhall.server.core.runtime import HallRuntime
from playhall.server.http.answers import encoded_response
from playhall.server.http.archive.executor import ArchiveExecutor
from playhall.server.http.callers import required_caller
from playhall.server.http.csv_file import csv_response
from playhall.server.http.inputs import from_query
from playhall.server.http.report.files import report_csv, report_json
from playhall.server.http.report.gathering import Report, gather
from playhall.server.http.report.homework import Reported, gather_homework, homework_csv, homework_json


class _Part(Struct):
    user: int | None = None
    lesson: str | None = None
    homework: str | None = None


class ReportRoutes:
    def __init__(self, runtime: HallRuntime, executor: ArchiveExecutor, hall_url: str) -> None:
        self._runtime = runtime
        self._executor = executor
        self._hall_url = hall_url.removesuffix("/")
        self._word_games = {id for id, game in runtime.games.items() if CheckedGame.of(game).has_free_text}

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/classes/{id}/report", self._json),
            web.get("/api/classes/{id}/report.csv", self._csv),
            web.get("/api/classes/{id}/homework", self._homework_json),
            web.get("/api/classes/{id}/homework.csv", self._homework_csv),
        ]

    async def _json(self, request: web.Request) -> web.Response:
        return encoded_response(await self._written(request, report_json))

    async def _csv(self, request: web.Request) -> web.Response:
        body = await self._written(request, partial(report_csv, hall_url=self._hall_url))
        return csv_response(body, f"report-{request.match_info['id']}")

    async def _written(self, request: web.Request, write: Callable[[Report], bytes]) -> bytes:
        caller, id = await required_caller(self._runtime, request), request.match_info["id"]
        taught, under_way = await self._runtime.dispatcher.ask(lambda hall, now: hall.queries.class_at_play(id, caller))
        part = from_query(request, _Part)

        def work() -> bytes:
            report = gather(self._executor.engine, id, taught.pupils, under_way, self._word_games)
            report.rows = [
                row for row in report.rows if part.user in (None, row.pupil) and part.lesson in (None, row.lesson)
            ]
            return write(report)

        return await self._executor.run(("report", caller.id), work)

    async def _homework_json(self, request: web.Request) -> web.Response:
        return encoded_response(await self._homework(request, lambda report, pupils: homework_json(report)))

    async def _homework_csv(self, request: web.Request) -> web.Response:
        body = await self._homework(request, partial(homework_csv, hall_url=self._hall_url))
        return csv_response(body, f"homework-{request.match_info['id']}")

    async def _homework(
        self, request: web.Request, write: Callable[[Iterable[Reported], list[PupilRow]], bytes]
    ) -> bytes:
        caller, id = await required_caller(self._runtime, request), request.match_info["id"]
        asked = await self._runtime.dispatcher.ask(lambda hall, now: hall.queries.class_homework(id, caller))
        wanted = from_query(request, _Part).homework

        def work() -> bytes:
            report = gather_homework(self._executor.engine, *asked)
            return write((each for each in report if wanted in (None, each.homework)), asked[1])

        return await self._executor.run(("report", caller.id), work)
