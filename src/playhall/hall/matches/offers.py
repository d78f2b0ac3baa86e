"""What players can do by agreement: a draw, a take-back, a rematch."""

from playhall.hall.core.clock import Millis
from playhall.hall.core.handlers import handles
from playhall.hall.core.policy import Policy
from playhall.hall.matches.broadcast import MatchBroadcast
from playhall.hall.matches.match import Match
from playhall.hall.matches.referee import Referee
from playhall.hall.matches.tables import Tables
from playhall.hall.people.person import Session
from playhall.hall.storage.entries import Agreed, Dropped
from playhall.protocol import Refused
from playhall.protocol.commands import Accept, Decline, Offer
from playhall.protocol.events import Declined

OFFERS_A_MOVE = 2


class Offers:
    def __init__(self, policy: Policy, referee: Referee, tables: Tables, broadcast: MatchBroadcast) -> None:
        self._policy = policy
        self._referee = referee
        self._tables = tables
        self._broadcast = broadcast

    @handles(Offer)
    def offer(self, session: Session, command: Offer, now: Millis) -> None:
        match, seat = self._seat(session, command)
        kind, agreed = command.kind, match.sheet.offers.get(command.kind)
        if agreed is None:
            if kind == "takeback" and match.sheet.last_index_of(seat) is None:
                raise Refused.because("forbidden", "nothing_to_take_back")
            if kind == "takeback" and match.sheet.takebacks >= (limit := self._policy.takebacks_per_match):
                raise Refused.because("forbidden", "too_many_takebacks", limit=limit)
            if match.sheet.offers_made.get((kind, seat), 0) >= OFFERS_A_MOVE:
                raise Refused.because("forbidden", "offer_repeated")
        elif kind == "takeback" and seat not in agreed:
            raise Refused.because("busy", "offer_pending")
        self._agree(match, seat, kind, now)

    @handles(Accept)
    def accept(self, session: Session, command: Accept, now: Millis) -> None:
        match, seat = self._seat(session, command)
        if seat in match.sheet.offers.get(command.kind, (seat,)):
            raise Refused.because("not_found", "no_offer")
        self._agree(match, seat, command.kind, now)

    @handles(Decline)
    def decline(self, session: Session, command: Decline, now: Millis) -> None:
        match, seat = self._seat(session, command)
        agreed = match.sheet.offers.get(command.kind)
        if agreed is None:
            raise Refused.because("not_found", "no_offer")
        match.record(Dropped(command.kind))
        if seat != agreed[0]:
            self._broadcast.tell(match, Declined(match.id, command.kind, seat))
        self._referee.changed(match, now)

    def _seat(self, session: Session, command: Offer | Accept | Decline) -> tuple[Match, int]:
        match, seat = self._referee.seat(session, command.match)
        if command.kind != "rematch":
            match.require_play(seat)
        elif match.sheet.status != "over":
            raise Refused.because("forbidden", "not_over")
        elif match.sheet.started_at is None:
            raise Refused.because("forbidden", "not_started", "never")
        elif match.sheet.setup.words and match.sheet.setup.words.hidden:
            raise Refused.because("forbidden", "test_taken")
        else:
            match.require_friendly()
        if command.kind == "takeback" and not match.takebacks:
            raise Refused.because("forbidden", "no_takebacks")
        return match, seat

    def _agree(self, match: Match, seat: int, kind: str, now: Millis) -> None:
        if seat in match.sheet.offers.get(kind, ()):
            return
        if kind == "rematch":
            self._gather(match, seat)
        match.record(Agreed(seat, kind))
        agreed = match.sheet.offers[kind]
        asked = [other for other in match.people if kind == "rematch" or other not in match.out]
        computers = [other for other in match.seats_in_play() if other not in asked]
        if kind == "draw" and computers:
            match.record(Dropped(kind))
            self._broadcast.tell(match, Declined(match.id, kind, computers[0]))
            self._referee.changed(match, now)
        elif len(agreed) < len(asked):
            self._referee.changed(match, now)
        elif kind == "draw":
            self._referee.end(match, "agreement", now)
        elif kind == "takeback":
            match.take_back(agreed[0], now)
            self._referee.changed(match, now, introduce=True)
        else:
            match.allow_offers_again()
            self._tables.rematch(match, now)

    def _gather(self, match: Match, seat: int) -> None:
        """Check that everyone is here and free for a rematch, and note whose leaving would end the offer."""
        setup, present = match.sheet.setup, {session.person for session in match.player_sessions()}
        self._tables.require_room(match.people[seat], setup)
        self._tables.require_may_meet_again(match)
        self._tables.require_same_computers(match)
        if not all(
            person in present and not person.either_blocks(match.people[seat]) for person in match.people.values()
        ):
            raise Refused.because("forbidden", "opponent_gone")
        if not all(self._tables.has_room(person, setup) for person in match.people.values()):
            raise Refused.because("busy", "opponent_busy")
        for person in match.people.values():
            if match.id not in person.rematches:
                person.rematches.append(match.id)
