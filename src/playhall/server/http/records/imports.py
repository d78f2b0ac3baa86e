"""The routes that take records, and take them away again."""

import asyncio
from collections import Counter
from collections.abc import Sequence

from aiohttp import web

from playhall.hall.storage.entries import Imported
from playhall.hall.storage.read_requests import ArchivedMatch
from playhall.locales import Message
from playhall.protocol import Refused
from playhall.records import RecordError
from playhall.server.admin.host import HOST_IMPORT_ROUTE
from playhall.server.core.runtime import HallRuntime
from playhall.server.http.answers import json_response
from playhall.server.http.archive.executor import ArchiveExecutor
from playhall.server.http.callers import require_host, required_caller
from playhall.server.http.inputs import decoded, is_on
from playhall.server.http.records.deduplicate import BATCH, Verdict, deduplicate
from playhall.server.http.records.parse import Candidate, ImportOptions, archived
from playhall.server.http.records.progress import answer_when_done
from playhall.server.http.records.record_uploads import RecordUploads
from playhall.server.workers.import_process import Encoding
from playhall.store import reads

MOST_GAMES = 50_000
"""In one upload, whose report is held in memory."""


class ImportRoutes:
    def __init__(self, runtime: HallRuntime, executor: ArchiveExecutor, uploads: RecordUploads, host_key: str) -> None:
        self._runtime = runtime
        self._executor = executor
        self._host_key = host_key
        self._uploads = uploads
        self._storing = asyncio.Lock()

    def routes(self) -> list[web.RouteDef]:
        return [
            web.post("/api/import", self._upload),
            web.post(HOST_IMPORT_ROUTE, self._from_host),
            web.delete("/api/matches/{id}", self._remove),
        ]

    async def _upload(self, request: web.Request) -> web.StreamResponse:
        caller, game = await required_caller(self._runtime, request), request.query.get("game") or None
        async with self._uploads.taken(request, caller, game) as (data, order):
            verdicts: list[Verdict] = []
            report = asyncio.create_task(self._take(data, order, verdicts, is_on(request, "preview")))
            try:
                return await answer_when_done(request, report, verdicts.__len__, is_on(request, "progress"))
            finally:
                report.cancel()

    async def _take(self, data: bytes, order: ImportOptions, verdicts: list[Verdict], preview: bool) -> object:
        """The report. `verdicts` grows as games are stored. A preview stops before the first game."""
        batch: list[Candidate] = []
        encoding: dict[str, Encoding] = {}
        async with self._uploads.read(data, order) as answers:
            async for answer in answers:
                if isinstance(answer, Encoding):
                    encoding["encoding"] = answer
                elif preview:
                    batch = [] if encoding or answer.match else [answer]
                    break
                elif answer.index > MOST_GAMES:
                    error = RecordError("too_large", Message("record.too_many_games", limit=MOST_GAMES))
                    batch.append(Candidate.refused(answer.index, error))
                    break
                else:
                    batch.append(answer)
                if len(batch) == BATCH:
                    verdicts += await self._store(batch)
                    batch = []
        verdicts += await self._store(batch)
        counts = Counter(verdict.status for verdict in verdicts)
        return {name: counts[name] for name in ("imported", "duplicate", "refused")} | {"games": verdicts} | encoding

    async def _from_host(self, request: web.Request) -> web.Response:
        require_host(request, self._host_key)
        return json_response(await self._store(decoded(await request.content.read(), list[Candidate])))

    async def _remove(self, request: web.Request) -> web.Response:
        caller, id = await required_caller(self._runtime, request), request.match_info["id"]
        async with self._storing:
            await self._runtime.record(id, caller)
            stored = await self._runtime.read(reads.read, ArchivedMatch(id))
            entries = stored.entries if stored else []
            origin = next((entry for entry in entries if isinstance(entry, Imported)), None)
            if origin is None or not (caller.rank or origin.by == caller.id):
                raise Refused.because("forbidden", "not_your_import")
            await self._runtime.dispatcher.ask(
                lambda hall, now: hall.remove_import(caller, archived(id, entries), origin, now)
            )
        return json_response({"t": "ok"})

    async def _store(self, batch: Sequence[Candidate]) -> list[Verdict]:
        async with self._storing:
            new, verdicts = await self._executor.run("import", deduplicate, self._executor.engine, batch)
            await self._runtime.dispatcher.ask(lambda hall, now: hall.store_imports(new))
        return verdicts
