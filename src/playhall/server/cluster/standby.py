"""`--role hall`: stand by until the lease is free, referee for as long as it holds, and stand by again."""

import asyncio
import gc
import logging
import socket
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, aclosing, asynccontextmanager, closing
from pathlib import Path
from typing import Any, NoReturn

from aiohttp import ClientSession, ClientTimeout, TCPConnector, web
from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from playhall.protocol import Refused
from playhall.server.app import ListeningPort, Running, active_hall, edges_only
from playhall.server.backups import AutomaticBackups
from playhall.server.classic.gateways import classic_protocols
from playhall.server.cluster.bus import Bus, BusError, check_bus
from playhall.server.cluster.downlinks import HALL, Downlinks
from playhall.server.cluster.edge_fanout import EdgeFanout
from playhall.server.cluster.remote_connections import RemoteConnections
from playhall.server.cluster.stream import BEAT_SECONDS
from playhall.server.http.answers import refusals
from playhall.server.http.metrics import NodeMetrics
from playhall.server.net.accepting import accepting, speaking
from playhall.server.net.listener import serving
from playhall.server.settings import Settings
from playhall.store.errors import cause
from playhall.store.lease import Lease, hall_id
from playhall.store.postgres import open_postgres

log = logging.getLogger(__name__)

POLL_SECONDS = 0.5


async def _refuse(request: web.Request) -> NoReturn:
    raise Refused.because("unavailable", "no_hall", "standby")


@asynccontextmanager
async def hall_role(settings: Settings, resources: Mapping[str, Any]) -> AsyncIterator[Running]:
    assert settings.database
    assert settings.bus
    with ListeningPort.opened(settings) as port, open_postgres(settings.database, Path(settings.data)) as engine:
        standby = _Standby(settings, resources, port, engine)
        await check_bus(settings.bus)
        task = asyncio.create_task(standby.run())
        try:
            yield Running(port.url, port.shared_urls, None, {}, task)
        finally:
            task.cancel()
            await asyncio.wait([task])


class _Standby:
    def __init__(self, settings: Settings, resources: Mapping[str, Any], port: ListeningPort, engine: Engine) -> None:
        self._settings = settings
        self._resources = resources
        self._port = port
        self._engine = engine
        self.hall = hall_id(engine)

    async def run(self) -> NoReturn:
        last_trouble = None
        while True:
            try:
                async with AsyncExitStack() as stack:
                    bus, lease = await self._stand_by(stack)
                    last_trouble = None
                    log.warning("This hall has stepped down, as %s.", await self._referee(bus, lease))
                gc.collect()
            except (BusError, DBAPIError) as error:
                trouble = f"the {'bus' if isinstance(error, BusError) else 'database'} ({cause(error)})"
                if trouble != last_trouble:
                    log.error("Cannot reach %s, and will keep trying.", last_trouble := trouble)
                await asyncio.sleep(POLL_SECONDS)

    async def _stand_by(self, stack: AsyncExitStack) -> tuple[Bus, Lease]:
        """A hall that cannot reach the bus must leave the lease to one that can."""
        assert self._settings.bus
        app = web.Application(middlewares=[refusals])
        async with AsyncExitStack() as waiting:
            app.add_routes(waiting.enter_context(closing(NodeMetrics(self._settings, _refuse))).routes())
            app.router.add_route("*", "/{path:.*}", _refuse)
            await waiting.enter_async_context(aclosing(AutomaticBackups(self._settings)))
            port = self._port
            await waiting.enter_async_context(serving(self._settings, port.listener.dup(), port.tls, app, edges_only))
            bus = await stack.enter_async_context(Bus.opened(self._settings.bus, self.hall, HALL))
            while not (lease := await asyncio.to_thread(Lease.take, self._engine)):
                await asyncio.sleep(POLL_SECONDS)
                if bus.fault:
                    raise BusError(bus.fault)
            stack.push_async_callback(asyncio.to_thread, lease.close)
        return bus, lease

    async def _referee(self, bus: Bus, lease: Lease) -> str:
        async with AsyncExitStack() as stack:
            hall = await stack.enter_async_context(
                active_hall(self._settings, self._resources, self._port, lease.engine, lease, EdgeFanout)
            )
            own = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
            await stack.enter_async_context(accepting(own, speaking(hall.acceptor.pages)))
            http = ClientSession(
                f"http://127.0.0.1:{own.getsockname()[1]}",
                connector=TCPConnector(limit=0),
                timeout=ClientTimeout(),
                auto_decompress=False,
                skip_auto_headers=["Accept-Encoding", "Content-Type"],
            )
            await stack.enter_async_context(http)
            sessions = await stack.enter_async_context(AsyncExitStack())
            gateways = await sessions.enter_async_context(classic_protocols(hall.runtime))
            downlinks = Downlinks(bus, lease, RemoteConnections(hall.runtime, gateways, http, hall.acceptor.key))
            log.info("This hall referees, in epoch %d.", lease.epoch)
            if key := hall.runtime.dispatcher.queries.owner_key:
                link = f"{self._settings.public_url or 'http://AN-EDGE'}/#/owner/{key}"
                print(f"To become this hall's owner, open this link. It works once: {link}")
            try:
                while not (reason := downlinks.beat()):  # noqa: ASYNC110
                    await asyncio.sleep(BEAT_SECONDS)
                return reason
            finally:
                await sessions.aclose()
                await hall.runtime.disconnect_everyone()
                downlinks.close()
