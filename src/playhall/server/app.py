"""Starting and stopping a hall."""

from __future__ import annotations

import asyncio
import socket
import ssl
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from secrets import token_urlsafe
from typing import Any, NoReturn

from aiohttp import web
from aiohttp.typedefs import Handler
from sqlalchemy import Engine

from playhall.protocol import Refused
from playhall.server.addresses import listen, own_url, shared_urls
from playhall.server.api import Api, refusals
from playhall.server.archive.desk import Desk
from playhall.server.archive.routes import ArchiveRoutes
from playhall.server.caller import Caller
from playhall.server.classic.gateways import classic_ports, classic_protocols
from playhall.server.coach import Coach
from playhall.server.exchange.exports import ExportRoutes
from playhall.server.exchange.imports import ImportRoutes
from playhall.server.host import published_key
from playhall.server.metrics import Metrics
from playhall.server.pages import add_safety_headers, page_routes
from playhall.server.settings import Settings
from playhall.server.sockets.port import serving
from playhall.server.sockets.porter import Porter
from playhall.server.sockets.tls import tls_context
from playhall.server.switchboard import Line, Switchboard
from playhall.server.tournament_routes import TournamentRoutes
from playhall.server.venue import Venue
from playhall.store.database import StoreError, open_folder
from playhall.store.lease import Lease, leased


@dataclass(frozen=True, slots=True)
class Running:
    url: str
    shared_urls: list[str]
    """How others reach the hall, the likeliest first. Empty if they cannot."""
    owner_key: str | None
    """Makes its user the owner, if the hall has none."""
    gateways: dict[str, int]
    """The port of each classic gateway, by its client's name."""
    failure: asyncio.Future[NoReturn]
    """Raises if the server cannot go on."""


@dataclass(frozen=True, slots=True)
class Door:
    """The port that a server listens on."""

    listener: socket.socket
    tls: ssl.SSLContext | None
    url: str
    shared_urls: list[str]

    @classmethod
    @contextmanager
    def opened(cls, settings: Settings) -> Iterator[Door]:
        tls = tls_context(settings)
        with listen(settings.host, settings.port) as listener:
            host, port = listener.getsockname()[:2]
            address = host, port, "https" if tls else "http"
            found = [] if settings.role == "hall" else shared_urls(*address)
            yield cls(listener, tls, own_url(*address), [settings.public_url] if settings.public_url else found)


@dataclass(frozen=True, slots=True)
class Refereeing:
    venue: Venue
    porter: Porter


@asynccontextmanager
async def running(settings: Settings, resources: Mapping[str, Any] | None = None) -> AsyncIterator[Running]:
    """A hall that serves until the block ends. Raises `StoreError` or `SettingsError` if it cannot start.

    Each game is given those of the `resources` that it takes.
    """
    async with AsyncExitStack() as stack:
        lease = stack.enter_context(leased(settings.database, wait=True)) if settings.database else None
        engine = lease.engine if lease else stack.enter_context(open_folder(Path(settings.data)))
        door = stack.enter_context(Door.opened(settings))
        hall = await stack.enter_async_context(refereeing(settings, resources or {}, door, engine, lease))
        # These close first. Their clients cannot come back, so their matches end now and do not wait for them.
        protocols = await stack.enter_async_context(classic_protocols(hall.venue))
        ports = await stack.enter_async_context(classic_ports(settings, protocols))
        failure = asyncio.create_task(_until_deposed(lease))
        stack.callback(failure.cancel)
        yield Running(door.url, door.shared_urls, hall.venue.hall.owner_key, ports, failure)


@asynccontextmanager
async def refereeing(
    settings: Settings,
    resources: Mapping[str, Any],
    door: Door,
    engine: Engine,
    lease: Lease | None,
    switchboard: type[Switchboard] = Switchboard,
) -> AsyncIterator[Refereeing]:
    async with AsyncExitStack() as stack:
        venue = Venue(settings, engine, resources, switchboard)
        stack.push_async_callback(venue.close)
        host_key = token_urlsafe()
        stack.enter_context(published_key(settings, lease, door.url, host_key))

        @web.middleware
        async def stirring(request: web.Request, handler: Handler) -> web.StreamResponse:
            venue.pipeline.cadence.stir()
            return await handler(request)

        app = web.Application(middlewares=[stirring, refusals])
        app.add_routes(page_routes())
        desk = stack.enter_context(closing(Desk(engine)))
        archive = ArchiveRoutes(venue, desk)
        app.add_routes([*ExportRoutes(venue, desk, archive).routes(), *ImportRoutes(venue, desk, host_key).routes()])
        app.add_routes(Api(venue, next(iter(door.shared_urls), None), host_key).routes())
        app.add_routes(archive.routes())
        app.add_routes(Coach(venue).routes())
        app.add_routes(TournamentRoutes(venue).routes())
        app.add_routes(Metrics(venue).routes())
        app.on_response_prepare.append(add_safety_headers)
        app.on_shutdown.append(lambda app: venue.send_everyone_home())
        reception = edges_only if settings.role else partial(Caller, venue, hello_seconds=settings.hello_timeout)
        porter = await stack.enter_async_context(serving(settings, door.listener.dup(), door.tls, app, reception))
        yield Refereeing(venue, porter)


def edges_only(line: Line, address: str) -> NoReturn:
    raise Refused("unavailable", "no_hall", "This is a hall's own port. Players connect to an edge.")


async def _until_deposed(lease: Lease | None) -> NoReturn:
    while not (lease and lease.deposed):  # noqa: ASYNC110 - a thread sets it
        await asyncio.sleep(1)
    raise StoreError("Another Playhall server has taken over the database, so this one has stopped.")
