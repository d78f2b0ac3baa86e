"""Serving one port: its TLS, its pages and its WebSockets."""

import logging
import socket
import ssl
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from hmac import compare_digest

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from playhall.hall.core.faults import log_fault
from playhall.server.net.accepting import accepting, speaking
from playhall.server.net.acceptor import HEAD_BYTES, Acceptor
from playhall.server.net.addresses import client_address
from playhall.server.net.tls import Handshakes
from playhall.server.net.traffic import Traffic
from playhall.server.net.way_in import PROXIES
from playhall.server.net.websocket import HandlerFactory
from playhall.server.settings import Settings

ON_BEHALF = "Playhall-On-Behalf"
"""The header by which a hall asks itself what an edge was asked: its acceptor's key, and the client's address."""
KEEP_ALIVE_SECONDS = 60
SPARE_FILES = 80
"""File descriptors that connections leave for the listeners, the database, the workers and the pages' files."""
_MOST_FILES = 1 << 20


def _without_the_request(record: logging.LogRecord) -> bool:
    """aiohttp would log a traceback for each client that leaves early or is garbled, and quote its headers."""
    error = record.exc_info[1] if record.exc_info else None
    if error and not isinstance(error, ConnectionError | HttpProcessingError | web.RequestPayloadError):
        log_fault("A request", error)
    return error is None


_requests_log = logging.getLogger(__name__)
_requests_log.addFilter(_without_the_request)


def room_for_connections() -> int:
    """Take all the file descriptors that the system allows, and say how many may be connections."""
    if sys.platform == "win32":
        return _MOST_FILES
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS refuses more than 10,240, whatever it calls the limit.
    for wanted in 10_240, _MOST_FILES:
        with suppress(ValueError, OSError):
            if 0 <= soft < (raised := wanted if hard < 0 else min(hard, wanted)):
                resource.setrlimit(resource.RLIMIT_NOFILE, (raised, hard))
                soft = raised
    return _MOST_FILES if soft < 0 else soft - SPARE_FILES


@asynccontextmanager
async def serving(
    settings: Settings,
    listener: socket.socket,
    tls: ssl.SSLContext | None,
    app: web.Application,
    new_handler: HandlerFactory,
    traffic: Traffic | None = None,
) -> AsyncIterator[Acceptor]:
    acceptor = Acceptor(settings, new_handler, room_for_connections(), traffic or Traffic())

    @web.middleware
    async def behind_proxies(request: web.Request, handler: Handler) -> web.StreamResponse:
        key, _, address = request.headers.get(ON_BEHALF, "").partition(" ")
        if address and key.isascii() and compare_digest(key, acceptor.key):
            request = request.clone(remote=address)
        elif acceptor.proxies and request.remote:
            forwarded = ",".join(request.headers.getall("X-Forwarded-For", ()))
            request = request.clone(remote=client_address(request.remote, forwarded, acceptor.proxies))
        return await handler(request)

    app[PROXIES] = acceptor.proxies
    app.middlewares.insert(0, behind_proxies)
    app.router.add_get("/ws", acceptor.upgrade)
    runner = web.AppRunner(
        app,
        logger=_requests_log,
        access_log=None,
        shutdown_timeout=1,
        keepalive_timeout=KEEP_ALIVE_SECONDS,
        max_line_size=HEAD_BYTES,
        max_field_size=HEAD_BYTES,
    )
    await runner.setup()
    try:
        assert runner.server
        acceptor.pages = runner.server
        async with accepting(listener, Handshakes(acceptor, tls).connect if tls else speaking(acceptor)):
            yield acceptor
    finally:
        await runner.cleanup()
        await acceptor.close()
