"""Connections arriving and leaving, and the tokens that they use."""

from collections.abc import Iterable

from msgspec.structs import replace

from playhall.hall.core.clock import Millis, millis
from playhall.hall.core.context import Context
from playhall.hall.core.outbox import EVERYONE, HangUp, Send, Subscribe, slow_topic, user_topic
from playhall.hall.core.signal import Signal
from playhall.hall.people.person import Person, Session, token_digest
from playhall.hall.people.registry import People
from playhall.hall.people.texts import device_label
from playhall.hall.storage.writes import DropToken, Token
from playhall.protocol.events import SignedOut

MOST_TOKENS = 50
RETURN_SECONDS = 10


class Presence:
    def __init__(self, context: Context, people: People) -> None:
        self._context = context
        self._people = people
        self._expected: set[Person] = set()
        """Those who may be stored as connected, and have not been since the restart."""
        self.arriving: Signal[[Session, Millis]] = Signal()
        """Before the connection hears its person's events, so that it can be sent snapshots first."""
        self.arrived: Signal[[Session, Millis]] = Signal()
        self.left: Signal[[Session, Millis]] = Signal()
        """For each connection. It was the person's last if they have no sessions."""

    def connect(self, session: Session, now: Millis) -> None:
        connection, person = session.connection, session.person
        self._people.sessions[connection] = session
        person.sessions.append(session)
        self._people.online[person.id] = person
        self.note_use(person, now)
        self.arriving(session, now)
        self._context.outbox.deliveries += [Subscribe(connection, topic) for topic in (user_topic(person.id), EVERYONE)]
        if session.slow:
            self._context.outbox.deliveries.append(Subscribe(connection, slow_topic(person.id)))
        self.arrived(session, now)

    def disconnect(self, session: Session, now: Millis) -> None:
        person = session.person
        del self._people.sessions[session.connection]
        person.sessions.remove(session)
        if not person.sessions:
            del self._people.online[person.id]
        self.note_use(person, now)
        self.left(session, now)

    def expel(self, sessions: Iterable[Session], reason: str, now: Millis) -> None:
        for session in list(sessions):
            connection = session.connection
            self._context.outbox.deliveries += [Send(connection, SignedOut(reason)), HangUp(connection)]
            self.disconnect(session, now)

    def expect_back(self, people: Iterable[Person], now: Millis) -> None:
        """After a restart, the store still has as connected all who were. They count as having left now.

        Most are back in a moment, so that is noted only for those who are not, before it could make any difference.
        """
        policy, restarted_at = self._context.policy, self._context.calendar()
        wait = millis(min(RETURN_SECONDS, policy.shared_sign_in, policy.name_hold))
        self._expected.update(people)

        def note_absences(now: Millis) -> None:
            for person in sorted(self._expected, key=lambda each: each.id):
                self.note_use(person, now, restarted_at)

        self._context.timers.no_later_than(now + wait, note_absences, note_absences)

    def note_use(self, person: Person, now: Millis, left_at: int | None = None) -> None:
        """Store which of the person's tokens are in use, and whether any is, where that has changed."""
        self._expected.discard(person)
        self._correct_shared_until()
        at, used = left_at or self._context.calendar(), {session.token for session in person.sessions}
        if bool(used) != (person.account.left_at is None):
            person.account = replace(person.account, left_at=None if used else at)
            self._people.write(person, person.account, now)
        for digest, token in person.tokens.items():
            if (digest in used) != (token.left_at is None):
                self._save(person, replace(token, left_at=None if digest in used else at), now)

    def issue_token(self, person: Person, device: str | None, now: Millis) -> str:
        if len(person.tokens) >= MOST_TOKENS:
            stalest = min(person.tokens.values(), key=lambda each: (each.left_at is None, each.left_at or 0))
            self.revoke(person, [stalest.digest], "revoked", now)
        token = self._context.unguessable(32)
        self._save(person, Token(token_digest(token), person.id, device_label(device), self._context.calendar()), now)
        return token

    def revoke(self, person: Person, digests: Iterable[str], reason: str, now: Millis) -> None:
        for digest in list(digests):
            del person.tokens[digest], self._people.by_token[digest]
            self._people.write(person, DropToken(digest), now)
        self.expel((session for session in person.sessions if session.token not in person.tokens), reason, now)

    def _correct_shared_until(self) -> None:
        """If shared devices were turned off while the calendar was ahead, every sign-in would end until that date."""
        context = self._context
        if context.settings.shared_until > context.calendar():
            context.settings = replace(context.settings, shared_until=context.calendar())
            context.outbox.writes.append(context.settings)

    def _save(self, person: Person, token: Token, now: Millis) -> None:
        person.tokens[token.digest] = token
        self._people.by_token[token.digest] = person
        self._people.write(person, token, now)
