"""Opening the gateways that the settings ask for, and seeing each connection from its start to its end."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from contextlib import ExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import cache, partial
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
from playhall.server.settings import Settings
from playhall.server.venue import Venue

TYPING_FACTOR = 6
"""A person types their name after connecting, so they have this many times `hello_timeout`."""


CLIENTS = {
    AwalnetVisit.device: "awalnet_port",
    CheckersVisit.device: "checkers_port",
    wordlewar.WordleWarVisit.device: "wordlewar_port",
}
"""The setting that opens each one's gateway."""

Protocols = Mapping[str, Callable[[], asyncio.Protocol]]


@dataclass(frozen=True, slots=True)
class _Gateway:
    name: str
    parser: Callable[[], Parser[Any]]
    visit: Callable[[Link, Caller], Visit[Any]]


def _gateways(venue: Venue) -> Iterator[_Gateway]:
    settings = venue.settings
    lines = partial(Lines, settings.line_bytes)
    yield _Gateway(AwalnetVisit.device, Requests, partial(AwalnetVisit, policy=settings, numbers=GameNumbers()))
    yield _Gateway(CheckersVisit.device, lines, partial(CheckersVisit, name_length=settings.name_length))
    game = venue.games[wordlewar.GAME]
    plays = cache(partial(wordlewar.playable, game))
    yield _Gateway(
        wordlewar.WordleWarVisit.device,
        lines,
        lambda link, caller: wordlewar.WordleWarVisit(link, caller, game=game, plays=plays()),
    )


@asynccontextmanager
async def classic_protocols(venue: Venue) -> AsyncIterator[Protocols]:
    """What speaks to each classic client, by its name. Their visits end with the block."""
    visits: set[asyncio.Task[None]] = set()

    def opened(gateway: _Gateway, link: Link, remote: str) -> None:
        visits.add(task := asyncio.create_task(_see_through(venue, gateway, link, remote)))
        task.add_done_callback(visits.discard)

    def new_link(gateway: _Gateway) -> Link:
        return Link(gateway.parser(), venue.settings.unsent_bytes, partial(opened, gateway))

    try:
        yield {gateway.name: partial(new_link, gateway) for gateway in _gateways(venue)}
    finally:
        for task in visits:
            task.cancel()
        await asyncio.gather(*visits, return_exceptions=True)


@asynccontextmanager
async def classic_ports(settings: Settings, protocols: Protocols) -> AsyncIterator[dict[str, int]]:
    """The port of each gateway that is asked for, by its client's name. Raises `SettingsError` if one cannot be had."""
    loop, ports = asyncio.get_running_loop(), {}
    with ExitStack() as stack:
        for client, setting in CLIENTS.items():
            if (port := getattr(settings, setting)) is not None:
                listener = stack.enter_context(listen(settings.host, port, "--" + setting.replace("_", "-")))
                # These clients have no heartbeat. Accepted sockets inherit this, which finds those that have vanished.
                listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
                ports[client] = listener.getsockname()[1]
                stack.callback((await loop.create_server(protocols[client], sock=listener, backlog=1024)).close)
        yield ports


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
