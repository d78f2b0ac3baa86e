"""Opening the gateways that the settings ask for, and seeing each connection from its start to its end."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

from playhall.hall.faults import log_fault
from playhall.protocol import Refused
from playhall.server.addresses import listen
from playhall.server.caller import Caller
from playhall.server.classic import wordlewar
from playhall.server.classic.awalnet import AwalnetVisit
from playhall.server.classic.awalnet_games import GameNumbers
from playhall.server.classic.awalnet_wire import Requests
from playhall.server.classic.checkers import CheckersVisit
from playhall.server.classic.link import Link
from playhall.server.classic.parsing import Lines, Parser
from playhall.server.classic.visit import Gone, Visit
from playhall.server.venue import Venue

TYPING_FACTOR = 6
"""A person types their name after connecting, so they have this many times `hello_timeout`."""


@dataclass(frozen=True, slots=True)
class _Gateway:
    name: str
    port: int
    option: str
    parser: Callable[[], Parser[Any]]
    visit: Callable[[Link, Caller], Visit[Any]]


def _wanted(venue: Venue) -> list[_Gateway]:
    settings, wanted = venue.settings, []
    lines = partial(Lines, settings.line_bytes)
    if (port := settings.awalnet_port) is not None:
        awalnet = partial(AwalnetVisit, policy=settings, numbers=GameNumbers())
        wanted.append(_Gateway(AwalnetVisit.device, port, "--awalnet-port", Requests, awalnet))
    if (port := settings.checkers_port) is not None:
        checkers = partial(CheckersVisit, name_length=settings.name_length)
        wanted.append(_Gateway(CheckersVisit.device, port, "--checkers-port", lines, checkers))
    if (port := settings.wordlewar_port) is not None:
        game = venue.games[wordlewar.GAME]
        duel = partial(wordlewar.WordleWarVisit, game=game, plays=wordlewar.playable(game))
        wanted.append(_Gateway(wordlewar.WordleWarVisit.device, port, "--wordlewar-port", lines, duel))
    return wanted


@asynccontextmanager
async def gateways(venue: Venue) -> AsyncIterator[dict[str, int]]:
    """The port of each open gateway, by its client's name. Raises `SettingsError` if one cannot be had."""
    loop, ports = asyncio.get_running_loop(), {}
    visits: set[asyncio.Task[None]] = set()

    def opened(gateway: _Gateway, link: Link, remote: str) -> None:
        visits.add(task := loop.create_task(_see_through(venue, gateway, link, remote)))
        task.add_done_callback(visits.discard)

    def new_link(gateway: _Gateway) -> Link:
        return Link(gateway.parser(), venue.settings.unsent_bytes, partial(opened, gateway))

    try:
        with ExitStack() as stack:
            for gateway in _wanted(venue):
                listener = stack.enter_context(listen(venue.settings.host, gateway.port, gateway.option))
                # These clients have no heartbeat. Accepted sockets inherit this, which finds those that have vanished.
                listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
                ports[gateway.name] = listener.getsockname()[1]
                server = await loop.create_server(partial(new_link, gateway), sock=listener, backlog=1024)
                stack.callback(server.close)
            yield ports
    finally:
        for task in visits:
            task.cancel()
        await asyncio.gather(*visits, return_exceptions=True)


async def _see_through(venue: Venue, gateway: _Gateway, link: Link, remote: str) -> None:
    try:
        caller = Caller(venue, link, remote, TYPING_FACTOR * venue.settings.hello_timeout)
        try:
            await gateway.visit(link, caller).run(venue.settings.classic_silence)
        finally:
            caller.close()
    except (Gone, Refused):
        pass
    except Exception as error:
        log_fault(f"The {gateway.name} gateway", error)
    finally:
        link.close()
