"""The JSON routes."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec import json

from playhall.games import Game
from playhall.hall.people import token_digest
from playhall.hall.snapshots import archived_record
from playhall.protocol import VERSION, Refused
from playhall.protocol.values import Options
from playhall.server.pipeline import unavailable
from playhall.server.venue import Venue
from playhall.store import reads

_STATUS = {
    "unauthorized": HTTPStatus.UNAUTHORIZED,
    "not_found": HTTPStatus.NOT_FOUND,
    "unavailable": HTTPStatus.SERVICE_UNAVAILABLE,
}


def _json(body: object, status: int = HTTPStatus.OK) -> web.Response:
    headers = {"Cache-Control": "no-store"}
    return web.Response(body=json.encode(body), status=status, content_type="application/json", headers=headers)


def _options(game: Game[Any], query: Mapping[str, str]) -> Options:
    """Options from a query string, which writes them as JSON does but with no quotes."""
    written = {
        (name, choice if isinstance(choice, str) else json.encode(choice).decode()): choice
        for name, option in game.options.items()
        for choice in option.choices
    }
    return {name: written.get((name, text), text) for name, text in query.items()}


@web.middleware
async def refusals(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except Refused as refusal:
        return _json(refusal.reply(None), _STATUS.get(refusal.code, HTTPStatus.BAD_REQUEST))


class Api:
    def __init__(self, venue: Venue, shared_url: str | None) -> None:
        self._venue = venue
        self._shared_url = shared_url

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/healthz", self._health),
            web.get("/api/hall", self._hall),
            web.get("/api/games", self._games),
            web.get("/api/games/{id}/reference", self._reference),
            web.get("/api/matches/{id}", self._match),
        ]

    async def _health(self, request: web.Request) -> web.Response:
        if self._venue.pipeline.stalled:
            raise unavailable()
        return _json({"t": "ok"})

    async def _hall(self, request: web.Request) -> web.Response:
        return _json({"protocol": VERSION, "url": self._shared_url})

    async def _games(self, request: web.Request) -> web.Response:
        computer = self._venue.computer_games
        return _json(
            [
                {
                    "id": id,
                    "name": game.name,
                    "seats": game.seats,
                    "options": dict(game.options),
                    "computer": id in computer,
                }
                for id, game in self._venue.games.items()
            ]
        )

    async def _reference(self, request: web.Request) -> web.Response:
        game = self._venue.games.get(request.match_info["id"])
        if game is None:
            raise Refused("not_found", "unknown_game", "There is no such game.")
        try:
            options = game.checked_options(game.seats[0], _options(game, request.query))
        except ValueError as error:
            raise Refused("bad_request", "bad_setup", str(error)) from None
        if (reference := game.reference(options)) is None:
            raise Refused("not_found", "no_reference", "This game has no reference material.")
        return _json(reference)

    async def _match(self, request: web.Request) -> web.Response:
        venue, id = self._venue, request.match_info["id"]
        user = await self._caller(request)
        if record := venue.hall.record(id, user):
            if not await venue.pipeline.settled():
                raise unavailable()
            return _json(record)
        if id.isascii() and (stored := await venue.read(reads.archived_match, id)):
            return _json(archived_record(stored))
        raise Refused("not_found", "unknown_match", "There is no such match.")

    async def _caller(self, request: web.Request) -> int | None:
        scheme, _, token = request.headers.get("Authorization", "").partition(" ")
        # Another scheme is meant for a proxy in front of us.
        if scheme.lower() != "bearer":
            return None
        user = await self._venue.read(reads.user_by_token, token_digest(token.strip()))
        if user is None:
            raise Refused("unauthorized", "unknown_token", "This hall does not know that token.")
        return user.id
