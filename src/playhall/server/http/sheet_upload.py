"""A request that brings a spreadsheet, with choices of how to read it."""

from collections.abc import Callable
from typing import Annotated, TypeVar

from aiohttp import web
from msgspec import Meta, Struct

from playhall.protocol import Refused
from playhall.server.http.uploads import named_encoding, uploaded_file
from playhall.server.workers.sheet_reader import SheetJob, SheetReader
from playhall.sheets.name_columns import NameColumns
from playhall.sheets.table import MOST_BYTES, MOST_COLUMNS, Table

T = TypeVar("T")

_Column = Annotated[int, Meta(ge=0, lt=MOST_COLUMNS)]


class SheetChoices(Struct):
    first: _Column | None = None
    last: _Column | None = None
    sheet: Annotated[int, Meta(ge=0)] | None = None

    def columns(self) -> NameColumns | None:
        if self.first is None and self.last is None:
            return None
        return NameColumns(self.first, None if self.last == self.first else self.last)


async def read_upload(
    request: web.Request, reader: SheetReader, choices: SheetChoices, interpret: Callable[[Table], T]
) -> T:
    encoding = named_encoding(request)
    data = await uploaded_file(request, MOST_BYTES)
    if not data:
        raise Refused.because("bad_request", "empty_file")
    return await reader.read(SheetJob(data, encoding, choices.sheet, interpret))
