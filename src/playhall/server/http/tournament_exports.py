"""The routes that give a whole tournament as a file: its results, its boards and its games."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from aiohttp import web
from msgspec import Struct

from playhall import records
from playhall.hall.matches.access import STRANGER
from playhall.protocol.events import Tournament
from playhall.server.core.runtime import HallRuntime
from playhall.server.http.archive.executor import ArchiveExecutor
from playhall.server.http.callers import optional_caller
from playhall.server.http.csv_file import csv_response
from playhall.server.http.inputs import from_query
from playhall.server.http.records.exports import send_file
from playhall.server.http.records.from_archive import check_format
from playhall.server.http.records.of_tournament import tournament_records
from playhall.server.http.tournament_files import boards_csv, results_csv


class _Wanted(Struct):
    format: Literal["json", "pdn", "ogn"] | None = None


class TournamentExportRoutes:
    def __init__(self, runtime: HallRuntime, executor: ArchiveExecutor) -> None:
        self._runtime = runtime
        self._executor = executor

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/tournaments/{id}/results.csv", partial(self._csv, "results", results_csv)),
            web.get("/api/tournaments/{id}/boards.csv", partial(self._csv, "boards", boards_csv)),
            web.get("/api/tournaments/{id}/games", self._games, allow_head=False),
        ]

    async def _csv(self, name: str, write: Callable[[Tournament], bytes], request: web.Request) -> web.Response:
        viewer, tournament = await self._tournament(request)
        body = await self._executor.run(viewer or request.remote, write, tournament)
        return csv_response(body, f"{name}-{tournament.tournament}")

    async def _games(self, request: web.Request) -> web.StreamResponse:
        viewer, tournament = await self._tournament(request)
        format = from_query(request, _Wanted).format or records.formats_of(tournament.game)[0]
        check_format(tournament.game, format)
        queries = self._runtime.dispatcher.queries
        limited_to, hidden = queries.limited_to(viewer), queries.free_text_filter(viewer)
        games = tournament_records(self._executor.engine, tournament, limited_to, queries.membership, hidden)
        asker, name = ("export", viewer or request.remote), f"games-{tournament.tournament}"
        return await send_file(request, self._executor, asker, records.write(games, format), name, format)

    async def _tournament(self, request: web.Request) -> tuple[int, Tournament]:
        caller, id = await optional_caller(self._runtime, request), request.match_info["id"]
        tournament = await self._runtime.dispatcher.ask(lambda hall, now: hall.queries.tournament(id, caller, now))
        return caller.id if caller else STRANGER, tournament
