"""The routes that attach a record to a tournament's board, and take it off again."""

from aiohttp import web

from playhall.hall.club.board_records import PlayedBoard
from playhall.hall.people.person import Person
from playhall.hall.storage.read_requests import ArchivedMatch
from playhall.hall.storage.writes import Archive
from playhall.protocol import Refused
from playhall.server.core.runtime import HallRuntime
from playhall.server.http.answers import json_response
from playhall.server.http.archive.executor import ArchiveExecutor
from playhall.server.http.callers import required_caller
from playhall.server.http.inputs import is_on
from playhall.server.http.records.for_board import WINNERS, match_for_board
from playhall.server.http.records.parse import Candidate, ImportOptions, archived
from playhall.server.http.records.record_uploads import RecordUploads
from playhall.store import reads

_ROUTE = "/api/tournaments/{id}/boards/{board:[0-9]{1,9}}/record"


class BoardRecordRoutes:
    def __init__(self, runtime: HallRuntime, executor: ArchiveExecutor, uploads: RecordUploads) -> None:
        self._runtime = runtime
        self._executor = executor
        self._uploads = uploads

    def routes(self) -> list[web.RouteDef]:
        return [web.put(_ROUTE, self._attach), web.delete(_ROUTE, self._remove)]

    async def _attach(self, request: web.Request) -> web.Response:
        caller, played = await self._board(request)
        board, anyway = played.board, is_on(request, "anyway")
        if board.match or board.reason != "entered" or board.result not in WINNERS:
            raise Refused.because("forbidden", "record_needs_result")
        async with self._uploads.taken(request, caller, played.row.settings.setup.game) as (data, order):
            read = await self._only_game(data, order)
            if read.match is None:
                raise Refused.because("bad_request", "record_unreadable", cause=read.error, text=read.texts[0])
            match = await self._executor.run(caller.id, match_for_board, read.match, played, order, anyway)
            await self._replace(played, match, caller)
        return json_response({"t": "ok", "match": match.match, "warnings": read.warnings, "texts": read.texts})

    async def _remove(self, request: web.Request) -> web.Response:
        caller, played = await self._board(request)
        await self._replace(played, None, caller)
        return json_response({"t": "ok"})

    async def _board(self, request: web.Request) -> tuple[Person, PlayedBoard]:
        caller = await required_caller(self._runtime, request)
        id, number = request.match_info["id"], int(request.match_info["board"])
        return caller, await self._runtime.dispatcher.ask(
            lambda hall, now: hall.board_records.board(id, number, caller, now)
        )

    async def _only_game(self, data: bytes, order: ImportOptions) -> Candidate:
        games: list[Candidate] = []
        async with self._uploads.read(data, order) as answers:
            async for answer in answers:
                if isinstance(answer, Candidate):
                    if games:
                        raise Refused.because("bad_request", "record_several")
                    games.append(answer)
        if not games:
            raise Refused.because("bad_request", "record_no_moves")
        return games[0]

    async def _replace(self, played: PlayedBoard, new: Archive | None, caller: Person) -> None:
        id = played.board.record
        stored = await self._runtime.read(reads.read, ArchivedMatch(id)) if id else None
        old = archived(stored.id, stored.entries) if stored else None
        await self._runtime.dispatcher.ask(
            lambda hall, now: hall.board_records.replace(played.board, old, new, caller, now)
        )
