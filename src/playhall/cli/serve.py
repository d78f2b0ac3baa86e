"""`playhall serve`."""

from __future__ import annotations

import asyncio
import gc
import logging
import os
import signal
import sys
from collections.abc import Callable, Mapping
from contextlib import AbstractAsyncContextManager, suppress
from typing import TYPE_CHECKING, Annotated

from typer import Context, Option, TyperException

from playhall.cli.extras import require
from playhall.cli.options import Config, Data, Database, Encoding, reported

if TYPE_CHECKING:
    from playhall.server.app import Running
    from playhall.server.settings import Settings


class BadSetting(TyperException):
    """Starting again would not help. `deploy/playhall.service` knows the status, which is EX_CONFIG."""

    exit_code = 78


def serve(
    context: Context,
    host: Annotated[
        str | None, Option(metavar="ADDRESS", help="Where to listen; 0.0.0.0 shares the hall. [default: 127.0.0.1]")
    ] = None,
    port: Annotated[str | None, Option(metavar="NUMBER", help="0 takes any free port. [default: 8000]")] = None,
    data: Data = None,
    config: Config = None,
    words: Annotated[
        str | None, Option(metavar="FILE", help="Your own secrets for the word duel, one word on each line.")
    ] = None,
    encoding: Encoding = None,
    public_url: Annotated[
        str | None, Option(metavar="URL", help="The address that invites carry. [default: this computer's]")
    ] = None,
    grace: Annotated[
        str | None, Option(metavar="SECONDS", help="How long a player who drops has to return. [default: 60]")
    ] = None,
    awalnet_port: Annotated[
        str | None, Option(metavar="NUMBER", help="Let Awalnet clients in, usually on 8080. [default: off]")
    ] = None,
    checkers_port: Annotated[
        str | None, Option(metavar="NUMBER", help="Let network checkers clients in, usually on 8080. [default: off]")
    ] = None,
    wordlewar_port: Annotated[
        str | None, Option(metavar="NUMBER", help="Let WordleWar clients in, usually on 43465. [default: off]")
    ] = None,
    database: Database = None,
    bus: Annotated[str | None, Option(metavar="URL", help="The Redis or Valkey between halls and edges.")] = None,
    role: Annotated[
        str | None, Option(metavar="hall|edge", help="Be one node of a hall on several machines. [default: all of it]")
    ] = None,
    tls_cert: Annotated[
        str | None, Option(metavar="FILE", help="Serve https with this PEM certificate and its chain.")
    ] = None,
    tls_key: Annotated[
        str | None, Option(metavar="FILE", help="The certificate's key, unless it is in the same file.")
    ] = None,
    trusted_proxies: Annotated[
        list[str] | None, Option(metavar="CIDR", help="Believe X-Forwarded-For from this network. Repeatable.")
    ] = None,
    no_limits_from: Annotated[
        list[str] | None, Option(metavar="CIDR", help="Lift the per-address limits for a network. Repeatable.")
    ] = None,
) -> None:
    """Run the hall.

    Each option can also come from a variable such as PLAYHALL_PORT, or from the TOML file.
    """
    tune_python()
    from playhall.server.settings import SettingsError, UnavailableNow, check_role, load_settings
    from playhall.store.errors import StoreError, WrongStore

    options = {name: value for name, value in context.params.items() if name != "config"}
    options |= {"trusted_proxies": trusted_proxies or None, "no_limits_from": no_limits_from or None}
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    try:
        settings = load_settings(options, os.environ, config)
        check_role(settings)
        require(*["cluster"] if settings.database else [])
        logging.getLogger("playhall").setLevel(settings.log_level.upper())
        resources = {"words": _read_words(settings.words, settings.encoding)} if settings.words else {}
        with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=_loop_factory()) as runner:
            runner.run(_serve(settings, resources))
    except (SettingsError, StoreError, TyperException) as error:
        may_pass = isinstance(error, UnavailableNow | StoreError) and not isinstance(error, WrongStore)
        raise (TyperException if may_pass else BadSetting)(str(error)) from None
    print("Playhall has stopped. Unfinished matches go on when it starts again.")


def _read_words(path: str, encoding: str | None) -> list[str]:
    from playhall.wordfile import read_word_file

    with reported(ValueError):
        file = read_word_file(path, encoding)
    print(*file.report(), sep="\n")
    return file.words


def tune_python() -> None:
    # A hall makes few cycles, and by default looking for them takes a sixth of a move's time. The first number is more
    # than one turn of the loop makes and drops again, even when everybody connects at once.
    gc.set_threshold(70_000, 3, 10)
    # Nearly all that is made while starting is kept.
    gc.disable()
    # The writer waits this long for the GIL after each statement, while the loop is busy.
    sys.setswitchinterval(0.001)


def _loop_factory() -> Callable[[], asyncio.AbstractEventLoop] | None:
    try:
        import uvloop
    except ImportError:
        return None
    return uvloop.new_event_loop


def _server(settings: Settings, resources: Mapping[str, object]) -> AbstractAsyncContextManager[Running]:
    if settings.role == "hall":
        from playhall.server.cluster.standby import hall_role

        return hall_role(settings, resources)
    if settings.role == "edge":
        from playhall.server.cluster.edge import edge_role

        return edge_role(settings)
    from playhall.server.app import running

    return running(settings, resources)


async def _serve(settings: Settings, resources: Mapping[str, object]) -> None:
    from playhall.cli.welcome import welcome

    stop = asyncio.Event()
    # Windows has no such handlers. Ctrl-C works everywhere, by cancelling this task.
    with suppress(NotImplementedError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    async with _server(settings, resources) as server:
        gc.freeze()
        gc.enable()
        welcome(server, settings)
        server.failure.add_done_callback(lambda _: stop.set())
        await stop.wait()
        if server.failure.done():
            server.failure.result()
