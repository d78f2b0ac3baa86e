"""What a teacher needs to set a class up: its register read, and its cards' QR codes drawn. Neither stores anything."""

from functools import partial
from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct, ValidationError, convert

from playhall.protocol import Refused
from playhall.server.core.runtime import HallRuntime
from playhall.server.http.api import bearer, decoded, json_response
from playhall.server.http.tournaments import checked_link
from playhall.server.http.uploads import named_encoding, uploaded_file
from playhall.server.workers.qr_codes import QrCodes
from playhall.server.workers.sheet_reader import SheetJob, SheetReader
from playhall.sheets.name_columns import NameColumns
from playhall.sheets.name_list import find_names
from playhall.sheets.table import MOST_BYTES, MOST_COLUMNS

MOST_LINKS = 50

_Column = Annotated[int, Meta(ge=0, lt=MOST_COLUMNS)]


class _Choices(Struct):
    first: _Column | None = None
    last: _Column | None = None
    sheet: Annotated[int, Meta(ge=0)] | None = None
    group: str | None = None

    def columns(self) -> NameColumns | None:
        if self.first is None and self.last is None:
            return None
        return NameColumns(self.first, None if self.last == self.first else self.last)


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
        caller, id = await self._runtime.caller(bearer(request) or ""), request.match_info["id"]
        known = await self._runtime.dispatcher.ask(lambda hall, now: hall.queries.pupils_names(id, caller))
        return await self._read(request, known)

    async def _read(self, request: web.Request, known: list[str]) -> web.Response:
        try:
            choices = convert(dict(request.query), _Choices, strict=False)
        except ValidationError as error:
            raise Refused("bad_request", "malformed", f"{error}.") from None
        encoding = named_encoding(request)
        data = await uploaded_file(request, MOST_BYTES)
        if not data:
            raise Refused.because("bad_request", "empty_file")
        interpret = partial(find_names, chosen=choices.columns(), group=choices.group, known=known)
        return json_response(await self._sheets.read(SheetJob(data, encoding, choices.sheet, interpret)))

    async def _draw(self, request: web.Request) -> web.Response:
        """The links come in the body, as an address would reach a proxy's log."""
        await self._require_teacher(request)
        links = [*map(checked_link, decoded(await request.read(), _Links).links)]
        return json_response({"images": [(await self._qr_codes.secret_svg(link)).decode() for link in links]})

    async def _require_teacher(self, request: web.Request) -> None:
        caller = await self._runtime.caller(bearer(request) or "")
        if not caller.teacher:
            raise Refused.because("forbidden", "teachers_only")
