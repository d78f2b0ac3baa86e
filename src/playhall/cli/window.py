"""`playhall window`."""

from contextlib import suppress
from typing import Annotated

from typer import Argument, Option, TyperException

from playhall.cli.extras import require
from playhall.cli.options import reported
from playhall.cli.play import Language


def window(
    url: Annotated[
        str, Argument(metavar="URL", show_default=False, help="host, host:port or a URL. [default: 127.0.0.1:8000]")
    ] = "127.0.0.1:8000",
    name: Annotated[
        str | None, Option("--name", metavar="NAME", help="Be a separate guest, remembered under this name.")
    ] = None,
    lang: Annotated[Language | None, Option(help="The language. [default: your system's]")] = None,
) -> None:
    """Play checkers or any other draughts in a window."""
    require("desktop")
    from playhall.client.connection import socket_url
    from playhall.desktop.checkers.window import NoDisplay, run

    with reported(ValueError):
        socket_url(url)
    if name is not None and not (name.strip() and name.replace("\u200c", "").replace("\u200d", "").isprintable()):
        raise TyperException("--name needs a name, without control characters.")
    with reported(NoDisplay), suppress(KeyboardInterrupt):
        run(url, name, lang and lang.value)
