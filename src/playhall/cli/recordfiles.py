"""What the `playhall records` commands share."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, BinaryIO

from typer import Argument, Option, TyperException

from playhall.cli.text import printable

if TYPE_CHECKING:
    from playhall.textfile import DecodedText

Files = Annotated[list[str], Argument(metavar="FILE...", help="PDN, OGN or JSON. - is standard input.")]
AsJson = Annotated[bool, Option("--json", help="Print a line of JSON for each game.")]
Rules = Annotated[str | None, Option("--game", metavar="ID", help="Read by these rules, whatever the file says.")]


@contextmanager
def one_line_errors() -> Iterator[None]:
    from playhall.games import UnknownGame
    from playhall.protocol import Refused
    from playhall.records import RecordError
    from playhall.server.settings import SettingsError
    from playhall.textfile import UnknownEncodingError

    try:
        yield
    except (RecordError, Refused, SettingsError, UnknownGame) as error:
        raise TyperException(printable(str(error))) from None
    except UnknownEncodingError as error:
        raise TyperException(printable(f"--encoding: {error}.")) from None
    except BrokenPipeError:
        raise
    except OSError as error:
        raise TyperException(printable(f"Cannot use {error.filename or 'the file'}: {error.strerror}.")) from None


def source(file: str) -> Path | BinaryIO:
    return sys.stdin.buffer if file == "-" else Path(file)


def say_encoding(file: str, text: DecodedText) -> None:
    """On standard error, for a file that is not Unicode."""
    if not text.is_unicode:
        how = "is only partly UTF-8. The rest" if text.is_joined else "is not Unicode. It"
        said = f"{file} {how} is read as {text.encoding}, which gives: {', '.join(text.samples)}."
        print(printable(said), "If that looks wrong, name another --encoding.", file=sys.stderr)


def chosen_format(text: str) -> str:
    from playhall.records import FORMATS

    if (format := text.lower().removeprefix(".")) not in FORMATS:
        raise TyperException(f"The formats are {', '.join(FORMATS)}, not {text!r}.")
    return format


def utf8_output(texts: Iterable[str]) -> None:
    """A file's text goes to a pipe exactly, and to a terminal with no power over it."""
    for text in texts:
        if sys.stdout.isatty():
            sys.stdout.write(printable(text, keep="\n"))
        else:
            sys.stdout.buffer.write(text.encode())
    sys.stdout.flush()


def label(files: list[str], file: str, index: int) -> str:
    return f"{file}, game {index}" if len(files) > 1 else f"Game {index}"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
