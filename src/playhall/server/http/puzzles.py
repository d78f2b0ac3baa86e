"""The puzzles of the day, and making a teacher's puzzle."""

import asyncio

from aiohttp import web

from playhall.hall.puzzles.choosing import daily
from playhall.hall.puzzles.lines import PuzzleLines
from playhall.hall.storage.dates import DAY_MS
from playhall.protocol import Refused
from playhall.protocol.archive import Line
from playhall.protocol.puzzles import DailyPuzzle, GamePuzzles
from playhall.puzzles import GAMES, THEMES, shipped
from playhall.server.core.clock import calendar_ms
from playhall.server.core.runtime import HallRuntime
from playhall.server.http.answers import json_response
from playhall.server.http.archive.executor import ArchiveExecutor
from playhall.server.http.callers import optional_caller
from playhall.server.http.inputs import decoded
from playhall.server.http.puzzle_maker import PuzzleMaker


class PuzzleRoutes:
    def __init__(self, runtime: HallRuntime, executor: ArchiveExecutor) -> None:
        self._runtime = runtime
        self._maker = PuzzleMaker(runtime, executor)
        self._offers: dict[int, dict[str, GamePuzzles]] = {}
        """Only today's."""

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/api/puzzles", self._offer), web.post("/api/games/{id}/puzzles", self._make)]

    async def _offer(self, request: web.Request) -> web.Response:
        if (day := calendar_ms() // DAY_MS) not in self._offers:
            self._offers = {day: await asyncio.to_thread(self._offer_on, day)}
        return json_response(self._offers[day])

    def _offer_on(self, day: int) -> dict[str, GamePuzzles]:
        offer = {}
        for game in (id for id in GAMES if id in self._runtime.games):
            puzzle, used = daily(game, day), {theme for each in shipped(game) for theme in each.themes}
            lines = PuzzleLines(self._runtime.games[game], puzzle)
            shown = DailyPuzzle(puzzle.id, lines.seat, lines.opening()[-1].view)
            offer[game] = GamePuzzles(shown, [theme for theme in THEMES if theme in used])
        return offer

    async def _make(self, request: web.Request) -> web.Response:
        runtime, game = self._runtime, request.match_info["id"]
        if (maker := await optional_caller(runtime, request)) is None:
            raise Refused.because("unauthorized", "teachers_only", "puzzles")
        await runtime.dispatcher.peek(lambda hall, now: hall.queries.puzzles.require_may_make(maker, game))
        puzzle = await self._maker.make(maker, runtime.games[game], decoded(await request.read() or b"{}", Line))
        row = await runtime.dispatcher.ask(lambda hall, now: hall.queries.puzzles.add_made(puzzle, maker))
        return json_response({"puzzle": row.id, "solution": row.puzzle.solution})
