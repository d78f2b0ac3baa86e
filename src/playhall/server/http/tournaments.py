"""A tournament over HTTP, and the QR codes that lead to one."""

import asyncio
from http import HTTPStatus

from aiohttp import web
from msgspec import json

from playhall.hall.tournaments.formats.by_name import FORMATS
from playhall.locales import english
from playhall.protocol import Refused
from playhall.server.core.runtime import HallRuntime
from playhall.server.http.answers import download_headers, json_response
from playhall.server.http.calendar_file import calendar_bytes, calendar_response
from playhall.server.http.callers import optional_caller
from playhall.server.http.csv_file import csv_response
from playhall.server.http.tournament_answers import TournamentAnswers
from playhall.server.http.tournament_files import standings_csv
from playhall.server.http.trf_file import report_trf
from playhall.server.workers.qr_codes import QrCodes

_LONGEST_LINK = 300


def checked_link(link: str) -> str:
    """One that may be drawn as a QR code."""
    if not (link.startswith(("http://", "https://")) and len(link) <= _LONGEST_LINK):
        raise Refused("bad_request", "malformed", english("error.malformed.link", limit=_LONGEST_LINK))
    return link


class TournamentRoutes:
    def __init__(self, runtime: HallRuntime, qr_codes: QrCodes, hall_url: str) -> None:
        self._hall_url = hall_url
        self._runtime = runtime
        self._qr_codes = qr_codes
        self._json, self._csv = TournamentAnswers(json.encode), TournamentAnswers(standings_csv)
        self._trf = TournamentAnswers(report_trf)

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/tournaments/calendar.ics", self._calendar),
            web.get("/api/tournaments/{id}/calendar.ics", self._calendar),
            web.get("/api/tournaments/{id}", self._tournament),
            web.get("/api/tournaments/{id}/report.trf", self._report),
            web.get("/api/tournament-formats", self._formats),
            web.get("/api/qr.svg", self._qr),
        ]

    async def _formats(self, request: web.Request) -> web.Response:
        return json_response({name: format.traits for name, format in FORMATS.items()})

    async def _tournament(self, request: web.Request) -> web.Response:
        runtime, asked = self._runtime, request.match_info["id"]
        id = asked.removesuffix(".csv")
        caller = await optional_caller(runtime, request)
        as_json = asked == id
        tournament = await runtime.dispatcher.ask(
            lambda hall, now: hall.queries.tournament(id, caller, now, boards=as_json)
        )
        if not as_json:
            return csv_response(self._csv.answer(tournament).body, f"standings-{id}")
        answer = self._json.answer(tournament)
        # What took a token to get must not stay on a shared device.
        headers = {"Cache-Control": "no-store" if caller else "private, no-cache", "ETag": f'"{answer.etag}"'}
        if any(each.value == answer.etag for each in request.if_none_match or ()):
            return web.Response(status=HTTPStatus.NOT_MODIFIED, headers=headers)
        return web.Response(body=answer.body, content_type="application/json", headers=headers)

    async def _report(self, request: web.Request) -> web.Response:
        caller, id = await optional_caller(self._runtime, request), request.match_info["id"]
        tournament = await self._runtime.dispatcher.ask(lambda hall, now: hall.queries.tournament(id, caller, now))
        headers = download_headers(f"report-{id}.trf")
        return web.Response(body=self._trf.answer(tournament).body, content_type="text/plain", headers=headers)

    async def _calendar(self, request: web.Request) -> web.Response:
        id, caller = request.match_info.get("id"), await optional_caller(self._runtime, request)
        rows = await self._runtime.dispatcher.ask(lambda hall, now: hall.queries.calendar(id, caller, now))
        return calendar_response(await asyncio.to_thread(calendar_bytes, rows, self._hall_url))

    async def _qr(self, request: web.Request) -> web.Response:
        image = await self._qr_codes.svg(checked_link(request.query.get("link", "")))
        return web.Response(body=image, content_type="image/svg+xml", headers={"Cache-Control": "max-age=86400"})
