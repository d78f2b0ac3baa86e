"""From a file's records to what the archive stores of them. It runs the rules, so it is not for the event loop."""

from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, BinaryIO, Self

from msgspec import Struct, json
from msgspec.structs import replace

from playhall import records
from playhall.games import Game
from playhall.hall.core.faults import log_fault
from playhall.hall.people.texts import tidied
from playhall.hall.storage.entries import Admitted, Ended, Entry, Forfeited, Imported, Moved, Opened, Restricted, Setup
from playhall.hall.storage.writes import Archive
from playhall.locales import Message
from playhall.records import Move, Record, RecordError, ogn
from playhall.records.dialects import DIALECTS
from playhall.records.jsonfile import rules_failed
from playhall.records.record import rules_of
from playhall.records.results import DOUBLE_FORFEIT, RECORDED, TERMINATIONS, both_lost
from playhall.records.tags import tag
from playhall.server.http.records.dates import when_played
from playhall.server.http.records.identity import earlier_ids, identity
from playhall.textfile import DecodedText

SPECTATORS_TAG = "Spectators"
"""In the export of a match that not everyone could watch."""
_NAME_LENGTH = 100
MOST_WARNINGS = 10


class ImportOptions(Struct, frozen=True):
    """How to read a file. `by` is the user who imports it, or None for the host."""

    game: str | None
    max_bytes: int
    max_depth: int
    by: int | None
    at: int
    encoding: str | None = None


class Candidate(Struct, frozen=True):
    """One game of a file: either `match`, ready to be stored, or an error."""

    index: int
    match: Archive | None = None
    copy_of: str | None = None
    """The match that this claims to be an export of, with nothing added."""
    warnings: list[str] = []
    error: str | None = None
    reason: str | None = None
    texts: list[dict[str, Any]] = []
    """The error, or else the warnings, by key and values."""
    earlier_ids: list[str] = []

    @classmethod
    def refused(cls, index: int, error: RecordError) -> Self:
        if error.__cause__:
            log_fault(f"Game {index} of an import", error.__cause__)
        return cls(index, error=str(error), reason=error.reason, texts=[error.message.as_json()])


def candidates(
    source: Path | BinaryIO, order: ImportOptions, on_decode: Callable[[DecodedText], object] | None = None
) -> Iterator[Candidate]:
    heard: list[Message] = []
    encoding: str | None = None

    def decoded(text: DecodedText) -> None:
        nonlocal encoding
        encoding = None if text.is_unicode else text.encoding
        if on_decode:
            on_decode(text)

    found = records.read(
        source,
        game=order.game,
        encoding=order.encoding,
        warn=heard.append,
        on_decode=decoded,
        max_bytes=order.max_bytes,
        max_depth=order.max_depth,
    )
    for index, record in enumerate(found, 1):
        if isinstance(record, RecordError):
            yield Candidate.refused(index, record)
            continue
        try:
            yield _candidate(index, record, heard, order, encoding)
        except (Exception, SystemExit) as fault:
            yield Candidate.refused(index, rules_failed(fault))
        heard.clear()


def _candidate(
    index: int, record: Record, heard: list[Message], order: ImportOptions, encoding: str | None
) -> Candidate:
    match = archived(identity(record), entries_of(record, order, heard, index))
    del heard[MOST_WARNINGS:]
    texts = [each.as_json() for each in heard]
    copy_of, earlier = None if _comments(record) else record.match, earlier_ids(record, encoding)
    return Candidate(index, match, copy_of, [*map(str, heard)], texts=texts, earlier_ids=earlier)


def archived(id: str, entries: list[Entry]) -> Archive:
    """An imported match. It has no seats, so it counts for nobody."""
    opened, ended = entries[0], entries[-1]
    assert isinstance(opened, Opened)
    assert isinstance(ended, Ended)
    game = opened.setup.game
    all_lost = ended.reason in (DOUBLE_FORFEIT, *rules_of(game).double_losses)
    return Archive(id, game, ended.at, ended.reason, (), ended.winners, entries, all_lost)


def entries_of(record: Record, order: ImportOptions, warnings: list[Message], index: int = 0) -> list[Entry]:
    """`index` is the game's place in its file."""
    # Nothing may sit in the future, on top of every search. Undated games keep the order of their file.
    dated = when_played(record, order.at, warnings)
    at, day = dated if dated and dated.at <= order.at else (order.at - index, None)
    seats, comments = len(record.players), _comments(record)
    options = rules_of(record.game).checked_options(seats, record.options)
    names = tuple(_shown(each.name if each else "") or _side(record, seat) for seat, each in enumerate(record.players))
    whole = json.encode(replace(record, match=None)).decode()
    entries: list[Entry] = [
        Opened(Setup(record.game, seats, None, record.position, options, words=record.words), record.seed or 0, ""),
        Imported(names, comments, _shown(tag(record.tags, "Event")), whole, order.by, order.at, day),
    ]
    if tag(record.tags, SPECTATORS_TAG).lower() not in ("", "anyone"):
        # Its players are only names here, so it is kept for whoever imports it.
        entries += [Restricted("ask"), *([Admitted(order.by)] if order.by else [])]
    played: Counter[int] = Counter()
    for ply, move in enumerate(record.moves):
        entries += [Forfeited(each.seat, each.reason, None) for each in record.forfeits if each.ply == ply]
        entries.append(Moved(move.seat, played[move.seat], move.move, None))
        played[move.seat] += 1
    return [*entries, Ended(record.outcome.winners if record.outcome else (), _reason(record), at, None)]


def _reason(record: Record) -> str:
    """Clients have words for the reasons of the hall and of the rules, and a JSON record may give any other."""
    if (outcome := record.outcome) is None:
        return "unfinished"
    if outcome.reason in TERMINATIONS or outcome.reason in (RECORDED, "no_show") or both_lost(record):
        return outcome.reason
    return outcome.reason if outcome == rules_of(record.game).outcome(record.last_state()) else RECORDED


def _shown(text: str) -> str | None:
    return tidied(text, _NAME_LENGTH).strip() or None


def _side(record: Record, seat: int) -> str:
    """What to call a player whom the record does not name."""
    if record.game in DIALECTS:
        return DIALECTS[record.game].sides[seat]
    return ("South", "North")[seat] if record.game in ogn.GAMES else f"#{seat + 1}"


def _comments(record: Record) -> dict[int, str]:
    """What a replay shows after so many moves, with marks and variations as text."""
    game = rules_of(record.game)
    said: list[list[str]] = [[record.comment], *([] for _ in record.moves)]
    for ply, move in enumerate(record.moves):
        said[ply].append(move.before)
        said[ply + 1] += _remarks(game, move, _marked(game, move) if move.marks else "")
    return {ply: text for ply, parts in enumerate(said) if (text := tidied(" ".join(" ".join(parts).split())))}


def _remarks(game: Game[Any], move: Move, lead: str) -> list[str]:
    lines = (
        " ".join(" ".join([each.before, *_remarks(game, each, _marked(game, each))]) for each in line)
        for line in move.variations
    )
    return [lead, move.comment, *(f"({line.strip()})" for line in lines)]


def _marked(game: Game[Any], move: Move) -> str:
    glyphs = {"$1": "!", "$2": "?", "$3": "!!", "$4": "??", "$5": "!?", "$6": "?!"}
    marks = "".join(glyphs.get(mark, f" {mark}" if mark[0] == "$" else mark) for mark in move.marks)
    return game.move_label(move.move) + marks
