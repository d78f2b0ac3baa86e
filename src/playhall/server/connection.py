"""One WebSocket connection, from its handshake to its end."""

import asyncio

from aiohttp import WSCloseCode, WSMsgType, web

from playhall.protocol import Refused
from playhall.protocol.commands import Command, Join, Move
from playhall.protocol.events import Error
from playhall.server.pipeline import unavailable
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
    address = venue.limits.limited_address(request.remote)
    await socket.prepare(request)
    try:
        venue.limits.connect(address)
    except Refused as refusal:
        transport.write(frame(refusal.reply(None)))
        await socket.close(code=WSCloseCode.TRY_AGAIN_LATER)
        return socket
    connection = Connection(venue, transport, address)
    try:
        async for message in socket:
            if message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                await connection.receive(message.data)
    finally:
        connection.closed()
    return socket


class Connection:
    def __init__(self, venue: Venue, transport: asyncio.Transport, address: str | None) -> None:
        self._venue = venue
        self._transport = transport
        self._address = address
        self._allowance = venue.limits.commands()
        self._id = venue.switchboard.plug(self)
        self._hello_timer = asyncio.get_running_loop().call_later(venue.settings.hello_timeout, self._check_greeted)

    def write(self, data: bytes) -> None:
        if self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() > self._venue.settings.unsent_bytes:
            self._transport.abort()
        else:
            self._transport.write(data)

    def hang_up(self) -> None:
        self.write(GOING_AWAY)
        self._transport.close()

    def closed(self) -> None:
        venue = self._venue
        self._hello_timer.cancel()
        venue.limits.disconnect(self._address)
        venue.switchboard.unplug(self._id)
        venue.hall.disconnect(self._id, venue.time.now())
        venue.pipeline.kick()

    async def receive(self, text: str | bytes) -> None:
        venue = self._venue
        command = read_command(text, venue.settings.message_bytes)
        if isinstance(command, Error):
            self.write(frame(command))
            await asyncio.sleep(0)
            return
        try:
            if self._allowance.left(venue.limits.clock()) < 1 and not venue.hall.is_playable(self._id, command):
                raise venue.limits.too_many_commands()
            self._allowance.spend()
            if isinstance(command, Join) and command.code is not None:
                await self._join_by_code(command)
            else:
                await self._handle(command)
        except Refused as refusal:
            self.write(frame(refusal.reply(command.id)))
            # Messages already received come with no pause between them, so a flood would hold up the loop.
            await asyncio.sleep(0)

    async def _handle(self, command: Command) -> Refused | None:
        """Raises what the server refuses. Returns what the hall has refused, and so already answered."""
        venue, hall = self._venue, self._venue.hall
        now = venue.time.now()
        found = None
        if lookup := hall.lookup(self._id, command, now):
            found = await venue.find(lookup)
            now = venue.time.now()
        if venue.pipeline.stalled:
            raise unavailable()
        writes = len(hall.outbox.writes)
        refusal = hall.handle(self._id, command, now, found)
        if isinstance(command, Move) and len(hall.outbox.writes) > writes:
            self._allowance.spend(-1)
        venue.pipeline.kick()
        return refusal

    async def _join_by_code(self, command: Join) -> None:
        limits, user = self._venue.limits, self._venue.hall.user_of(self._id)
        if user is not None and (wait := limits.try_code(user, self._address)):
            await asyncio.sleep(wait)
            if self._transport.is_closing():
                return
        refusal = await self._handle(command)
        if user is not None and (refusal is None or refusal.reason != "unknown_code"):
            limits.code_was_right(user, self._address)

    def _check_greeted(self) -> None:
        if self._venue.hall.user_of(self._id) is None:
            message = f"Say hello within {self._venue.settings.hello_timeout:g} s (hello_timeout)."
            self.write(frame(Refused("unauthorized", "hello_first", message).reply(None)))
            self.hang_up()
