"""What a player can do alone: move, resign, abort and claim."""

from playhall.games import IllegalMove
from playhall.hall.core.clock import Millis
from playhall.hall.core.handlers import handles
from playhall.hall.matches.match import Match
from playhall.hall.matches.referee import Referee
from playhall.hall.people.person import Session
from playhall.protocol import Refused
from playhall.protocol.commands import Abort, Claim, Move, Resign


class Play:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee

    @handles(Move)
    def move(self, session: Session, command: Move, now: Millis) -> None:
        match, seat = self._referee.seat(session, command.match)
        if command.n != match.sheet.played[seat]:
            resent = _is_resend(match, seat, command)
            self._referee.abort_if_failed(match, now)
            if not resent:
                raise Refused.because("stale", "stale")
            return
        if session.person.moved_from != session.connection:
            session.take_over_play()
        if match.time.is_too_late(seat, command.think_ms, now):
            self._referee.forfeit(match, [seat], "time", now)
        match.require_play(seat, "not_your_turn")
        try:
            self._referee.play(match, seat, command.move, now, command.think_ms)
        except IllegalMove as error:
            raise Refused(error.code, error.reason, error.message, error.params) from None
        if command.n == match.sheet.played[seat]:
            raise Refused.because("unavailable", "match_failed")

    def is_playable(self, session: Session, command: Move) -> bool:
        """Whether this is a new move on turn that the game does not refuse."""
        match = self._referee.matches.get(command.match)
        if match is None or (seat := match.seat_of(session.person.id)) is None or seat not in match.to_move:
            return False
        return command.n == match.sheet.played[seat] and bool(match.would_accept(seat, command.move) or match.fault)

    @handles(Resign)
    def resign(self, session: Session, command: Resign, now: Millis) -> None:
        match, seat = self._referee.seat(session, command.match)
        if match.sheet.status == "waiting":
            self._referee.end(match, "cancelled", now)
            return
        match.require_play(seat)
        if seat in match.situation.finished:
            raise Refused.because("forbidden", "already_finished")
        self._referee.forfeit(match, [seat], "resignation", now)

    @handles(Abort)
    def abort(self, session: Session, command: Abort, now: Millis) -> None:
        match, seat = self._referee.seat(session, command.match)
        if match.slow and match.sheet.status == "waiting":
            self._referee.end(match, "cancelled", now)
            return
        match.require_play(seat)
        match.require_friendly()
        if not match.sheet.yet_to_move:
            raise Refused.because("forbidden", "too_late_to_abort")
        self._referee.end(match, "aborted", now)

    @handles(Claim)
    def claim(self, session: Session, command: Claim, now: Millis) -> None:
        match, seat = self._referee.seat(session, command.match)
        match.require_play(seat)
        gone = [other for other in match.time.claimable(now) if other != seat]
        if not gone:
            raise Refused.because("forbidden", "nobody_to_claim")
        if match.sheet.abortable:
            self._referee.end(match, "aborted", now)
        else:
            self._referee.forfeit(match, gone, "left", now)


def _is_resend(match: Match, seat: int, command: Move) -> bool:
    index = match.sheet.index_of(seat, command.n)
    if index is None:
        return False
    return command.move == match.sheet.moves[index].move or bool(match.is_spelling_of(index, command.move))
