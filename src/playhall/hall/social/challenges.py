"""Making, answering and closing challenges, of either kind."""

from functools import partial

from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.handlers import handles
from playhall.hall.core.outbox import Publish, Send
from playhall.hall.core.signal import Signal
from playhall.hall.matches.match import Match
from playhall.hall.matches.setups import bad_setup, checked_seating, checked_setup
from playhall.hall.matches.tables import Tables
from playhall.hall.people.person import Person, Session
from playhall.hall.people.registry import People
from playhall.hall.social.challenge import Challenge, ChallengeKind
from playhall.hall.social.live_challenges import LiveChallenges
from playhall.hall.social.stored_challenges import StoredChallenges
from playhall.locales import english
from playhall.protocol import Refused, commands, events, replies

LONGEST_WAIT_MS = 3_600_000
"""Between looks at a challenge's expiry, as timers stand still while a laptop sleeps and the calendar does not."""


class Challenges:
    def __init__(
        self, context: Context, people: People, tables: Tables, live: LiveChallenges, stored: StoredChallenges
    ) -> None:
        self._context = context
        self._people = people
        self._tables = tables
        self._live = live
        self._stored = stored
        self._by_person: dict[int, dict[str, Challenge]] = {}
        """Each challenge is here under both of its people."""
        self.made: Signal[[Challenge, Millis]] = Signal()
        self.closed: Signal[[Challenge, str, Millis]] = Signal()
        """With the reason that `challenge_closed` gives."""
        self.began: Signal[[Challenge, Match, Millis]] = Signal()

    def restore(self, now: Millis) -> None:
        """The host may have banned someone while the hall was stopped."""
        for challenge in self._stored.read_all():
            self._add(challenge, now)
            if any(person.banned for person in challenge.people):
                self._close(challenge, "cancelled", now)

    def involves(self, user: int) -> bool:
        return user in self._by_person

    @handles(commands.Challenge)
    def challenge(self, session: Session, command: commands.Challenge, now: Millis) -> replies.Challenged:
        new = self._checked(session, command, now)
        kind, sender, receiver = new.kind, new.sender, new.receiver
        for crossed in self._received(sender, kind):
            fits = not new.seats_chosen or crossed.seating == new.seating
            if crossed.sender is receiver and crossed.setup == new.setup and fits and kind.time_left(crossed, now) > 0:
                return replies.Challenged(crossed.id, self._begin(crossed, now))
        kind.require_room(new, self._sent(sender, kind), self._received(receiver, kind))
        kind.keep(new)
        self._add(new, now)
        for person in new.people:
            self._tell(new, person, new.event_for(person, now))
        self.made(new, now)
        return replies.Challenged(new.id, None)

    @handles(commands.Answer)
    def answer(self, session: Session, command: commands.Answer, now: Millis) -> replies.Answered:
        challenge = self._get(session, command.challenge, now, sent=False)
        if command.accept:
            return replies.Answered(self._begin(challenge, now))
        self._close(challenge, "declined", now)
        return replies.Answered(None)

    @handles(commands.Withdraw)
    def withdraw(self, session: Session, command: commands.Withdraw, now: Millis) -> None:
        self._close(self._get(session, command.challenge, now, sent=True), "cancelled", now)

    def arriving(self, session: Session, now: Millis) -> None:
        for challenge in self._shown_to(session, now):
            self._context.outbox.deliveries.append(Send(session.connection, challenge.event_for(session.person, now)))

    def left(self, session: Session, now: Millis) -> None:
        if not session.person.sessions:
            for challenge in self._of(session.person):
                if challenge.kind.needs_presence:
                    self._close(challenge, "cancelled", now)

    def seated(self, match: Match, now: Millis) -> None:
        for person in match.people.values():
            for challenge in self._of(person):
                if challenge.kind.needs_presence and not challenge.sender.free:
                    self._close(challenge, "cancelled", now)
                elif challenge.kind.needs_presence and person.playing:
                    self._close(challenge, "declined", now, busy=True)

    def relation_changed(self, person: Person, other: Person, now: Millis) -> None:
        for challenge in self._of(person):
            if challenge.sender.either_blocks(challenge.receiver):
                self._close(challenge, "cancelled" if challenge.sender is person else "declined", now)

    def review(self, person: Person, now: Millis) -> None:
        """Close those that a pupil's class no longer allows."""
        membership = self._context.membership
        for challenge in self._of(person):
            met = membership.may_meet(challenge.sender.id, challenge.receiver.id)
            if not (met and membership.may_play(person.id, challenge.setup.game)):
                self._close(challenge, "cancelled", now)

    def removed(self, person: Person, now: Millis) -> None:
        """They have been banned or deleted."""
        for challenge in self._of(person):
            self._close(challenge, "cancelled", now)

    def renamed(self, person: Person, now: Millis) -> None:
        """A stored challenge could show the old name for days, so it is sent again."""
        for challenge in self._of(person):
            if not (challenge.kind.needs_presence or person.deleted):
                other = challenge.receiver if person is challenge.sender else challenge.sender
                self._tell(challenge, other, challenge.event_for(other, now))

    def _checked(self, session: Session, command: commands.Challenge, now: Millis) -> Challenge:
        sender, receiver = session.person, self._people.require(command.user)
        setup = checked_setup(self._context, command, sender)
        kind: ChallengeKind = self._stored if setup.days else self._live
        if not kind.is_shown_to(session):
            raise Refused.because("bad_request", "slow_not_asked")
        seating = checked_seating(self._context, command, setup.seats, sender)
        if seating.count(None) != 1:
            raise bad_setup(english("error.bad_setup.challenge"))
        if receiver is sender:
            raise Refused.because("bad_request", "yourself", "challenge")
        if sender.either_blocks(receiver):
            raise Refused.because("forbidden", "blocked")
        kind.require_available(sender, receiver, self._sent(sender, kind))
        if setup.rated and not receiver.registered:
            raise Refused.because("forbidden", "opponent_is_guest")
        kind.require_playable(receiver, setup)
        seating[seating.index(None)] = receiver
        id = self._context.unguessable(12)
        return Challenge(id, kind, sender, receiver, setup, seating, command.seat is not None, kind.expiry(now))

    def _of(self, person: Person) -> list[Challenge]:
        return list(self._by_person.get(person.id, {}).values())

    def _sent(self, person: Person, kind: ChallengeKind) -> list[Challenge]:
        return [each for each in self._of(person) if each.sender is person and each.kind is kind]

    def _received(self, person: Person, kind: ChallengeKind) -> list[Challenge]:
        return [each for each in self._of(person) if each.receiver is person and each.kind is kind]

    def _shown_to(self, session: Session, now: Millis) -> list[Challenge]:
        shown = (each for each in self._of(session.person) if each.kind.is_shown_to(session))
        return [each for each in shown if each.kind.time_left(each, now) > 0]

    def _get(self, session: Session, id: str, now: Millis, sent: bool) -> Challenge:
        for challenge in self._shown_to(session, now):
            if challenge.id == id and (challenge.sender is session.person) == sent:
                return challenge
        raise Refused.because("not_found", "unknown_challenge")

    def _add(self, challenge: Challenge, now: Millis) -> None:
        for person in challenge.people:
            self._by_person.setdefault(person.id, {})[challenge.id] = challenge
        self._set_timer(challenge, now)

    def _begin(self, challenge: Challenge, now: Millis) -> str:
        challenge.kind.require_may_begin(challenge)
        self._close(challenge, "accepted", now)
        challenge.kind.make_way(challenge, now)
        match = self._tables.open(challenge.setup, challenge.seating, now)
        self.began(challenge, match, now)
        return match.id

    def _set_timer(self, challenge: Challenge, now: Millis) -> None:
        """One for each sender, so that challenges that were withdrawn leave nothing behind."""
        wait, sender = min(max(0, challenge.kind.time_left(challenge, now)), LONGEST_WAIT_MS), challenge.sender.id
        self._context.timers.no_later_than(now + wait, (self, sender), partial(self._expire, sender))

    def _expire(self, sender: int, now: Millis) -> None:
        for challenge in [each for each in self._by_person.get(sender, {}).values() if each.sender.id == sender]:
            if challenge.kind.time_left(challenge, now) <= 0:
                self._close(challenge, "expired", now)
            else:
                self._set_timer(challenge, now)

    def _close(self, challenge: Challenge, reason: str, now: Millis, busy: bool = False) -> None:
        challenge.kind.drop(challenge)
        for person in challenge.people:
            del self._by_person[person.id][challenge.id]
            if not self._by_person[person.id]:
                del self._by_person[person.id]
            self._tell(challenge, person, events.ChallengeClosed(challenge.id, reason, busy))
        self.closed(challenge, reason, now)

    def _tell(self, challenge: Challenge, person: Person, event: events.Event) -> None:
        self._context.outbox.deliveries.append(Publish((challenge.kind.topic(person.id),), event))
