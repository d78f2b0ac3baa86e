"""`--role edge`: serve the browser's files, hold connections, and pass everything else to the hall."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, aclosing, asynccontextmanager, closing, nullcontext
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import cast

from aiohttp import web
from msgspec import DecodeError, json, msgpack

from playhall.protocol import Refused
from playhall.protocol.events import Error
from playhall.server.app import ListeningPort, Running
from playhall.server.backups import AutomaticBackups
from playhall.server.classic.gateways import CLIENTS, classic_ports
from playhall.server.cluster.bus import check_bus
from playhall.server.cluster.edge_metrics import EdgeCollector
from playhall.server.cluster.packets import PIECE_BYTES, REQUEST, Request, ResponseHead, encode
from playhall.server.cluster.stream import Channel
from playhall.server.cluster.uplink import Uplink, no_hall
from playhall.server.http.answers import refusals
from playhall.server.http.metrics import NodeMetrics
from playhall.server.http.static import add_safety_headers, page_routes
from playhall.server.net.listener import serving
from playhall.server.net.way_in import WAY_IN, way_in
from playhall.server.settings import Settings
from playhall.store.lease import hall_id
from playhall.store.postgres import open_postgres

_PASSED_ON = "Authorization", "If-None-Match", "Content-Type", "Accept-Encoding"
_SMALL_BODY = 1 << 16
_BODY_MARGIN = 1 << 20
UPLOADS_AT_ONCE = 8
UPLOAD_SECONDS = 60


@asynccontextmanager
async def edge_role(settings: Settings) -> AsyncIterator[Running]:
    assert settings.database
    assert settings.bus
    async with AsyncExitStack() as stack:
        port = stack.enter_context(ListeningPort.opened(settings))
        with open_postgres(settings.database, Path(settings.data)) as engine:
            hall = hall_id(engine)
        await check_bus(settings.bus)
        # Any node may be the one that upgrades, and that backup must expire.
        await stack.enter_async_context(aclosing(AutomaticBackups(settings)))
        uplink = Uplink(settings.bus, hall)
        app = web.Application(middlewares=[refusals], client_max_size=settings.upload_bytes + _BODY_MARGIN)
        app.add_routes(page_routes())
        uploads = asyncio.Semaphore(UPLOADS_AT_ONCE)
        for path in "/healthz", "/metrics", "/api/{path:.*}":
            app.router.add_route("*", path, partial(_pass_on, uplink, uploads))
        metrics = stack.enter_context(closing(NodeMetrics(settings, partial(_require_owner, uplink))))
        app.add_routes(metrics.routes())
        app.on_response_prepare.append(add_safety_headers)
        acceptor = await stack.enter_async_context(
            serving(settings, port.listener, port.tls, app, uplink.open_socket, uplink.traffic)
        )
        metrics.registry.register(EdgeCollector(acceptor, uplink))
        tunnels = {client: partial(_Tunnel, uplink, client, settings.unsent_bytes) for client in CLIENTS}
        ports = await stack.enter_async_context(classic_ports(settings, tunnels))
        task = asyncio.create_task(uplink.run())
        stack.push_async_callback(asyncio.wait, [task])
        stack.callback(task.cancel)
        yield Running(port.url, port.shared_urls, None, ports, task)


async def _pass_on(uplink: Uplink, uploads: asyncio.Semaphore, request: web.Request) -> web.StreamResponse:
    """A body is held in memory on its way, so large ones take turns."""
    large = request.body_exists and (request.content_length or _BODY_MARGIN) > _SMALL_BODY
    async with uploads if large else nullcontext():
        try:
            body = await asyncio.wait_for(request.read(), UPLOAD_SECONDS)
        except TimeoutError:
            raise web.HTTPRequestTimeout from None
        async with _ask(uplink, request, request.method, body) as (head, next_piece):
            response = web.StreamResponse(status=head.status, headers=head.headers)
            await response.prepare(request)
            while piece := await next_piece():
                await response.write(piece)
            if piece is None and request.transport:
                # An answer that was cut short must not pass for a whole one.
                request.transport.abort()
            return response


async def _require_owner(uplink: Uplink, request: web.Request) -> None:
    """Only the hall knows the owner's token. Whoever may read its metrics may read the edge's."""
    async with _ask(uplink, request, "GET", b"") as (head, next_piece):
        if head.status != HTTPStatus.OK:
            pieces = []
            while piece := await next_piece():
                pieces.append(piece)
            try:
                error = json.decode(b"".join(pieces), type=Error)
            except DecodeError:
                raise no_hall() from None
            raise Refused(error.code, error.reason, error.message)


@asynccontextmanager
async def _ask(
    uplink: Uplink, request: web.Request, method: str, body: bytes
) -> AsyncIterator[tuple[ResponseHead, Callable[[], Awaitable[bytes | None]]]]:
    """The head of the hall's answer, and what reads its body. The last piece is empty, or None if it was cut short."""
    headers = request.headers
    given = {name: headers[name].encode("ascii", "replace") for name in _PASSED_ON if name in headers}
    given[WAY_IN] = way_in(request).encode()
    channel, pieces = uplink.open(REQUEST, request.remote or "::"), asyncio.Queue[bytes | None]()

    def take(piece: bytes) -> Awaitable[None]:
        pieces.put_nowait(piece)
        return pieces.join()

    async def next_piece() -> bytes | None:
        piece = await pieces.get()
        pieces.task_done()
        return piece

    channel.take, channel.ended = take, partial(pieces.put_nowait, None)
    try:
        await _send_in_pieces(channel, encode(Request(method, request.rel_url.raw_path_qs, given, body)))
        if not (first := await next_piece()):
            raise no_hall()
        yield msgpack.decode(first, type=ResponseHead), next_piece
    finally:
        channel.close()
        while not pieces.empty():
            await next_piece()


async def _send_in_pieces(channel: Channel, message: bytes) -> None:
    """So that moves need not wait behind an upload."""
    *earlier, last = range(0, len(message), PIECE_BYTES)
    for start in earlier:
        await channel.send_and_wait(message[start : start + PIECE_BYTES])
    channel.send(message[last:])
    channel.send(b"")


class _Tunnel(asyncio.Protocol):
    """A classic client's connection, whose bytes the hall's own gateway reads."""

    def __init__(self, uplink: Uplink, client: str, most_unsent: int) -> None:
        self._uplink = uplink
        self._client = client
        self._most_unsent = most_unsent
        self._channel: Channel | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(self._most_unsent)
        try:
            self._channel = self._uplink.open(self._client, (transport.get_extra_info("peername") or ("::",))[0])
            self._channel.take, self._channel.ended = self._write, transport.close
        except Refused:
            transport.close()

    def data_received(self, data: bytes) -> None:
        self._uplink.traffic.bytes_received += len(data)
        if self._channel:
            self._transport.pause_reading()
            self._channel.send_and_wait(data).add_done_callback(self._read_on)

    def pause_writing(self) -> None:
        self._uplink.traffic.dropped += 1
        self._transport.abort()

    def connection_lost(self, error: Exception | None) -> None:
        if self._channel:
            self._channel.close()

    def _write(self, data: bytes) -> None:
        if not self._transport.is_closing():
            self._uplink.traffic.bytes_sent += len(data)
            self._transport.write(data)

    def _read_on(self, receipt: object) -> None:
        if not self._transport.is_closing():
            self._transport.resume_reading()
