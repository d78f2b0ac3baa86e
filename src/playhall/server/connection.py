"""One WebSocket connection, from its handshake to its end."""

import asyncio

from aiohttp import WSCloseCode, WSMsgType, web

from playhall.protocol import Refused
from playhall.protocol.events import Error
from playhall.server.caller import Caller
from playhall.server.venue import Venue
from playhall.server.wire import GOING_AWAY, frame, read_command

HEARTBEAT_SECONDS = 20
OVERSIZE_FACTOR = 4
"""A message over the limit gets an error. One this many times over is not even read, and ends the connection."""


async def serve_socket(venue: Venue, request: web.Request) -> web.StreamResponse:
    # With deflate, a connection would cost eight times the memory, and frames could not be shared.
    size = OVERSIZE_FACTOR * venue.settings.message_bytes
    socket = web.WebSocketResponse(compress=False, heartbeat=HEARTBEAT_SECONDS, max_msg_size=size, timeout=2)
    transport = request.transport
    if transport is None or request.remote is None:
        raise web.HTTPBadRequest
    if not _is_own_page(request, venue.settings.public_url):
        raise web.HTTPForbidden(text="Another site's page may not connect to this hall.")
    await socket.prepare(request)
    line = _Socket(transport, venue.settings.unsent_bytes)
    try:
        caller = Caller(venue, line, request.remote, venue.settings.hello_timeout)
    except Refused as refusal:
        line.write(frame(refusal.reply(None)))
        await socket.close(code=WSCloseCode.TRY_AGAIN_LATER)
        return socket
    try:
        async for message in socket:
            if message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                command = read_command(message.data, venue.settings.message_bytes)
                if isinstance(command, Error):
                    line.write(frame(command))
                    await asyncio.sleep(0)
                else:
                    await caller.send(command)
    finally:
        caller.close()
    return socket


def _is_own_page(request: web.Request, public_url: str | None) -> bool:
    """Browsers say which site a page is from. Other clients say nothing."""
    origin = request.headers.get("Origin", "").lower()
    return origin in ("", (public_url or "").lower()) or origin.partition("://")[2] == request.host.lower()


class _Socket:
    __slots__ = ("_most_unsent", "_transport")

    def __init__(self, transport: asyncio.Transport, most_unsent: int) -> None:
        self._transport = transport
        self._most_unsent = most_unsent

    def write(self, data: bytes) -> None:
        if self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() > self._most_unsent:
            self._transport.abort()
        else:
            self._transport.write(data)

    def hang_up(self) -> None:
        self.write(GOING_AWAY)
        self._transport.close()

    def is_closing(self) -> bool:
        return self._transport.is_closing()
