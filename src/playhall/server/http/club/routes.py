"""The club's rating list and its seasons' tables, as JSON and for a spreadsheet."""

import asyncio

from aiohttp import web

from playhall.hall.club.ratings import Careers, rating_list
from playhall.hall.storage.members import Member
from playhall.protocol.club_lists import ListedMember, RatingList, SeasonTable
from playhall.server.core.clock import calendar_ms
from playhall.server.core.runtime import HallRuntime
from playhall.server.http.answers import json_response
from playhall.server.http.archive.executor import ArchiveExecutor
from playhall.server.http.callers import required_caller
from playhall.server.http.club.from_store import WantedSeason, read_season
from playhall.server.http.club.rating_cache import RatingCache
from playhall.server.http.csv_file import as_text, csv_bytes, csv_response
from playhall.server.http.inputs import from_query

_MEMBER_COLUMNS = "rank", "name", "club", "category"


class ClubRoutes:
    def __init__(self, runtime: HallRuntime, executor: ArchiveExecutor) -> None:
        self._runtime = runtime
        self._executor = executor
        self._cache = RatingCache(executor)
        runtime.stored.listen(self._cache.stored)

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/club/ratings", self._ratings),
            web.get("/api/club/ratings.csv", self._ratings),
            web.get("/api/club/seasons", self._season),
            web.get("/api/club/seasons.csv", self._season),
        ]

    async def _ratings(self, request: web.Request) -> web.Response:
        members = await self._members(request)
        careers = await self._cache.careers(members)
        listed = await asyncio.to_thread(_rating_list, careers, members, request.query.get("game"))
        if request.path.endswith(".csv"):
            return csv_response(await asyncio.to_thread(_ratings_csv, listed), "ratings")
        return json_response(listed)

    async def _season(self, request: web.Request) -> web.Response:
        members, wanted = await self._members(request), from_query(request, WantedSeason)
        table = await self._executor.run("club", read_season, self._executor.engine, members, wanted)
        if request.path.endswith(".csv"):
            return csv_response(await asyncio.to_thread(_season_csv, table), "season")
        return json_response(table)

    async def _members(self, request: web.Request) -> list[Member]:
        caller = await required_caller(self._runtime, request)
        return await self._runtime.dispatcher.ask(lambda hall, now: hall.queries.members(caller))


def _rating_list(careers: Careers, members: list[Member], asked: str | None) -> RatingList:
    games = sorted(careers, key=lambda game: -sum(each.played for each in careers[game].values()))
    game = asked or next(iter(games), None)
    return RatingList(games, game, rating_list(careers.get(game or "", {}), members, calendar_ms()))


def _ratings_csv(listed: RatingList) -> bytes:
    rows = (
        [*_member_cells(row), row.rating, row.deviation, "yes" if row.provisional else "no", row.played, row.change]
        for row in listed.rows
    )
    return csv_bytes([[*_MEMBER_COLUMNS, "rating", "deviation", "provisional", "played", "change"], *rows])


def _season_csv(table: SeasonTable) -> bytes:
    events = (as_text(f"{each.name} ({each.at:%Y-%m-%d})") for each in table.events)
    rows = (
        [*_member_cells(row), *("" if score is None else f"{score:g}" for score in (row.total, *row.scores))]
        for row in table.rows
    )
    return csv_bytes([[*_MEMBER_COLUMNS, "total", *events], *rows])


def _member_cells(row: ListedMember) -> list[object]:
    return [row.rank, *map(as_text, (row.name, row.club, row.category))]
