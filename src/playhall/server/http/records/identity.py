"""An imported match's id, which is a digest of the game. It keeps a second import from duplicating the match."""

from base64 import urlsafe_b64encode
from collections.abc import Callable
from hashlib import sha256
from typing import Any

from msgspec import json
from msgspec.structs import replace

from playhall import records
from playhall.records import Move, Record
from playhall.records.dialects import DIALECTS
from playhall.records.results import both_lost, is_uneven_draw, stated_winners
from playhall.records.tags import player, tag
from playhall.records.undeclared import USUAL, WHITE_FIRST

_IDENTIFYING_TAGS = ("Event", "Site", "Date", "Round", "Time", "UTCDate", "UTCTime")
_AS_WINDOWS_1252 = {0xDC00 + byte: bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(128, 256)}

Respelling = Callable[[str], str]


def identity(record: Record, respell: Respelling = str) -> str:
    """The same however the game is spelled, in any of the formats. This is a stored format."""
    # Only in JSON do these matter, or survive.
    setup = [record.options, record.seed or 0] if records.formats_of(record.game) == ("json",) else []
    names = [_plain(respell(each.name)) if each else "" for each in record.players]
    header = {name: respell(value) for name, value in _header(record).items()}
    facts = [record.game, record.position, setup, names, header, _result(record), _plain(respell(record.comment))]
    digest = sha256(json.encode([*facts, _line(record.moves, respell)], order="sorted")).digest()
    return "i" + urlsafe_b64encode(digest[:12]).decode()


def earlier_ids(record: Record, encoding: str | None) -> list[str]:
    """The ids that Playhall 0.1 may have stored this game under. `encoding` is its file's, if that is not Unicode.

    That version read every byte that is not UTF-8 as Windows-1252, and knew neither 0-0 nor the uneven draws. It
    took a game with no moves for one of the usual two, whatever the rest of its file was.
    """
    readings = [record]
    if both_lost(record) or is_uneven_draw(tag(record.tags, "Result")):
        readings.append(replace(record, outcome=None))
    if record.moves and tag(record.tags, "Result").startswith("1 1/2"):
        # After the moves, it took this result's 1 for a remark.
        last = replace(record.moves[-1], comment=f"{record.moves[-1].comment} 1")
        readings.append(replace(record, moves=[*record.moves[:-1], last]))
    if not record.moves and record.game in WHITE_FIRST and not tag(record.tags, "GameType", "Variant"):
        readings += _under_usual_rules(record)
    ids = [identity(each) for each in readings[1:]]
    if encoding:
        ids += [identity(each, lambda text: _through_bytes(text, encoding)) for each in readings]
    return ids


def _under_usual_rules(record: Record) -> list[Record]:
    return [
        replace(record, game=game, players=[player(record.tags, side) for side in DIALECTS[game].sides])
        for game in USUAL
    ]


def is_export_of(record: Record, own: Record) -> bool:
    """Whether a record says nothing that the hall's own does not. It may say less, as one made during the match."""
    return (
        _play(record) == _play(own)
        and _names(record).items() <= _names(own).items()
        and _header(record).items() <= _header(own).items()
        and _result(record) in (None, _result(own))
    )


def _play(record: Record) -> object:
    return record.game, [each.move for each in record.moves]


def _names(record: Record) -> dict[int, str]:
    return {seat: _plain(each.name) for seat, each in enumerate(record.players) if each}


def _through_bytes(text: str, encoding: str) -> str:
    return text.encode(encoding, "replace").decode(errors="surrogateescape").translate(_AS_WINDOWS_1252)


def _header(record: Record) -> dict[str, str]:
    header = {name: value for name in _IDENTIFYING_TAGS if (value := tag(record.tags, name).strip("?.-"))}
    if began := record.started_at:
        return {"Date": f"{began:%Y.%m.%d}", "Time": f"{began:%H:%M:%S}"} | header
    return header


def _result(record: Record) -> object:
    return "0-0" if both_lost(record) else stated_winners(record)


def _line(moves: list[Move], respell: Respelling) -> list[Any]:
    return [
        [
            move.seat,
            move.move,
            move.marks,
            _plain(respell(move.before)),
            _plain(respell(move.comment)),
            [_line(each, respell) for each in move.variations],
        ]
        for move in moves
    ]


def _plain(text: str) -> str:
    return " ".join(text.replace("{", "(").replace("}", ")").split())
