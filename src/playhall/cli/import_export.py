"""`playhall records import` and `export`."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option, TyperException, confirm

from playhall.cli.options import Config, Data, Database, Encoding, hall_settings
from playhall.cli.output_file import require_not_hall_data, write_privately
from playhall.cli.recordfiles import (
    AsJson,
    Files,
    Rules,
    chosen_format,
    counted,
    label,
    one_line_errors,
    say_encoding,
    source,
    utf8_output,
)
from playhall.cli.text import printable

if TYPE_CHECKING:
    from playhall.textfile import DecodedText


def import_files(
    files: Files,
    as_json: AsJson = False,
    game: Rules = None,
    encoding: Encoding = None,
    data: Data = None,
    config: Config = None,
    database: Database = None,
) -> None:
    """Add a file's games to the archive, whether or not the hall is running. Those it has already are passed over."""
    from itertools import chain, islice

    from msgspec import json, to_builtins

    from playhall.server.admin.host import whereabouts
    from playhall.server.admin.import_records import import_as_host
    from playhall.server.core.clock import calendar_ms
    from playhall.server.http.records.parse import ImportOptions, candidates

    counts: Counter[str] = Counter()
    with hall_settings(data, config, database) as settings, one_line_errors():
        order = ImportOptions(game, settings.record_file_bytes, settings.variation_depth, None, calendar_ms(), encoding)
        for file in files:
            games = candidates(source(file), order, partial(_check_encoding, file, asks=not (encoding or as_json)))
            # Reading begins first, so that a mistyped name makes no data folder.
            for verdict in import_as_host(settings, chain([*islice(games, 1)], games)):
                counts[verdict.status] += 1
                if as_json:
                    named = {"file": printable(file)} if len(files) > 1 else {}
                    utf8_output([json.encode(named | to_builtins(verdict)).decode(), "\n"])
                    continue
                for said in filter(None, [verdict.error, *(f"warning: {each}" for each in verdict.warnings)]):
                    print(printable(f"{label(files, file, verdict.index)}: {said}"), file=sys.stderr)
    if not as_json:
        others = f"{counts['duplicate']} already there, {counts['refused']} refused"
        print(f"{counted(counts['imported'], 'game')} imported into {whereabouts(settings)}, {others}.")
    raise Exit(int(counts["refused"] > 0))


def _check_encoding(file: str, text: DecodedText, asks: bool) -> None:
    """Someone at a terminal can stop a wrong guess before any of the file is stored. A program is never asked."""
    say_encoding(file, text)
    at_terminal = sys.stdin.isatty() and sys.stdout.isatty() and sys.stderr.isatty()
    if asks and at_terminal and not text.is_unicode and not confirm("Import it so?", default=True, err=True):
        raise TyperException(printable(f"Nothing of {file} was imported."))


def export(
    matches: Annotated[list[str] | None, Argument(metavar="[MATCH]...", help="Ids, in place of a search.")] = None,
    format: Annotated[str | None, Option(metavar="pdn|ogn|json", help="[default: by --output, or the game]")] = None,
    output: Annotated[str | None, Option("--output", "-o", metavar="FILE", help="[default: standard output]")] = None,
    player: Annotated[str | None, Option(metavar="NAME", help="A whole name, in any case.")] = None,
    game: Annotated[str | None, Option(metavar="ID", help="Only this game.")] = None,
    result: Annotated[str | None, Option(metavar="won|lost|drawn", help="For the player, or the first seat.")] = None,
    since: Annotated[str | None, Option(metavar="YYYY-MM-DD", help="The first day, in UTC.")] = None,
    until: Annotated[str | None, Option(metavar="YYYY-MM-DD", help="The last day, in UTC.")] = None,
    imported: Annotated[bool | None, Option("--imported/--played-here", help="Only these.")] = None,
    data: Data = None,
    config: Config = None,
    database: Database = None,
) -> None:
    """Write finished matches, private ones too, whether or not the hall is running."""
    from msgspec import ValidationError, convert

    from playhall.protocol.archive import Search
    from playhall.records import FORMATS, formats_of, write
    from playhall.records.record import rules_of
    from playhall.server.admin.host import readable
    from playhall.server.http.records.from_archive import Export, archived_records

    filters = {"player": player, "game": game, "result": result, "since": since, "until": until, "imported": imported}
    if matches and any(value is not None for value in filters.values()):
        raise TyperException("Give either the ids of matches or a search, not both.")
    if output:
        require_not_hall_data(Path(output))
    ending = Path(output or "").suffix[1:].lower()
    format = chosen_format(format) if format else ending if ending in FORMATS else None
    try:
        search = convert(filters | {"limit": 100}, Search)
    except (ValidationError, UnicodeError) as error:
        cause = "--result is won, lost, drawn, unfinished or aborted" if "$.result" in str(error) else error
        raise TyperException(f"{cause}.") from None
    with hall_settings(data, config, database) as settings, one_line_errors(), readable(settings) as engine:
        if matches:
            found = archived_records(engine, matches)
            if missing := [id for id in matches if id not in found]:
                raise TyperException(f"There is no finished match {missing[0]!r}.")
            own = {formats_of(record.game)[0] for record in found.values()}
            _save([*write(map(found.__getitem__, matches), format or (own.pop() if len(own) == 1 else "json"))], output)
            return
        format = format or (formats_of(rules_of(game).id)[0] if game else "json")
        _save(write(chosen := Export(engine, search, None, format), format), output)
    left_out = f" {chosen.left_out} of other games left out: JSON holds them all." if chosen.left_out else ""
    print(f"{counted(chosen.count, 'game')} exported.{left_out}", file=sys.stderr)


def _save(texts: Iterable[str], output: str | None) -> None:
    if output is None or output == "-":
        utf8_output(texts)
    else:
        write_privately(Path(output), texts)
