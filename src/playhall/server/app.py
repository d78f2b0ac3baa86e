"""Starting and stopping a hall."""

from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from secrets import token_urlsafe
from typing import Any

from aiohttp import web

from playhall.server.addresses import listen, own_url, shared_urls
from playhall.server.api import Api, refusals
from playhall.server.archive.desk import Desk
from playhall.server.archive.routes import ArchiveRoutes
from playhall.server.caller import Caller
from playhall.server.classic.gateways import gateways
from playhall.server.coach import Coach
from playhall.server.exchange.exports import ExportRoutes
from playhall.server.exchange.imports import ImportRoutes
from playhall.server.host import published_key
from playhall.server.metrics import Metrics
from playhall.server.pages import add_safety_headers, page_routes
from playhall.server.settings import Settings
from playhall.server.sockets.port import serving, tls_context
from playhall.server.tournament_routes import TournamentRoutes
from playhall.server.venue import Venue
from playhall.store.database import open_folder


@dataclass(frozen=True, slots=True)
class Running:
    url: str
    shared_urls: list[str]
    """How others reach the hall, the likeliest first. Empty if they cannot."""
    owner_key: str | None
    """Makes its user the owner, if the hall has none."""
    gateways: dict[str, int]
    """The port of each classic gateway, by its client's name."""


@asynccontextmanager
async def running(settings: Settings, resources: Mapping[str, Any] | None = None) -> AsyncIterator[Running]:
    """A hall that serves until the block ends. Raises `StoreError` or `SettingsError` if it cannot start.

    Each game is given those of the `resources` that it takes.
    """
    async with AsyncExitStack() as stack:
        tls = tls_context(settings)
        engine = stack.enter_context(open_folder(Path(settings.data)))
        listener = stack.enter_context(listen(settings.host, settings.port))
        host, port = listener.getsockname()[:2]
        scheme = "https" if tls else "http"
        url = own_url(host, port, scheme)
        shared = [settings.public_url] if settings.public_url else shared_urls(host, port, scheme)
        venue = Venue(settings, engine, resources or {})
        stack.push_async_callback(venue.close)

        host_key = token_urlsafe()
        stack.enter_context(published_key(Path(settings.data), url, host_key, settings.tls_cert))

        app = web.Application(middlewares=[refusals])
        app.add_routes(page_routes())
        desk = stack.enter_context(closing(Desk(engine)))
        archive = ArchiveRoutes(venue, desk)
        app.add_routes([*ExportRoutes(venue, desk, archive).routes(), *ImportRoutes(venue, desk, host_key).routes()])
        app.add_routes(Api(venue, shared[0] if shared else None, host_key).routes())
        app.add_routes(archive.routes())
        app.add_routes(Coach(venue).routes())
        app.add_routes(TournamentRoutes(venue).routes())
        app.add_routes(Metrics(venue).routes())
        app.on_response_prepare.append(add_safety_headers)
        app.on_shutdown.append(lambda app: venue.send_everyone_home())
        reception = partial(Caller, venue, hello_seconds=settings.hello_timeout)
        await stack.enter_async_context(serving(settings, listener, tls, app, reception))
        # These close first. Their clients cannot come back, so their matches end now and do not wait for them.
        classic = await stack.enter_async_context(gateways(venue))
        yield Running(url, shared, venue.hall.owner_key, classic)
