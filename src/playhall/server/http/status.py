"""The facts behind the owner's page. The hall finds them all by itself, and asks no other service."""

import asyncio
from importlib.metadata import version

from aiohttp import web

from playhall.protocol import Refused
from playhall.server.backups import AutomaticBackups
from playhall.server.core.runtime import HallRuntime
from playhall.server.http.answers import json_response
from playhall.server.http.callers import bearer
from playhall.server.net.way_in import WAY_IN, way_in
from playhall.store.space import Space, space


class StatusRoutes:
    def __init__(self, runtime: HallRuntime, backups: AutomaticBackups) -> None:
        self._backups = backups
        self._runtime = runtime
        self._version = version("playhall")

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/api/hall/status", self._status)]

    async def _status(self, request: web.Request) -> web.Response:
        runtime = self._runtime
        caller = await runtime.caller(bearer(request) or "")
        if caller.account.role != "owner":
            raise Refused.because("forbidden", "owner_only")
        edges = runtime.settings.role is not None
        return json_response(
            {
                "version": self._version,
                "edges": edges,
                "stalled": runtime.dispatcher.stalled,
                "space": await self._space(),
                "backups": await asyncio.to_thread(self._backups.status),
                "way_in": (edges and request.headers.get(WAY_IN)) or way_in(request),
                "address": request.remote,
                "level_6": self._level_6(),
            }
        )

    async def _space(self) -> Space | None:
        """None if the data is out of reach, which is when the owner most needs an answer."""
        try:
            return await self._runtime.read(space)
        except Refused:
            return None

    def _level_6(self) -> str:
        runtime = self._runtime
        if not runtime.settings.compiled_engines:
            return "off"
        if lack := runtime.strongest.lack:
            return "not_installed" if lack == "level_not_installed" else "failed"
        return "ready" if runtime.engines.is_ready() else "preparing"
