"""What a teacher needs to set a class up: its register read, and its cards' QR codes drawn. Neither stores anything."""

from functools import partial
from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct

from playhall.protocol import Refused
from playhall.server.core.runtime import HallRuntime
from playhall.server.http.answers import json_response
from playhall.server.http.callers import required_caller
from playhall.server.http.inputs import decoded, from_query
from playhall.server.http.sheet_upload import SheetChoices, read_upload
from playhall.server.http.tournaments import checked_link
from playhall.server.workers.qr_codes import QrCodes
from playhall.server.workers.sheet_reader import SheetReader
from playhall.sheets.name_list import find_names

MOST_LINKS = 50


class _Choices(SheetChoices):
    group: str | None = None


class _Links(Struct):
    links: Annotated[list[str], Meta(max_length=MOST_LINKS)]


class RegisterRoutes:
    def __init__(self, runtime: HallRuntime, sheets: SheetReader, qr_codes: QrCodes) -> None:
        self._runtime = runtime
        self._sheets = sheets
        self._qr_codes = qr_codes

    def routes(self) -> list[web.RouteDef]:
        return [
            web.post("/api/classes/register", self._for_new_class),
            web.post("/api/classes/{id}/register", self._for_class),
            web.post("/api/classes/qr-codes", self._draw),
        ]

    async def _for_new_class(self, request: web.Request) -> web.Response:
        await self._require_teacher(request)
        return await self._read(request, [])

    async def _for_class(self, request: web.Request) -> web.Response:
        caller, id = await required_caller(self._runtime, request), request.match_info["id"]
        known = await self._runtime.dispatcher.ask(lambda hall, now: hall.queries.pupils_names(id, caller))
        return await self._read(request, known)

    async def _read(self, request: web.Request, known: list[str]) -> web.Response:
        choices = from_query(request, _Choices)
        interpret = partial(find_names, chosen=choices.columns(), group=choices.group, known=known)
        return json_response(await read_upload(request, self._sheets, choices, interpret))

    async def _draw(self, request: web.Request) -> web.Response:
        """The links come in the body, as an address would reach a proxy's log."""
        await self._require_teacher(request)
        links = [*map(checked_link, decoded(await request.read(), _Links).links)]
        return json_response({"images": [(await self._qr_codes.secret_svg(link)).decode() for link in links]})

    async def _require_teacher(self, request: web.Request) -> None:
        caller = await required_caller(self._runtime, request)
        if not caller.teacher:
            raise Refused.because("forbidden", "teachers_only")
