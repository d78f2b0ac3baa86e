"""The routes that make chapters of a file, and a file of chapters."""

import asyncio
from contextlib import aclosing
from typing import Literal

from aiohttp import web
from msgspec import Struct

from playhall import records
from playhall.hall.core.context import named_game
from playhall.hall.studies.limits import MOST, require_within
from playhall.hall.studies.service import NewChapter, checked_name
from playhall.protocol import Refused
from playhall.server.core.meter import metered_wait
from playhall.server.core.runtime import HallRuntime
from playhall.server.http.answers import json_response
from playhall.server.http.archive.executor import ArchiveExecutor
from playhall.server.http.at_once import AtOnce
from playhall.server.http.callers import optional_caller, required_caller
from playhall.server.http.inputs import from_query
from playhall.server.http.records.exports import send_file
from playhall.server.http.studies.chapters import LeftOut, Upload, chapter_records, read_chapters
from playhall.server.http.uploads import named_encoding, uploaded_file
from playhall.server.workers.process import Worker, WorkerFailed

_SMALL_BYTES = 6_000
"""A file up to this size is read on a thread, in less time than a process would take to start."""
_HUNG_SECONDS = 60


class _Brought(Struct):
    name: str | None = None
    chapter: str | None = None
    game: str | None = None


class _Wanted(Struct):
    format: Literal["json", "pdn", "ogn"] | None = None
    chapter: str | None = None


class StudyRoutes:
    def __init__(self, runtime: HallRuntime, executor: ArchiveExecutor) -> None:
        self._runtime = runtime
        self._executor = executor
        self._uploads = AtOnce(1, lambda: Refused.because("busy", "importing"))
        self._workers = asyncio.Semaphore(2)

    def routes(self) -> list[web.RouteDef]:
        return [
            web.post("/api/studies", self._add),
            web.post("/api/studies/{id}/chapters", self._add),
            web.get("/api/studies/{id}/export", self._export, allow_head=False),
        ]

    async def _add(self, request: web.Request) -> web.Response:
        runtime, id = self._runtime, request.match_info.get("id")
        caller, brought = await required_caller(runtime, request), from_query(request, _Brought)
        name, chapter_name = (each and checked_name(each) for each in (brought.name, brought.chapter))
        if brought.game is not None:
            named_game(runtime.games, brought.game)
        with self._uploads.counting(caller.id):
            require_within("file_megabytes", (request.content_length or 0) / 1e6)
            await runtime.dispatcher.ask(lambda hall, now: hall.studies.require_room(caller, id, [0]))
            data = await uploaded_file(request, MOST["file_megabytes"] * 10**6)
            require_within("file_megabytes", len(data) / 1e6)
            found = await self._read(Upload(data, brought.game, named_encoding(request), chapter_name or ""))
            chapters = [each for each in found if isinstance(each, NewChapter)]
            left_out = [each for each in found if isinstance(each, LeftOut)]
            require_within("chapters", len(found))
            if not chapters:
                raise _refusal(left_out[0].error) if left_out else Refused.because("bad_request", "empty_file")
            saved = await runtime.dispatcher.ask(
                lambda hall, now: hall.studies.add_chapters(caller, id, name or chapters[0].name, chapters, now)
            )
        reports = [{"number": each.number, "error": _refusal(each.error).reply(None)} for each in left_out]
        return json_response({"t": "ok", "study": saved.study, "chapters": saved.chapters, "left_out": reports})

    async def _read(self, upload: Upload) -> list[NewChapter | LeftOut]:
        if len(upload.data) <= _SMALL_BYTES:
            return await asyncio.to_thread(list, read_chapters(upload))
        async with self._workers:
            try:
                return await metered_wait(_read_in_worker(upload))
            except WorkerFailed:
                raise Refused.because("unavailable", "match_failed") from None

    async def _export(self, request: web.Request) -> web.StreamResponse:
        caller, id = await optional_caller(self._runtime, request), request.match_info["id"]
        wanted = from_query(request, _Wanted)
        rows = await self._runtime.dispatcher.ask(lambda hall, now: hall.studies.chapters(id, caller))
        rows = [row for row in rows if wanted.chapter in (None, row.id)]
        if not rows:
            raise Refused.because("not_found", "unknown_chapter")
        format = wanted.format or records.formats_of(rows[0].game)[0]
        rows = [row for row in rows if format in records.formats_of(row.game)]
        if not rows:
            raise Refused.because("bad_request", "study_format", format=format.upper())
        texts = records.write(chapter_records(self._executor.engine, rows), format)
        asker = "export", caller.id if caller else request.remote
        return await send_file(request, self._executor, asker, texts, f"playhall-study-{id}", format)


async def _read_in_worker(upload: Upload) -> list[NewChapter | LeftOut]:
    async with aclosing(Worker(read_chapters, _HUNG_SECONDS)) as worker:
        return [each async for each in worker.stream(upload)]


def _refusal(error: records.RecordError | Refused) -> Refused:
    if isinstance(error, Refused):
        return error
    return Refused.because("bad_request", "chapter_unreadable", cause=str(error), text=error.message.as_json())
