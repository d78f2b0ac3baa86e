"""Checking a record against a board, and making it that board's. It runs the rules, so it is for a thread."""

import re
import unicodedata
from hashlib import sha256

from msgspec import json
from msgspec.structs import replace

from playhall.games import Outcome
from playhall.hall.club.board_records import PlayedBoard
from playhall.hall.storage.dates import date
from playhall.hall.storage.entries import Admitted, Imported
from playhall.hall.storage.name_key import name_key
from playhall.hall.storage.writes import Archive
from playhall.protocol import Refused
from playhall.records import Player, Record
from playhall.records.results import RECORDED, stated_winners
from playhall.records.tags import tag
from playhall.server.http.records.parse import SPECTATORS_TAG, ImportOptions, archived, entries_of

WINNERS: dict[str | None, tuple[int, ...]] = {"first": (0,), "second": (1,), "draw": ()}

_SCORES: dict[tuple[int, ...] | None, str] = {(0,): "1–0", (1,): "0–1", (): "½–½"}
_LONGEST_NAME = 100


def match_for_board(read: Archive, played: PlayedBoard, order: ImportOptions, anyway: bool) -> Archive:
    """Refuses a record of another game, and one with other players or another result unless it is wanted `anyway`."""
    origin = next(entry for entry in read.entries if isinstance(entry, Imported))
    record = json.decode(origin.record or "", type=Record)
    _require_same_game(record, played)
    if not anyway:
        _require_agreement(record, played)
    record = _completed(record, played)
    opened, *between, ended = entries_of(record, order, [])
    admitted = map(Admitted, played.readers if SPECTATORS_TAG in record.tags else ())
    id = "b" + sha256(json.encode([played.row.id, played.board.number, record])).hexdigest()[:20]
    return archived(id, [replace(opened, tournament=played.row.id), *between, *admitted, ended])


def with_tags(record: Record, tags: dict[str, str]) -> Record:
    """These take the place of the record's own, whatever their case. An empty one only removes."""
    replaced = {name.lower() for name in tags}
    own = {name: value for name, value in record.tags.items() if name.lower() not in replaced}
    return replace(record, tags={name: value for name, value in tags.items() if value} | own)


def _require_same_game(record: Record, played: PlayedBoard) -> None:
    """The reader has already held it to the tournament's rules."""
    setup = played.row.settings.setup
    if len(record.players) != 2:
        raise Refused.because("bad_request", "record_other_game")
    if not record.moves:
        raise Refused.because("bad_request", "record_no_moves")
    position, usual = record.rules().position, replace(record, position=setup.position)
    if position(record.first_state()) != position(usual.first_state()):
        raise Refused.because("bad_request", "record_other_start")


def _require_agreement(record: Record, played: PlayedBoard) -> None:
    """What the record leaves out is no difference."""
    named, seated = [each.name if each else "" for each in record.players], [each.name for each in played.seats]
    stated, entered = stated_winners(record), WINNERS[played.board.result]
    recorded, on_board = _line(named, stated), _line(seated, entered)
    if not all(map(_may_be_one_person, named, seated)):
        raise Refused.because("bad_request", "record_other_players", recorded=recorded, entered=on_board)
    if stated not in (None, entered):
        raise Refused.because("bad_request", "record_other_result", recorded=_line(seated, stated), entered=on_board)


def _line(names: list[str], winners: tuple[int, ...] | None) -> str:
    first, second = (name[:_LONGEST_NAME] or "?" for name in names)
    return f"{first} {_SCORES.get(winners, '–')} {second}"


def _may_be_one_person(one: str, other: str) -> bool:
    """As "DUPONT, E." may be "Émile Dupont"."""
    shorter, longer = sorted((_words(one), _words(other)), key=lambda words: len("".join(words)))
    return all(word in longer or (len(word) == 1 and any(each[0] == word for each in longer)) for word in shorter)


def _words(name: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", name_key(name[:_LONGEST_NAME]))
    return re.findall(r"\w+", "".join(each for each in letters if not unicodedata.combining(each)))


def _completed(record: Record, played: PlayedBoard) -> Record:
    """The board gives what the record lacks, but for an account's name, which must go when the account does."""
    settings, board = played.row.settings, played.board
    players = [
        named or (None if seat.user_id else Player(seat.name))
        for named, seat in zip(record.players, played.seats, strict=True)
    ]
    outcome = record.outcome or Outcome(WINNERS[board.result], RECORDED)
    is_public = settings.setup.spectators == "anyone" and not settings.class_id
    day = tag(record.tags, "Date")
    tags = {
        "Event": settings.name,
        "Date": day if day.strip("?.") else f"{date(played.row.played_at):%Y.%m.%d}",
        "Round": str(board.round),
        "Board": str(board.table),
        SPECTATORS_TAG: "" if is_public else "nobody",
    }
    return with_tags(replace(record, players=players, outcome=outcome, match=None), tags)
