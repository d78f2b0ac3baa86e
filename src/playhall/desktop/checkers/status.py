"""What the window says of a match, a clock and a challenge."""

import math

from playhall.desktop.checkers.entry import Entry
from playhall.desktop.checkers.snapshot import MatchView, Snapshot
from playhall.locales import say
from playhall.protocol.events import Challenged
from playhall.wording.status import Status, match_status
from playhall.wording.terms import clock_text, time_text

TENTHS_BELOW_SECONDS = 10


def status_of(snapshot: Snapshot, match_view: MatchView, entry: Entry) -> Status:
    """The status box is also the window's only place for the table's code and the last move."""
    info, state = match_view.info, match_view.state
    offline, sending = snapshot.link != "online", bool(entry.finished) and match_view.seat in state.to_move
    if state.status == "waiting" and info.code and not info.quick and not offline:
        return Status(say("window.code", code=info.code), say("window.code.detail"))
    stalled = snapshot.stalled_at is not None
    status = match_status(info, state, stalled=stalled, offline=offline, sending=sending, advice=say(_advice(entry)))
    if state.last and state.last.seat == match_view.seat and state.status == "playing" and not (stalled or offline):
        return status._replace(detail=say("say.you_played", move=match_view.squares.move_label(state.last.move or "")))
    return status


def _advice(entry: Entry) -> str:
    if entry.path:
        return "draughts.keep_jumping" if len(entry.path) > 1 else "window.choose_target"
    return "draughts.must_capture" if entry.must_capture else "draughts.advice"


def challenge_text(snapshot: Snapshot, challenge: Challenged) -> str:
    terms = clock_text(challenge.clock).lower() + (say("window.challenge.rated") if challenge.rated else "")
    return say("window.challenge", name=challenge.user.name, game=snapshot.game_name(challenge.game), clock=terms)


def clock_face(seconds: float) -> str:
    return f"0:{math.floor(seconds * 10) / 10:04.1f}" if seconds < TENTHS_BELOW_SECONDS else time_text(seconds * 1000)
