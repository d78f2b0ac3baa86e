"""The matches in memory, and what follows from a change to one: its ending, its timer, and telling everyone."""

import logging
from collections.abc import Mapping
from functools import partial
from itertools import count

from playhall.games import IllegalMove, Outcome
from playhall.games.checked import GameFault
from playhall.hall.core.clock import Millis, millis
from playhall.hall.core.context import HOLD_MS, LINGER_MS, Context
from playhall.hall.core.faults import log_fault
from playhall.hall.core.signal import Signal
from playhall.hall.deadlines.holidays import Holidays
from playhall.hall.matches.broadcast import MatchBroadcast
from playhall.hall.matches.match import Match
from playhall.hall.matches.snapshots import computer_turn
from playhall.hall.people.person import Person, Session
from playhall.hall.people.registry import People
from playhall.hall.ratings.scoring import rate
from playhall.hall.slow.awake_match import AwakeMatch
from playhall.hall.storage.entries import Dropped, Ended, Opened, Unrated
from playhall.hall.storage.read_requests import StoredMatch
from playhall.locales import english
from playhall.protocol import Refused
from playhall.protocol.events import Notice

log = logging.getLogger(__name__)

MOST_LINGERING = 1_000
"""Beyond this many, finished matches stay in memory only for as long as they must."""


def _unrate_if_same_owner(match: Match) -> None:
    people = match.people.values()
    if match.sheet.rated and len({person.owner_id for person in people}) < len(people):
        match.record(Unrated())


class Referee:
    def __init__(
        self, context: Context, people: People, broadcast: MatchBroadcast, holidays: Holidays, last_seq: int
    ) -> None:
        self._holidays = holidays
        self._context = context
        self._people = people
        self._broadcast = broadcast
        self._seqs = count(last_seq + 1)
        self._lingering = 0
        self._awaiting_result: dict[int, list[Match]] = {}
        """By person, the matches in play in which they have finished, and which no longer keep them from another."""
        self.matches: dict[str, Match] = {}
        self.waiting: dict[str, Match] = {}
        """The tables that wait for players, under their invite and under their code."""
        self.expires: dict[str, Millis] = {}
        """When each live table is given up, and each finished one leaves memory."""
        self.ended: Signal[[Match, Millis]] = Signal()
        self.slow_changed: Signal[[Match, Millis]] = Signal()
        """Before anyone is told of it."""
        self.restored: Signal[[StoredMatch]] = Signal()
        self.forgotten: Signal[[Match]] = Signal()

    def get(self, id: str) -> Match:
        if id not in self.matches:
            raise Refused.because("not_found", "unknown_match")
        return self.matches[id]

    def seat(self, session: Session, id: str) -> tuple[Match, int]:
        """A match, and this person's seat in it."""
        match = self.get(id)
        return match, match.own_seat(session.person.id)

    def unfinished(self, person: Person) -> list[Match]:
        """The matches in which they only await the result, and then those that they play in or wait at."""
        return [*self._awaiting_result.get(person.id, ()), *map(self.get, person.matches)]

    def open(self, opened: Opened, now: Millis) -> Match:
        """A match with nobody seated."""
        match = self._new_match(StoredMatch(self._context.unguessable(12), [opened]), {})
        match.journal(opened)
        self._add(match, now)
        return match

    def restore(self, stored: StoredMatch, now: Millis) -> None:
        """Bring back a match from a journal or the archive."""
        try:
            match = self._new_match(stored, self._people.load(stored.users))
            if match.fault:
                raise match.fault
        except Exception as error:
            log.error(
                "Match %s cannot be replayed (%s): its game is missing or has changed, or its entries are damaged. "
                "They are kept as they are.",
                stored.id,
                # Any other error's own text could hold a secret move.
                error if isinstance(error, GameFault) else type(error).__name__,
            )
            return
        self._add(match, now)
        self.restored(stored)
        if match.sheet.status != "over":
            # The version that began it may have rated every match.
            _unrate_if_same_owner(match)
            match.resume_after_restart(now)
            for seat, person in match.people.items():
                if seat not in match.out and not match.slow:
                    person.matches.append(match.id)
                    self._note_playing(person)
        self._settle(match, now)

    def sit(self, match: Match, seat: int, player: Person | int, now: Millis) -> None:
        """Seat a person, or a computer player of this level. Call `changed` once everyone is seated."""
        if isinstance(player, Person) and not match.slow:
            player.matches.append(match.id)
            self.drop_rematch_offers(player, now)
        match.sit(seat, player, self._context.calendar(), now)
        if match.sheet.status == "playing":
            _unrate_if_same_owner(match)
            self._close_table(match)
            for person in match.people.values():
                self._note_playing(person)

    def play(self, match: Match, seat: int, move: str, now: Millis, think_ms: float | None = None) -> None:
        """Raises `IllegalMove`."""
        round_waits = match.play(seat, move, think_ms, now)
        if round_waits:
            self._set_timer(match, now)
        else:
            self.changed(match, now)

    def forfeit(self, match: Match, seats: list[int], reason: str, now: Millis) -> None:
        if seats == match.seats_in_play() and len(seats) > 1:
            match.end(Outcome((), reason))
        else:
            match.forfeit(seats, reason, now)
        self.changed(match, now)

    def end(self, match: Match, reason: str, now: Millis) -> None:
        """End a match with no winner."""
        match.end(Outcome((), reason))
        self.changed(match, now)

    def abandon(self, match: Match, now: Millis) -> None:
        """End a match that everyone has left, with whatever result its game says has been earned."""
        match.abandon()
        self.changed(match, now)

    def make_room(self, person: Person, now: Millis) -> None:
        """Take someone from a waiting table or from the computer, for a match that others wait for."""
        for match in [self.matches[id] for id in person.matches]:
            if match.can_be_interrupted and not person.free:
                self.end(match, "cancelled" if match.sheet.status == "waiting" else "aborted", now)

    def end_by_score(self, match: Match, now: Millis) -> None:
        match.end_by_score()
        self.changed(match, now)

    def set_paused(self, match: Match, paused: bool, now: Millis) -> None:
        if match.sheet.status == "playing" and match.sheet.paused != paused:
            match.set_paused(paused, now)
            self.changed(match, now)

    def abort_for(self, match: Match, method: str, cause: str, now: Millis) -> None:
        """Abort a match for a fault that shows only outside its game's answers."""
        match.fail(GameFault(match.sheet.setup.game, method, cause))
        self.changed(match, now)

    def changed(self, match: Match, now: Millis, introduce: bool = False) -> None:
        """End the match if its game has ended or failed, set its clocks and timer, and tell everyone."""
        outcome = None
        if match.sheet.status != "over":
            match.ask_the_game()
            outcome = match.situation.outcome
        if outcome:
            self._finish(match, outcome, now)
        self._settle(match, now)
        if match.slow:
            self.slow_changed(match, now)
        if introduce or (outcome and (match.game.has_secrets or match.fault)):
            self._broadcast.introduce(match)
        self._broadcast.update(match, now)
        if outcome:
            self.ended(match, now)
        self.abort_if_failed(match, now)

    def abort_if_failed(self, match: Match, now: Millis) -> None:
        """For after asking the game something that changes nothing."""
        if match.fault and match.sheet.status != "over":
            self.changed(match, now)

    def drop_rematch_offers(self, person: Person, now: Millis) -> None:
        while person.rematches:
            match = self.matches.get(person.rematches.pop())
            if match and match.sheet.offers:
                match.record(Dropped("rematch"))
                self.changed(match, now)

    def forget(self, match: Match) -> None:
        """Take a match out of memory. It is finished or slow, and the store has all of it."""
        del self.matches[match.id]
        self._close_table(match)
        self.forgotten(match)

    def _new_match(self, stored: StoredMatch, people: Mapping[int, Person]) -> Match:
        if isinstance(opened := stored.entries[0], Opened) and opened.setup.days:
            return AwakeMatch(stored, self._context, people, self._seqs, self._holidays)
        return Match(stored, self._context, people, self._seqs)

    def _add(self, match: Match, now: Millis) -> None:
        self.matches[match.id] = match
        if match.sheet.status == "over":
            self._linger(match, now)
        elif match.sheet.status == "waiting":
            if not match.slow:
                self.expires[match.id] = now + millis(self._context.policy.table_expiry)
            self.waiting.update((key, match) for key in (match.sheet.opened.invite, match.sheet.opened.code) if key)

    def _close_table(self, match: Match) -> None:
        self.expires.pop(match.id, None)
        for key in match.sheet.opened.invite, match.sheet.opened.code:
            if key and self.waiting.get(key) is match:
                del self.waiting[key]

    def _finish(self, match: Match, outcome: Outcome, now: Millis) -> None:
        if match.fault:
            log_fault(f"Match {match.id}", match.fault)
            self._broadcast.tell(match, Notice("game_failed", english("notice.game_failed")))
        at, ratings = self._context.calendar(), rate(self._context, self._people, match, outcome, now)
        match.finish(Ended(outcome.winners, outcome.reason, at, match.time.time_left(now), ratings))
        self._close_table(match)
        for seat, person in match.people.items():
            self._release(match, seat)
            if awaited := [each for each in self._awaiting_result.pop(person.id, ()) if each is not match]:
                self._awaiting_result[person.id] = awaited
        self._linger(match, now)

    def _linger(self, match: Match, now: Millis) -> None:
        self._lingering += 1
        self.expires[match.id] = now + (LINGER_MS if self._lingering <= MOST_LINGERING else HOLD_MS)

    def _release(self, match: Match, seat: int) -> None:
        """Free a person for another match. Offers lapse, since those who must agree have changed."""
        person = match.people.get(seat)
        if person and match.id in person.matches:
            person.matches.remove(match.id)
            self._note_playing(person)
            for kind in list(match.sheet.offers):
                match.record(Dropped(kind))

    def _note_playing(self, person: Person) -> None:
        person.playing = sum(self.matches[id].sheet.status == "playing" for id in person.matches) >= person.capacity

    def _settle(self, match: Match, now: Millis) -> None:
        match.settle(now)
        for seat in match.time.out():
            self._release(match, seat)
        for seat in match.situation.finished:
            if (person := match.people.get(seat)) and match.id in person.matches:
                self._release(match, seat)
                self._awaiting_result.setdefault(person.id, []).append(match)
        self._set_timer(match, now)
        for seat in match.time.to_move:
            if seat not in match.people and match.is_new_computer_turn(seat):
                turn = computer_turn(match, seat, -(match.sheet.players[seat] or 0), now)
                self._context.outbox.deliveries.append(turn)

    def _set_timer(self, match: Match, now: Millis) -> None:
        moments = [self.expires[match.id]] if match.id in self.expires else match.time.moments(now)
        if moments:
            self._context.timers.no_later_than(max(min(moments), now), match.id, partial(self._on_timer, match.id))

    def _on_timer(self, id: str, now: Millis) -> None:
        match = self.matches[id]
        if match.sheet.status == "playing":
            self._on_playing_timer(match, now)
        elif now < self.expires[id] or match.sheet.offers:
            if match.sheet.offers:
                self.expires[id] = max(self.expires[id], now + LINGER_MS)
            self._set_timer(match, now)
        elif match.sheet.status == "waiting":
            self.end(match, "expired", now)
        else:
            self._lingering -= 1
            self.forget(match)

    def _on_playing_timer(self, match: Match, now: Millis) -> None:
        time = match.time
        if flagged := time.flagged(now):
            self.forfeit(match, flagged, "time", now)
        elif time.ending and now >= time.ending.at:
            if time.ending.reason == "abandoned":
                self.abandon(match, now)
            else:
                self.end(match, time.ending.reason, now)
        elif time.round_is_over(now) and match.to_move:
            self._play_default_moves(match, now)
        elif time.round_is_over(now) or time.wait_ends(now):
            self.changed(match, now)
        else:
            self._set_timer(match, now)

    def _play_default_moves(self, match: Match, now: Millis) -> None:
        try:
            for seat in match.to_move:
                if seat in match.to_move:
                    self.play(match, seat, match.default_move(seat) or "", now)
        except IllegalMove:
            self.abort_for(match, "default_move", "gave a move that the game refuses", now)
