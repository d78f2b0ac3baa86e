"""What is going on in a match, and what to do next."""

from playhall.client import Match
from playhall.locales import say
from playhall.terminal.boards import Board
from playhall.terminal.session import Session
from playhall.terminal.widgets.seats import Seat
from playhall.wording.status import match_status
from playhall.wording.terms import low_time_ms, rating_text, time_text
from playhall.wording.waiting import waiting


def status_of(match: Match, session: Session, board: Board, sending: bool) -> tuple[str, str]:
    """A headline and a sentence, which a countdown replaces while there is one."""
    stalled, offline = session.stalled, not session.client.connected
    headline, detail, _ = match_status(
        match.info,
        match.state,
        stalled=stalled,
        offline=offline,
        sending=sending and match.my_turn,
        advice=board.advice() if match.my_turn else "",
        situation=board.situation() if match.state.status == "playing" else None,
        hall_stopped=session.clocks_stopped,
    )
    if stalled or offline:
        return headline, detail
    wait = waiting(match.info, match.state, session.ms_since(match.id))
    return headline, wait.text if wait else _first_move(match, session) or detail


def seats_of(match: Match, session: Session) -> list[Seat]:
    state, elapsed = match.state, session.ms_since(match.id)
    return [
        Seat(
            player,
            seat in state.to_move,
            None if state.clocks is None else max(0, state.clocks[seat] - elapsed * (seat in state.running)),
            _note(match, seat),
            state.quality_of(seat),
            low_time_ms(match.info.clock),
        )
        for seat, player in enumerate(match.info.players)
    ]


def may_claim(match: Match, session: Session) -> bool:
    wait = waiting(match.info, match.state, session.ms_since(match.id))
    return wait is not None and wait.claim_in == 0


def _first_move(match: Match, session: Session) -> str:
    """In a tournament, the first move has a deadline even with no clock."""
    if not match.my_turn or any(played.seat == match.seat for played in match.moves):
        return ""
    boards = ((each.id, board) for each in session.client.tournaments for board in each.boards.values())
    for id, board in boards:
        if board.match == match.id and board.wait is not None:
            return say("cup.first_move", time=time_text(max(0, board.wait - session.ms_since(f"{id}/{board.board}"))))
    return ""


def _note(match: Match, seat: int) -> str:
    state = match.state
    if state.outcome and state.outcome.ratings:
        before, after = state.outcome.ratings[seat]
        return f"{after} {after - before:+}"
    if seat in state.out and not match.over:
        return say("player.out")
    if state.holidays and state.holidays[seat] and not match.over:
        return say("player.holiday")
    if seat in state.away and not match.over:
        return say("player.away")
    return rating_text(match.info.ratings[seat]) if seat < len(match.info.ratings) else ""
