"""`playhall play`."""

import locale
import os
import sys
from enum import StrEnum
from typing import Annotated

from typer import Argument, Option, TyperException

from playhall.cli.text import encodable
from playhall.locales import languages, preferred_language, say, set_language

Language = StrEnum("Language", {code: code for code in languages()})  # type: ignore[misc]


def play(
    url: Annotated[
        str, Argument(metavar="[URL]", help="The hall: host, host:port, or a full URL such as an invitation's link.")
    ] = "127.0.0.1:8000",
    name: Annotated[
        str | None, Option("--name", metavar="NAME", help="Come in under this name, with a sign-in of its own.")
    ] = None,
    lang: Annotated[Language | None, Option(help="The language. [default: your system's]")] = None,
) -> None:
    """Play in the terminal."""
    import asyncio

    from playhall.terminal.app import Terminal
    from playhall.terminal.saved_sign_in import SavedSignIn, address_of

    set_language(lang.value if lang else preferred_language(os.environ, _system_locales()), "terminal")
    try:
        sign_in = asyncio.run(SavedSignIn.for_hall(url, encodable(name).strip() if name else None))
    except ValueError:
        raise TyperException(say("start.bad_address", address=repr(url))) from None
    except ConnectionError:
        raise TyperException(say("start.no_hall", address=address_of(url))) from None
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr)):
        raise TyperException(say("start.redirected"))
    terminal = Terminal(sign_in)
    terminal.run()
    if terminal.return_code:
        raise SystemExit(terminal.return_code)


def _system_locales() -> list[str]:
    try:
        return [locale.getlocale()[0] or ""]
    except ValueError:
        return []
