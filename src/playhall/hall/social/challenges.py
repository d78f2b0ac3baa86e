"""Challenges. Each is open only while both people are online and could still begin it."""

from functools import partial

from playhall.hall.core.clock import Millis, millis
from playhall.hall.core.context import Context
from playhall.hall.core.handlers import handles
from playhall.hall.core.outbox import Send
from playhall.hall.core.signal import Signal
from playhall.hall.matches.match import Match
from playhall.hall.matches.referee import Referee
from playhall.hall.matches.setups import bad_setup, checked_seating, checked_setup
from playhall.hall.matches.tables import Tables
from playhall.hall.people.abilities import require_playable
from playhall.hall.people.person import Person, Session
from playhall.hall.people.registry import People
from playhall.hall.social.challenge import Challenge
from playhall.locales import english
from playhall.protocol import Refused, commands, events, replies


class Challenges:
    def __init__(self, context: Context, people: People, referee: Referee, tables: Tables) -> None:
        self._context = context
        self._people = people
        self._referee = referee
        self._tables = tables
        self._by_person: dict[int, dict[str, Challenge]] = {}
        """Each challenge is here under both of its people."""
        self.made: Signal[[Challenge, Millis]] = Signal()
        self.closed: Signal[[Challenge, str, Millis]] = Signal()
        """With the reason that `challenge_closed` gives."""

    @handles(commands.Challenge)
    def challenge(self, session: Session, command: commands.Challenge, now: Millis) -> replies.Challenged:
        sender, receiver = session.person, self._people.require(command.user)
        setup = checked_setup(self._context, command)
        seating = checked_seating(self._context, command, setup.seats, sender)
        if seating.count(None) != 1:
            raise bad_setup(english("error.bad_setup.challenge"))
        self._check_may_challenge(sender, receiver)
        if setup.rated and not receiver.registered:
            raise Refused.because("forbidden", "opponent_is_guest")
        require_playable(receiver.plays, setup, challenged=True)
        seating[seating.index(None)] = receiver
        for crossed in self._of(sender):
            fits = command.seat is None or crossed.seating == seating
            if crossed.sender is receiver and crossed.setup == setup and fits:
                return replies.Challenged(crossed.id, self._begin(crossed, now))
        expires = now + millis(self._context.policy.challenge_expiry)
        new = Challenge(
            self._context.unguessable(12), sender, receiver, setup, seating, command.seat is not None, expires
        )
        for person in sender, receiver:
            self._by_person.setdefault(person.id, {})[new.id] = new
            self._people.tell(person, new.event_for(person, now))
        self._context.timers.no_later_than(expires, new, partial(self._expire, new))
        self.made(new, now)
        return replies.Challenged(new.id, None)

    @handles(commands.Answer)
    def answer(self, session: Session, command: commands.Answer, now: Millis) -> replies.Answered:
        challenge = self._get(session.person, command.challenge, sent=False)
        if command.accept:
            return replies.Answered(self._begin(challenge, now))
        self._close(challenge, "declined", now)
        return replies.Answered(None)

    @handles(commands.Withdraw)
    def withdraw(self, session: Session, command: commands.Withdraw, now: Millis) -> None:
        self._close(self._get(session.person, command.challenge, sent=True), "cancelled", now)

    def arriving(self, session: Session, now: Millis) -> None:
        for challenge in self._of(session.person):
            self._context.outbox.deliveries.append(Send(session.connection, challenge.event_for(session.person, now)))

    def left(self, session: Session, now: Millis) -> None:
        if not session.person.sessions:
            for challenge in self._of(session.person):
                self._close(challenge, "cancelled", now)

    def seated(self, match: Match, now: Millis) -> None:
        for person in match.people.values():
            for challenge in self._of(person):
                if not challenge.sender.free:
                    self._close(challenge, "cancelled", now)
                elif person.playing:
                    self._close(challenge, "declined", now, busy=True)

    def relation_changed(self, person: Person, other: Person, now: Millis) -> None:
        for challenge in self._of(person):
            if challenge.sender.either_blocks(challenge.receiver):
                self._close(challenge, "cancelled" if challenge.sender is person else "declined", now)

    def _check_may_challenge(self, sender: Person, receiver: Person) -> None:
        if receiver is sender:
            raise Refused.because("bad_request", "yourself", "challenge")
        if sender.either_blocks(receiver):
            raise Refused.because("forbidden", "blocked")
        sender.require_free()
        if any(challenge.sender is sender for challenge in self._of(sender)):
            raise Refused.because("busy", "challenge_pending")
        if receiver.playing:
            raise Refused.because("busy", "opponent_busy", "challenge")
        if not receiver.sessions:
            raise Refused.because("busy", "user_offline")

    def _of(self, person: Person) -> list[Challenge]:
        return list(self._by_person.get(person.id, {}).values())

    def _get(self, person: Person, id: str, sent: bool) -> Challenge:
        challenge = self._by_person.get(person.id, {}).get(id)
        if challenge is None or (challenge.sender is person) != sent:
            raise Refused.because("not_found", "unknown_challenge")
        return challenge

    def _begin(self, challenge: Challenge, now: Millis) -> str:
        self._close(challenge, "accepted", now)
        for table in list(map(self._referee.get, challenge.receiver.matches)):
            if table.sheet.status == "waiting" and not challenge.receiver.free:
                self._referee.end(table, "cancelled", now)
        return self._tables.open(challenge.setup, challenge.seating, now).id

    def _expire(self, challenge: Challenge, now: Millis) -> None:
        if challenge in self._of(challenge.sender):
            self._close(challenge, "expired", now)

    def _close(self, challenge: Challenge, reason: str, now: Millis, busy: bool = False) -> None:
        for person in challenge.sender, challenge.receiver:
            del self._by_person[person.id][challenge.id]
            if not self._by_person[person.id]:
                del self._by_person[person.id]
            self._people.tell(person, events.ChallengeClosed(challenge.id, reason, busy))
        self.closed(challenge, reason, now)
