"""`playhall records`: the commands that read a file. Those that touch a hall are in `import_export`."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

from typer import Exit, Option, TyperException

from playhall.cli.import_export import export, import_files
from playhall.cli.options import Config, Encoding, command_group
from playhall.cli.recordfiles import (
    AsJson,
    Files,
    Rules,
    counted,
    label,
    one_line_errors,
    say_encoding,
    source,
)
from playhall.cli.text import printable

if TYPE_CHECKING:
    from playhall.records import Record, RecordError

records = command_group("Check, show, import and export game records: PDN, OGN and JSON.")


@records.command()
def check(
    files: Files, as_json: AsJson = False, game: Rules = None, encoding: Encoding = None, config: Config = None
) -> None:
    """Play through every game of a file. The exit status is 1 if any cannot be read."""
    from playhall.records import RecordError
    from playhall.records.record import rules_of

    good = bad = 0
    with one_line_errors():
        for file, index, record in _games(files, game, encoding, config):
            row: dict[str, object] = {"file": file, "index": index} if len(files) > 1 else {"index": index}
            if isinstance(record, RecordError):
                bad += 1
                row["error"] = said = str(record)
            else:
                good += 1
                position = rules_of(record.game).position(record.last_state())
                row |= {"game": record.game, "plies": len(record.moves), "position": position}
                names = " - ".join(each.name if each else "?" for each in record.players)
                said = f"{record.game}, {counted(len(record.moves), 'move')}, {names}"
            print(json.dumps(row) if as_json else printable(f"{label(files, file, index)}: {said}"))
    if not as_json:
        print(f"{counted(good, 'game')} read, {bad} refused.")
    raise Exit(int(bad > 0))


@records.command()
def show(
    files: Files,
    index: Annotated[int | None, Option(min=1, metavar="N", help="Only this game of the file, from 1.")] = None,
    ply: Annotated[int | None, Option(min=0, metavar="N", help="Draw the board after so many moves.")] = None,
    format: Annotated[str | None, Option(metavar="pdn|ogn|json", help="Print a clean file, with no boards.")] = None,
    game: Rules = None,
    encoding: Encoding = None,
    config: Config = None,
) -> None:
    """Print games tidily, each with its last position."""
    from playhall.cli.diagrams import diagram
    from playhall.cli.recordfiles import chosen_format, utf8_output
    from playhall.records import RecordError, formats_of, text_of, write

    refused = 0

    def readable() -> Iterator[Record]:
        nonlocal refused
        for file, number, record in _games(files, game, encoding, config, index):
            if isinstance(record, RecordError):
                refused += 1
                print(printable(f"{label(files, file, number)}: {record}"), file=sys.stderr)
            else:
                yield record

    with one_line_errors():
        if format is not None:
            utf8_output(write(readable(), chosen_format(format)))
        else:
            for record in readable():
                print(printable(text_of(record, formats_of(record.game)[0]).rstrip(), keep="\n"), end="\n\n")
                print(printable(diagram(record, ply), keep="\n"), end="\n\n")
    raise Exit(int(refused > 0))


def _games(
    files: list[str], game: str | None, encoding: str | None, config: str | None, only: int | None = None
) -> Iterator[tuple[str, int, Record | RecordError]]:
    """Warnings go to standard error."""
    from playhall.records import read
    from playhall.server.settings import load_settings

    settings = load_settings({}, os.environ, config)
    for file in files:
        warnings: list[str] = []
        limits: dict[str, Any] = {"max_bytes": settings.record_file_bytes, "max_depth": settings.variation_depth}
        index = 0
        said = partial(say_encoding, file)
        found = read(source(file), game=game, encoding=encoding, warn=warnings.append, on_decode=said, **limits)
        for index, record in enumerate(found, 1):
            if only in (None, index):
                for warning in warnings:
                    print(printable(f"{label(files, file, index)}: warning: {warning}"), file=sys.stderr)
                yield file, index, record
            warnings.clear()
            if only == index:
                break
        if only is not None and index < only:
            raise TyperException(f"{file} has {counted(index, 'game')}, so there is no game {only}.")


records.command("import")(import_files)
records.command()(export)
