"""One WebSocket connection, from its handshake to its end."""

import asyncio
from collections.abc import Hashable

from aiohttp import WSCloseCode, WSMsgType, web

from playhall.hall.stored import Found
from playhall.protocol import Refused
from playhall.protocol.commands import Command, Hello, Join, Move
from playhall.protocol.events import Error
from playhall.server.limits import Guesses
from playhall.server.passwords import password_to_set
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
    if not _is_own_page(request, venue.settings.public_url):
        raise web.HTTPForbidden(text="Another site's page may not connect to this hall.")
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


def _guesses_a_code(command: Command) -> bool:
    return bool(command.code if isinstance(command, Join) else isinstance(command, Hello) and command.entry_code)


def _is_own_page(request: web.Request, public_url: str | None) -> bool:
    """Browsers say which site a page is from. Other clients say nothing."""
    origin = request.headers.get("Origin", "").lower()
    return origin in ("", (public_url or "").lower()) or origin.partition("://")[2] == request.host.lower()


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
        if not venue.closing:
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
            if _guesses_a_code(command):
                await self._handle_guess(command)
            else:
                await self._handle(command)
        except Refused as refusal:
            self.write(frame(refusal.reply(command.id)))
            # Messages already received come with no pause between them, so a flood would hold up the loop.
            await asyncio.sleep(0)

    async def _handle(self, command: Command) -> Refused | None:
        """Raises what the server refuses. Returns what the hall has refused, and so already answered."""
        venue, hall = self._venue, self._venue.hall
        found = await self._find(command)
        if not isinstance(command, Move):
            found = await self._with_passwords(command, found or Found())
        if venue.pipeline.stalled:
            raise unavailable()
        writes = len(hall.outbox.writes)
        refusal = hall.handle(self._id, command, venue.time.now(), found)
        if isinstance(command, Move) and len(hall.outbox.writes) > writes:
            self._allowance.spend(-1)
        venue.pipeline.kick()
        return refusal

    async def _find(self, command: Command) -> Found | None:
        needs = self._venue.hall.needs(self._id, command, self._venue.time.now())
        return await self._venue.find(needs) if needs else None

    async def _with_passwords(self, command: Command, found: Found) -> Found:
        venue, verified, new_hash = self._venue, None, None
        claim, new = venue.hall.password_to_check(self._id, command, found), password_to_set(command)
        if not claim and not new:
            return found
        if claim:
            account, given = claim
            # By address too, or anyone anywhere could lock a person out by guessing at their name.
            person = account.id, self._address
            await self._take_turn(venue.limits.passwords, person)
            if await venue.passwords.fits(account.password or "", given):
                verified = account.password
                venue.limits.passwords.was_right(person, self._address)
        if new and (verified or not claim):
            new_hash = await venue.passwords.hash(new)
        # That may have been a long wait, so what was found is read again.
        found = await self._find(command) or Found()
        found.verified, found.new_hash = verified, new_hash
        return found

    async def _handle_guess(self, command: Command) -> None:
        codes, person = self._venue.limits.codes, self._venue.hall.user_of(self._id) or ("connection", self._id)
        await self._take_turn(codes, person)
        refusal = await self._handle(command)
        if refusal is None or refusal.reason not in ("unknown_code", "wrong_entry_code"):
            codes.was_right(person, self._address)

    async def _take_turn(self, guesses: Guesses, person: Hashable) -> None:
        if wait := guesses.attempt(person, self._address):
            await asyncio.sleep(wait)
            if self._transport.is_closing():
                raise Refused("unavailable", None, "The connection has closed.")

    def _check_greeted(self) -> None:
        if self._venue.hall.user_of(self._id) is None:
            message = f"Say hello within {self._venue.settings.hello_timeout:g} s (hello_timeout)."
            self.write(frame(Refused("unauthorized", "hello_first", message).reply(None)))
            self.hang_up()
