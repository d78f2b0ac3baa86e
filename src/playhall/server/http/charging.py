"""Charging every HTTP request to its sender's allowance."""

from contextvars import ContextVar

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from playhall.server.core.allowances import Ticket
from playhall.server.core.runtime import HallRuntime
from playhall.server.http.callers import bearer, is_from_host

PARSING_MS = 0.5
"""For reading a request and writing its answer, which aiohttp does outside the handler."""

_ticket: ContextVar[Ticket] = ContextVar("ticket")


def charging(runtime: HallRuntime, host_key: str) -> Middleware:
    @web.middleware
    async def charge(request: web.Request, handler: Handler) -> web.StreamResponse:
        person = runtime.user_with_token(bearer(request))
        is_host = is_from_host(request, host_key)
        address = None if is_host else runtime.limits.limited_address(request.remote or "0.0.0.0")
        ticket = Ticket(runtime.allowances, person, address, request.match_info.route.resource)
        _ticket.set(ticket)

        async def answer() -> web.StreamResponse:
            # Charged in its turn, or a flood of refused requests would run up a debt for all who share the allowance.
            ticket.meter.charge(PARSING_MS)
            return await handler(request)

        response = await ticket.run(answer)
        ticket.meter.count_bytes(response.content_length or 0)
        return response

    return charge


async def write_in_turn(response: web.StreamResponse, piece: bytes) -> None:
    """Send a piece of a long answer, and wait until the sender's allowance has room for the next."""
    ticket = _ticket.get()
    await response.write(piece)
    ticket.meter.count_bytes(len(piece))
    await ticket.next_turn()
