"""Reading an entry list, which stores nothing, and the club's members as a spreadsheet."""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import Annotated

from aiohttp import web
from msgspec import Meta

from playhall.hall.storage.members import Member
from playhall.server.core.runtime import HallRuntime
from playhall.server.http.answers import json_response
from playhall.server.http.callers import required_caller
from playhall.server.http.csv_file import as_text, csv_bytes, csv_response
from playhall.server.http.inputs import from_query
from playhall.server.http.sheet_upload import SheetChoices, read_upload
from playhall.server.workers.sheet_reader import SheetReader
from playhall.sheets.entry_columns import DETAILS, Detail
from playhall.sheets.entry_list import EntryList, KnownPerson, find_entrants
from playhall.sheets.entry_matching import with_matches
from playhall.sheets.name_columns import NameColumns
from playhall.sheets.table import MOST_COLUMNS, Table

_ColumnOrNone = Annotated[int, Meta(ge=-1, lt=MOST_COLUMNS)]


class _Choices(SheetChoices):
    rating: _ColumnOrNone | None = None
    club: _ColumnOrNone | None = None
    category: _ColumnOrNone | None = None
    federation_id: _ColumnOrNone | None = None

    def details(self) -> dict[Detail, int | None]:
        columns: dict[Detail, int | None] = {detail: getattr(self, detail) for detail in DETAILS}
        return {detail: None if column < 0 else column for detail, column in columns.items() if column is not None}


class EntryListRoutes:
    def __init__(self, runtime: HallRuntime, sheets: SheetReader) -> None:
        self._runtime = runtime
        self._sheets = sheets

    def routes(self) -> list[web.RouteDef]:
        return [
            web.post("/api/tournaments/{id}/entry-list", self._read),
            web.get("/api/club/members.csv", self._export),
        ]

    async def _read(self, request: web.Request) -> web.Response:
        caller, id = await required_caller(self._runtime, request), request.match_info["id"]
        members, entered = await self._runtime.dispatcher.ask(
            lambda hall, now: hall.queries.known_to_desk(id, caller, now)
        )
        choices = from_query(request, _Choices)
        interpret = partial(_interpret, choices.columns(), choices.details(), members, entered)
        return json_response(await read_upload(request, self._sheets, choices, interpret))

    async def _export(self, request: web.Request) -> web.Response:
        caller = await required_caller(self._runtime, request)
        members = await self._runtime.dispatcher.ask(lambda hall, now: hall.queries.members(caller))
        return csv_response(await asyncio.to_thread(_members_csv, members), "members")


def _interpret(
    names: NameColumns | None,
    details: dict[Detail, int | None],
    members: Sequence[Member],
    entered: Sequence[KnownPerson],
    table: Table,
) -> EntryList:
    known = [KnownPerson(m.id, m.name, m.rating, m.club, m.category, m.federation_id) for m in members]
    return with_matches(find_entrants(table, names, details), known, entered)


def _members_csv(members: Sequence[Member]) -> bytes:
    """It can be read again as an entry list."""
    rows = (
        [as_text(each.name), each.rating, *map(as_text, (each.club, each.category, each.federation_id)), each.user_id]
        for each in members
    )
    return csv_bytes([["Name", "Rating", "Club", "Category", "Federation number", "Account"], *rows])
