"""`playhall serve`."""

from __future__ import annotations

import asyncio
import logging
import os
import signal
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

from typer import Option, TyperException

if TYPE_CHECKING:
    from playhall.server.settings import Settings


def serve(
    host: Annotated[
        str | None, Option(metavar="ADDRESS", help="Where to listen; 0.0.0.0 shares the hall. [default: 127.0.0.1]")
    ] = None,
    port: Annotated[str | None, Option(metavar="NUMBER", help="0 takes any free port. [default: 8000]")] = None,
    data: Annotated[
        str | None, Option(metavar="DIR", help="Where the hall keeps its data. [default: your user's data folder]")
    ] = None,
    config: Annotated[str | None, Option(metavar="FILE", help="A TOML file of settings.")] = None,
    public_url: Annotated[
        str | None, Option(metavar="URL", help="The address that invites carry. [default: this computer's]")
    ] = None,
    grace: Annotated[
        str | None, Option(metavar="SECONDS", help="How long a player who drops has to return. [default: 60]")
    ] = None,
    no_limits_from: Annotated[
        list[str] | None, Option(metavar="CIDR", help="Lift the per-address limits for a network. Repeatable.")
    ] = None,
) -> None:
    """Run the hall.

    Each option can also come from a variable such as PLAYHALL_PORT, or from the TOML file.
    """
    from playhall.server.settings import SettingsError, load_settings
    from playhall.store.database import StoreError

    options = {
        "host": host,
        "port": port,
        "data": data,
        "public_url": public_url,
        "grace": grace,
        "no_limits_from": no_limits_from or None,
    }
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    try:
        settings = load_settings(options, os.environ, config)
        with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=_loop_factory()) as runner:
            runner.run(_serve(settings))
    except (SettingsError, StoreError) as error:
        raise TyperException(str(error)) from None
    print("Playhall has stopped. Unfinished matches go on when it starts again.")


def _loop_factory() -> Callable[[], asyncio.AbstractEventLoop] | None:
    try:
        import uvloop
    except ImportError:
        return None
    return uvloop.new_event_loop


async def _serve(settings: Settings) -> None:
    from playhall.cli.welcome import welcome
    from playhall.server.app import running

    stop = asyncio.Event()
    # Windows has no such handlers. Ctrl-C works everywhere, by cancelling this task.
    with suppress(NotImplementedError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    async with running(settings) as hall:
        welcome(hall.url, hall.shared_urls, settings.data)
        await stop.wait()
