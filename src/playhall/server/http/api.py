"""The JSON routes."""

import asyncio
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, TypeVar

from aiohttp import web
from msgspec import json, to_builtins

from playhall.games import Game
from playhall.games.interface import OptionValue
from playhall.protocol import VERSION, Refused
from playhall.protocol.commands import CreateBot, Moderate
from playhall.protocol.values import Options
from playhall.server.admin.host import HOST_BOT_ROUTE, HOST_ROUTE
from playhall.server.core.commit_loop import unavailable
from playhall.server.core.runtime import HallRuntime
from playhall.server.http.answers import download_headers, encoded_response, json_response
from playhall.server.http.callers import bearer, optional_caller, require_host
from playhall.server.http.inputs import decoded, game_in_path
from playhall.server.http.installing import manifest
from playhall.server.http.personal_export import exported

T = TypeVar("T")

_KEPT_REFERENCES = 16


def _options(game: Game[Any], query: Mapping[str, str]) -> Options:
    """Options from a query string, which writes them as JSON does but with no quotes."""
    written = {
        (name, choice if isinstance(choice, str) else json.encode(choice).decode()): choice
        for name, option in game.options.items()
        for choice in option.choices
    }
    return {name: written.get((name, text), text) for name, text in query.items()}


def _encoded_reference(game: Game[Any], options: tuple[tuple[str, OptionValue], ...]) -> bytes | None:
    reference = game.reference(dict(options))
    return None if reference is None else json.encode(reference)


class Api:
    def __init__(self, runtime: HallRuntime, shared_url: str | None, host_key: str) -> None:
        self._host_key = host_key
        self._runtime = runtime
        self._shared_url = shared_url
        self._encoded_reference = lru_cache(_KEPT_REFERENCES)(_encoded_reference)
        self._making_reference = asyncio.Lock()
        """So that those who ask together wait for one copy."""

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/healthz", self._health),
            web.get("/api/hall", self._hall),
            web.get("/api/manifest.webmanifest", self._manifest),
            web.get("/api/lobby", self._lobby),
            web.get("/api/games", self._games),
            web.get("/api/games/{id}/reference", self._reference),
            web.get("/api/matches/{id}", self._match),
            web.get("/api/me/export", self._export),
            web.post(HOST_ROUTE, self._host),
            web.post(HOST_BOT_ROUTE, self._host_bot),
        ]

    async def _health(self, request: web.Request) -> web.Response:
        if self._runtime.dispatcher.stalled:
            raise unavailable()
        return json_response({"t": "ok"})

    async def _hall(self, request: web.Request) -> web.Response:
        return json_response(
            {"protocol": VERSION, "url": self._shared_url} | to_builtins(self._runtime.dispatcher.queries.hall_info())
        )

    async def _manifest(self, request: web.Request) -> web.Response:
        response = json_response(manifest(self._runtime.dispatcher.queries.hall_info().name))
        response.content_type = "application/manifest+json"
        return response

    async def _lobby(self, request: web.Request) -> web.Response:
        return json_response(await self._runtime.dispatcher.ask(lambda hall, now: hall.queries.lobby()))

    async def _games(self, request: web.Request) -> web.Response:
        computer, strongest = self._runtime.computer_games, self._runtime.strongest
        installable = strongest.games if strongest.lack == "level_not_installed" else ()
        return json_response(
            [
                {
                    **game.notation(),
                    **({"board": "draughts"} if id in self._runtime.draughts_games else {}),
                    "id": id,
                    "name": game.name,
                    "family": game.family or id,
                    "seats": game.seats,
                    "options": dict(game.options),
                    "computer": id in computer,
                    "levels": list(strongest.levels(id)) if id in computer else [],
                    **({"level_not_installed": True} if id in installable else {}),
                    "review": id in self._runtime.reviewed_games,
                    "real_time": game.real_time,
                    "needs_word_list": game.needs_word_list,
                    "slow": 2 in game.seats and not game.real_time,
                }
                for id, game in self._runtime.games.items()
            ]
        )

    async def _reference(self, request: web.Request) -> web.Response:
        game = game_in_path(request, self._runtime.games)
        try:
            options = game.checked_options(game.seats[0], _options(game, request.query))
        except ValueError as error:
            raise Refused("bad_request", "bad_setup", str(error)) from None
        async with self._making_reference:
            body = await asyncio.to_thread(self._encoded_reference, game, tuple(options.items()))
        if body is None:
            raise Refused.because("not_found", "no_reference")
        return encoded_response(body)

    async def _match(self, request: web.Request) -> web.Response:
        caller = await optional_caller(self._runtime, request)
        return json_response(await self._runtime.record(request.match_info["id"], caller))

    async def _export(self, request: web.Request) -> web.Response:
        runtime, token = self._runtime, bearer(request) or ""
        caller = await runtime.caller(token)
        about = await runtime.dispatcher.ask(lambda hall, now: hall.queries.about(caller, token, now))
        headers = download_headers(f"playhall-{caller.id}.json")
        body = await runtime.read(exported, caller.id, about, runtime.dispatcher.queries.free_text_filter(caller.id))
        return web.Response(body=body, content_type="application/json", headers=headers)

    async def _from_host(self, request: web.Request, kind: type[T]) -> T:
        require_host(request, self._host_key)
        return decoded(await request.read(), kind)

    async def _host_bot(self, request: web.Request) -> web.Response:
        command = await self._from_host(request, CreateBot)
        return json_response(await self._runtime.dispatcher.ask(lambda hall, now: hall.bot_for_host(command.name, now)))

    async def _host(self, request: web.Request) -> web.Response:
        command = await self._from_host(request, Moderate)
        await self._runtime.dispatcher.ask(lambda hall, now: hall.moderate_as_host(command, now))
        return json_response({"t": "ok"})
