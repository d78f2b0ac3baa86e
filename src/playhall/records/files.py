"""Reading and writing whole files, a game at a time."""

import os
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from typing import BinaryIO

from playhall.locales import Message, either, message_of
from playhall.records import dialects, jsonfile, ogn, pdn, undeclared
from playhall.records import tags as common
from playhall.records.drafts import Draft
from playhall.records.lines import Unplayable
from playhall.records.record import Record, RecordError, Slip, rules_of
from playhall.records.slips import slip_in
from playhall.records.splitting import drafts
from playhall.records.squares import Squares
from playhall.records.undeclared import FileEvidence
from playhall.records.window import Window
from playhall.textfile import DecodedText, EncodingError, decode_text, find_codec

FORMATS = ("pdn", "ogn", "json")


def formats_of(game: str) -> tuple[str, ...]:
    """The formats that can hold a game's matches, the one that its players use first."""
    return ("pdn", "json") if game in pdn.GAMES else ("ogn", "json") if game in ogn.GAMES else ("json",)


def read(
    source: str | os.PathLike[str] | BinaryIO,
    *,
    game: str | None = None,
    encoding: str | None = None,
    warn: Callable[[Message], object] | None = None,
    on_decode: Callable[[DecodedText], object] | None = None,
    max_bytes: int = 200_000_000,
    max_depth: int = 100,
    skip: int = 0,
    slips: bool = False,
) -> Iterator[Record | RecordError]:
    """Each game of a file in any of the formats, or in its place the error that says why it cannot be read.

    Every move has been checked by the rules. `game` overrides what the file says or suggests. `warn` hears what was
    mended in a game, just before that game is yielded, as text that has a `key` and `params`. A file with no games
    yields one error, unless it is an empty JSON list. `encoding` names the file's, which is otherwise detected.
    `on_decode` hears which it was, before the first game. The first `skip` games are passed over unchecked. With
    `slips`, the error for an illegal or mistyped move has a `slip`. Raises `OSError`, `UnknownGame` for `game`, and
    `ValueError` for `encoding`.
    """
    if game is not None:
        rules_of(game)
    if encoding is not None:
        find_codec(encoding)
    try:
        decoded = _decoded(source, encoding, max_bytes)
        if on_decode:
            on_decode(decoded)
        text = decoded.text.replace("\x1a", "")
        window = Window(text)
        if jsonfile.START.match(window.text):
            yield from jsonfile.read(window, max_depth, game, skip)
        else:
            yield from _read_text(text, max_depth, game, warn, skip, slips)
    except RecordError as error:
        yield error


def _decoded(source: str | os.PathLike[str] | BinaryIO, encoding: str | None, max_bytes: int) -> DecodedText:
    if isinstance(source, str | os.PathLike):
        with open(source, "rb") as file:  # noqa: PTH123
            return _decoded(file, encoding, max_bytes)
    data = bytearray()
    while chunk := source.read(1 << 16):
        data += chunk
        if len(data) > max_bytes:
            raise RecordError("too_large", Message("record.file_too_large", limit=max_bytes))
    try:
        return decode_text(bytes(data), encoding)
    except EncodingError:
        cause = Message("record.wrong_encoding", encoding=encoding) if encoding else Message("record.not_text")
        raise RecordError("malformed", cause) from None


def _read_text(
    text: str, max_depth: int, game: str | None, warn: Callable[[Message], object] | None, skip: int, slips: bool
) -> Iterator[Record | RecordError]:
    if game is not None and formats_of(game) == ("json",):
        raise RecordError("no_format", Message("record.json_only", game=game))
    evidence = FileEvidence(lambda: drafts(Window(text), max_depth, None))
    draft = None
    for draft in islice(drafts(Window(text), max_depth, None if game is None else game in ogn.GAMES), skip, None):
        try:
            record = _record(draft, game, evidence)
        except RecordError as error:
            if slips and error.reason == "illegal_move":
                error.slip = _slip(draft, game, evidence)
            yield error
            continue
        for warning in draft.warnings if warn else ():
            warn(warning)  # type: ignore[misc]
        yield record
    if draft is None and not skip:
        raise RecordError("malformed", Message("record.no_game"))


def _pdn_record(draft: Draft, game: str | None, evidence: FileEvidence) -> Record:
    game = game or dialects.declared(draft.joined_tags(), draft.tag_lines)
    reading = pdn.read(draft, [game]) if game else undeclared.read(draft, evidence)
    draft.warnings += reading.warnings
    return reading.record


def _record(draft: Draft, game: str | None, evidence: FileEvidence) -> Record:
    tags, fen = draft.joined_tags(), draft.fen()
    try:
        record = ogn.read(draft, tags, fen, game) if draft.oware else _pdn_record(draft, game, evidence)
    except Unplayable as fault:
        raise fault.error from None
    except RecordError as error:
        # Other rules, or an earlier illegal move, explain more than text that could not be read.
        raise (error if draft.error is None or error.reason != "bad_position" else draft.error) from None
    if draft.error:
        raise draft.error
    return _with_header(record, draft, tags)


def _slip(draft: Draft, game: str | None, evidence: FileEvidence) -> Slip | None:
    def as_ogn(part: Draft) -> Record:
        tags = part.joined_tags()
        return _with_header(ogn.read(part, tags, part.fen(), game), part, tags)

    def as_pdn(squares: Squares, part: Draft) -> Record:
        return _with_header(pdn.read_as(part, squares).record, part, part.joined_tags())

    try:
        if draft.oware:
            return slip_in(draft, [as_ogn])
        named = game or dialects.declared(draft.joined_tags(), draft.tag_lines)
        games = [named] if named else undeclared.likely_games(draft, evidence)
        return slip_in(draft, [partial(as_pdn, squares) for each in games for squares in pdn.notations(each, draft)])
    except RecordError:
        return None


def _with_header(record: Record, draft: Draft, tags: dict[str, str]) -> Record:
    record.tags, record.clock, record.match = tags, common.clock(tags), common.tag(tags, "MatchId") or None
    record.days = common.days(tags)
    if record.moves:
        opening, record.moves[0].before = record.moves[0].before, ""
    else:
        opening = " ".join(draft.main.loose)
    record.comment = " ".join(filter(None, [record.comment, opening]))
    return record


def write(records: Iterable[Record], format: str) -> Iterator[str]:
    """The text of a file of these records, a game at a time. Save it as UTF-8. JSON is a list, a game a line.

    Raises `RecordError` for a game that the format cannot hold, or whose moves are not legal.
    """
    if format not in FORMATS:
        raise RecordError(
            "no_format", Message("record.unknown_format", formats=", ".join(FORMATS), format=repr(format))
        )
    if format != "json":
        yield from (text_of(record, format) for record in records)
        return
    lead = "[\n"
    for record in records:
        yield lead + text_of(record, format).rstrip()
        lead = ",\n"
    yield "[]\n" if lead == "[\n" else "\n]\n"


def text_of(record: Record, format: str) -> str:
    """A file of one game, which in JSON is an object and not a list. Raises as `write` does."""
    if format not in (formats := formats_of(record.game)):
        fitting = either([each.upper() for each in formats])
        cause = Message("record.wrong_format", format=format.upper(), game=record.game, formats=fitting)
        raise RecordError("no_format", cause)
    try:
        return {"pdn": pdn.write, "ogn": ogn.write, "json": jsonfile.write}[format](record)
    except ValueError as error:
        raise RecordError("illegal_move", message_of(error)) from None
