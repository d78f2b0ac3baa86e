"""What to say about how a match stands."""

import math
from typing import NamedTuple

from playhall.desktop.checkers.entry import Entry
from playhall.desktop.checkers.snapshot import Remark, Sitting, Snapshot
from playhall.desktop.checkers.words import Words
from playhall.protocol.events import Result

HURRY_SECONDS = 10
_NO_RESULT = ("aborted", "abandoned", "failed")


class Status(NamedTuple):
    headline: str
    detail: str = ""
    bright: bool = False


def status_of(snapshot: Snapshot, sitting: Sitting, entry: Entry, words: Words) -> Status:
    info, state = sitting.info, sitting.state
    if snapshot.link != "online":
        return Status(words("link.reconnecting"), words("link.reconnecting.detail"))
    if state.outcome:
        return _result(sitting, state.outcome, words)
    if snapshot.stalled_at:
        return Status(words("status.stalled"), words("status.stalled.detail"))
    if state.status == "waiting":
        key = "status.quick" if info.quick or not info.code else "status.code"
        return Status(words(key, code=info.code), words(f"{key}.detail"))
    if sitting.seat not in state.to_move:
        last = words("status.last", move=state.last.move) if state.last else ""
        return Status(words("status.their_turn", name=words.player(info.players[1 - sitting.seat])), last)
    if entry.finished:
        return Status(words("status.sending"))
    advice = "jump" if len(entry.path) > 1 else "target" if entry.path else "capture" if entry.must_capture else "piece"
    return Status(words("status.your_turn"), words(f"advice.{advice}"), bright=True)


def _result(sitting: Sitting, outcome: Result, words: Words) -> Status:
    won = sitting.seat in outcome.winners
    own, other = (words.player(sitting.info.players[seat]) for seat in (sitting.seat, 1 - sitting.seat))
    key = "won" if won else "lost" if outcome.winners else "none" if outcome.reason in _NO_RESULT else "draw"
    why = words.remark(Remark(f"outcome.{outcome.reason}"), loser=other if won else own)
    return Status(words(f"result.{key}", name=other), why, bright=won)


def clock_face(seconds: float) -> str:
    if seconds < HURRY_SECONDS:
        return f"0:{math.floor(seconds * 10) / 10:04.1f}"
    minutes, rest = divmod(math.floor(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"
