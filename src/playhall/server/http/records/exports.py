"""The routes that give records."""

from collections.abc import Iterator

from aiohttp import web

from playhall import records
from playhall.hall.matches.access import STRANGER
from playhall.protocol import Refused
from playhall.protocol.archive import Search
from playhall.server.core.runtime import HallRuntime
from playhall.server.http.answers import download_headers
from playhall.server.http.archive.executor import ArchiveExecutor
from playhall.server.http.archive.routes import ArchiveRoutes
from playhall.server.http.callers import optional_caller
from playhall.server.http.charging import write_in_turn
from playhall.server.http.inputs import from_query
from playhall.server.http.records.from_archive import Export, archived_records, check_format, record_of

_FORMAT = "{format:pdn|ogn|json}"
_CHUNK = 32 * 1024


class ExportRoutes:
    def __init__(self, runtime: HallRuntime, executor: ArchiveExecutor, archive: ArchiveRoutes) -> None:
        self._runtime = runtime
        self._executor = executor
        self._archive = archive

    def routes(self) -> list[web.RouteDef]:
        """They must come before `/api/matches/{id}`, which would take the ending for part of an id."""
        return [
            web.get(f"/api/matches/{{id}}.{_FORMAT}", self._match),
            web.get(f"/api/matches.{_FORMAT}", self._search, allow_head=False),
        ]

    async def _match(self, request: web.Request) -> web.Response:
        runtime, caller = self._runtime, await optional_caller(self._runtime, request)
        id, format = request.match_info["id"], request.match_info["format"]
        shown = await runtime.record(id, caller)
        check_format(shown.game, format)
        hidden = runtime.dispatcher.queries.free_text_filter(caller.id if caller else STRANGER)

        def text() -> bytes:
            record = archived_records(self._executor.engine, [id], hidden).get(id) or record_of(shown)
            return records.text_of(record, format).encode()

        body = await self._executor.run(caller.id if caller else request.remote, text)
        return web.Response(body=body, headers=_headers(f"playhall-{id}", format))

    async def _search(self, request: web.Request) -> web.StreamResponse:
        viewer, format = await self._archive.viewer(request), request.match_info["format"]
        queries, search = self._runtime.dispatcher.queries, from_query(request, Search)
        limited_to, hidden = queries.limited_to(viewer), queries.free_text_filter(viewer)
        export = Export(self._executor.engine, search, limited_to, format, hidden, queries.membership)
        texts = records.write(export, format)
        # Its own turn, so that a long export does not keep the same person's searches waiting.
        asker = "export", viewer or request.remote
        await self._runtime.dispatcher.settle()
        return await send_file(request, self._executor, asker, texts, "playhall", format)


async def send_file(
    request: web.Request, executor: ArchiveExecutor, asker: object, texts: Iterator[str], name: str, format: str
) -> web.StreamResponse:
    """Send the texts as one download, making a few at a time on the archive's threads."""
    chunk = await executor.run(asker, _next_chunk, texts)
    response = web.StreamResponse(headers=_headers(name, format))
    try:
        await response.prepare(request)
        while chunk:
            await write_in_turn(response, chunk)
            chunk = await executor.run(asker, _next_chunk, texts)
    except (ConnectionError, Refused):
        # Too late for an error. Hanging up shows that the file is not whole.
        if request.transport:
            request.transport.abort()
    return response


def _next_chunk(texts: Iterator[str]) -> bytes:
    chunk = bytearray()
    while len(chunk) < _CHUNK and (text := next(texts, "")):
        chunk += text.encode()
    return bytes(chunk)


def _headers(name: str, format: str) -> dict[str, str]:
    kind = "application/json" if format == "json" else "text/plain; charset=utf-8"
    return download_headers(f"{name}.{format}") | {"Content-Type": kind}
