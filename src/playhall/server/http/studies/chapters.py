"""Records as chapters, and chapters as records. None of this runs on the event loop."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from typing import Any, NamedTuple

from msgspec import Raw, json
from msgspec.structs import replace
from sqlalchemy import Engine

from playhall import records
from playhall.hall.people.texts import tidied
from playhall.hall.storage.chapter_tree import Move, Snapshot, lines
from playhall.hall.storage.read_requests import ChapterWithId
from playhall.hall.storage.studies import ChapterRow
from playhall.hall.studies.limits import MOST, NAME_LENGTH, require_within
from playhall.hall.studies.service import NewChapter
from playhall.protocol import Refused
from playhall.server.workers.process import TimeLimit
from playhall.store import reads

NAME_TAG = "ChapterName"


class Upload(NamedTuple):
    data: bytes
    game: str | None = None
    encoding: str | None = None
    name: str = ""
    """For a chapter whose record does not name it."""


class LeftOut(NamedTuple):
    """A game that cannot be a chapter. Games are numbered from 1."""

    number: int
    error: records.RecordError | Refused


def read_chapters(upload: Upload, limit: TimeLimit | None = None) -> Iterator[NewChapter | LeftOut]:
    """It stops one game after a study would be full."""
    found = records.read(BytesIO(upload.data), game=upload.game, encoding=upload.encoding)
    for number, record in zip(range(1, MOST["chapters"] + 2), found, strict=False):
        try:
            if isinstance(record, records.RecordError):
                raise record
            yield _chapter(record, upload.name or _opening(record) or str(number))
        except (records.RecordError, Refused) as error:
            yield LeftOut(number, error)


def chapter_records(engine: Engine, rows: Sequence[ChapterRow]) -> Iterator[records.Record]:
    for row in rows:
        if stored := reads.read(engine, ChapterWithId(row.id)):
            record = json.decode(json.encode(stored.tree.record()), type=records.Record)
            yield replace(record, tags=record.tags | {NAME_TAG: row.name})


def _chapter(record: records.Record, unnamed: str) -> NewChapter:
    if records.formats_of(record.game) == ("json",):
        raise Refused.because("bad_request", "no_studies_of_game")
    name = tidied(record.tags.pop(NAME_TAG, "") or _title(record), NAME_LENGTH).strip() or unnamed
    fields = json.decode(json.encode(record), type=dict[str, Raw])
    moves = json.decode(fields.pop("moves"), type=list[Move])
    head: dict[str, Any] = {key: json.decode(value) for key, value in fields.items()}
    require_within("moves", sum(len(line) for line, _ in lines(moves)))
    _require_limits(moves, 0)
    tree = Snapshot(head, _tidy([moves]))
    _require_limits(tree.moves, 0)
    require_within("comment", len(record.comment) / 2)
    require_within("chapter_kilobytes", (size := tree.size()) / 1e3)
    return NewChapter(name, record.game, size, json.encode(tree).decode())


def _title(record: records.Record) -> str:
    names = [each.name for each in record.players if each and each.name.strip("?- ")]
    return " – ".join(names) or record.tags.get("Event", "").strip("?- ")


def _opening(record: records.Record) -> str:
    return " ".join(record.rules().move_label(each.move) for each in record.moves[:3])


def _tidy(alternatives: list[list[Move]], nesting: int = 0) -> list[Move]:
    """Lines from one position as one tree: those that begin alike are joined, and keep every comment and mark."""
    require_within("nesting", nesting)
    line: list[Move] = []
    while branches := _by_first_move(alternatives):
        main, *others = branches.values()
        variations = [[_joined(each), *_tidy([rest[1:] for rest in each], nesting + 1)] for each in others]
        line.append(replace(_joined(main), variations=variations))
        alternatives = [each[1:] for each in main]
    return line


def _by_first_move(alternatives: list[list[Move]]) -> dict[str, list[list[Move]]]:
    branches: dict[str, list[list[Move]]] = {}
    waiting = alternatives[::-1]
    while waiting:
        if line := waiting.pop():
            branches.setdefault(line[0].move, []).append(line)
            waiting += line[0].variations[::-1]
    return branches


def _joined(alike: list[list[Move]]) -> Move:
    moves = [line[0] for line in alike]
    marks = [*moves[0].marks, *(mark for move in moves[1:] for mark in move.marks if mark not in moves[0].marks)]
    before = " ".join(dict.fromkeys(move.before for move in moves if move.before))
    comment = " ".join(dict.fromkeys(move.comment for move in moves if move.comment))
    return Move(moves[0].seat, moves[0].move, marks, before, comment)


def _require_limits(line: list[Move], first_ply: int) -> None:
    """A comment may be as long as one that two tabs have left."""
    require_within("line", first_ply + len(line))
    for ply, move in enumerate(line, first_ply):
        require_within("comment", max(len(move.before), len(move.comment)) / 2)
        for variation in move.variations:
            _require_limits(variation, ply)
