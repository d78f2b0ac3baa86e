"""The route that gives a class's teachers their pupils' work, under the pupils' real names."""

from collections.abc import Iterator
from itertools import chain
from typing import Literal

from aiohttp import web
from msgspec import Struct, json
from msgspec.structs import replace
from sqlalchemy import Engine

from playhall import records
from playhall.protocol import events
from playhall.server.core.runtime import HallRuntime
from playhall.server.http.archive.executor import ArchiveExecutor
from playhall.server.http.callers import required_caller
from playhall.server.http.inputs import from_query
from playhall.server.http.records.exports import send_file
from playhall.server.http.records.from_archive import archived_records
from playhall.store.dialects import snapshot
from playhall.store.statements import batches
from playhall.store.tables.matches import MATCHES_A_READ, matches_played_by


class _Wanted(Struct):
    format: Literal["json", "pdn", "ogn"] = "json"


class ClassExportRoutes:
    def __init__(self, runtime: HallRuntime, executor: ArchiveExecutor) -> None:
        self._runtime = runtime
        self._executor = executor

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/api/classes/{id}/export", self._export, allow_head=False)]

    async def _export(self, request: web.Request) -> web.StreamResponse:
        caller, id = await required_caller(self._runtime, request), request.match_info["id"]
        taught = await self._runtime.dispatcher.ask(lambda hall, now: hall.queries.class_as_taught(id, caller))
        format = from_query(request, _Wanted).format
        named = _named_records(self._executor.engine, taught)
        texts = records.write((each for each in named if format in records.formats_of(each.game)), format)
        if format == "json":
            head = json.encode({"class": id, "name": taught.name, "pupils": taught.pupils}).decode()
            texts = chain([head.removesuffix("}"), ',"matches":'], texts, ["}\n"])
        return await send_file(request, self._executor, ("export", caller.id), texts, f"playhall-class-{id}", format)


def _named_records(engine: Engine, taught: events.Class) -> Iterator[records.Record]:
    """The oldest first. A pupil's label is theirs alone, so it says whose real name goes in its place."""
    real = {pupil.user.name: records.Player(pupil.name) for pupil in taught.pupils}
    with snapshot(engine) as connection:
        ids = matches_played_by(connection, [pupil.user.id for pupil in taught.pupils])
    for some in batches(ids, MATCHES_A_READ):
        for record in archived_records(engine, some).values():
            yield replace(record, players=[each and real.get(each.name, each) for each in record.players])
