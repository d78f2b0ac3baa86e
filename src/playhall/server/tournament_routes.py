"""A tournament over HTTP, and the QR codes that lead to one."""

import asyncio

from aiohttp import web

from playhall.hall.stored import Found
from playhall.protocol import Refused
from playhall.server.api import bearer, json_response
from playhall.server.tournament_files import qr_svg, standings_csv
from playhall.server.venue import Venue

_LONGEST_LINK = 300


class TournamentRoutes:
    def __init__(self, venue: Venue) -> None:
        self._venue = venue

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/api/tournaments/{id}", self._tournament), web.get("/api/qr.svg", self._qr)]

    async def _tournament(self, request: web.Request) -> web.Response:
        venue, token, asked = self._venue, bearer(request), request.match_info["id"]
        reading, id = venue.hall.reading, asked.removesuffix(".csv")
        caller = None if token is None else await venue.caller(token)
        found = await venue.find(needs) if (needs := reading.needs_of_tournament(id)) else Found()
        tournament = reading.tournament(id, caller, found, venue.time.now())
        await venue.settle()
        if asked == id:
            return json_response(tournament)
        headers = {"Cache-Control": "no-store", "Content-Disposition": f'attachment; filename="standings-{id}.csv"'}
        return web.Response(body=standings_csv(tournament), content_type="text/csv", charset="utf-8", headers=headers)

    async def _qr(self, request: web.Request) -> web.Response:
        link = request.query.get("link", "")
        if not (link.startswith(("http://", "https://")) and len(link) <= _LONGEST_LINK):
            raise Refused("bad_request", "malformed", f"Give a link of at most {_LONGEST_LINK} characters.")
        image = await asyncio.to_thread(qr_svg, link)
        return web.Response(body=image, content_type="image/svg+xml", headers={"Cache-Control": "max-age=86400"})
