"""Who is here. People who have gone leave memory, and their name is then free."""

import hashlib
from dataclasses import dataclass, field
from functools import partial
from itertools import count

from playhall.hall.clock import Millis, millis
from playhall.hall.context import Context
from playhall.hall.names import checked_name, name_key
from playhall.hall.stored import SaveToken, SaveUser, StoredUser
from playhall.protocol import Refused, User


def token_digest(token: str) -> str:
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()


@dataclass(slots=True, eq=False)
class Person:
    user: User
    connections: set[int] = field(default_factory=set)
    matches: list[str] = field(default_factory=list)
    """Their unfinished matches."""
    rematches: set[str] = field(default_factory=set)
    """The finished matches in which a rematch with them may be on offer."""
    left: Millis = 0


@dataclass(slots=True, eq=False)
class Session:
    """A connection that has said hello."""

    connection: int
    person: Person
    watching: str | None = None


class People:
    def __init__(self, context: Context, last_id: int) -> None:
        self._context = context
        self._ids = count(last_id + 1)
        self._by_id: dict[int, Person] = {}
        self._by_name: dict[str, Person] = {}
        self.sessions: dict[int, Session] = {}

    def get(self, user: int) -> Person | None:
        return self._by_id.get(user)

    def new_guest(self, text: str) -> tuple[Person, str]:
        """A new person and their token."""
        name = checked_name(text, self._context.policy.name_length)
        if name_key(name) in self._by_name:
            raise Refused("name_taken", "name_taken", "Someone here has that name. Choose another.")
        person, token = self._add(next(self._ids), name), self._context.unguessable(32)
        self._context.outbox.writes.append(SaveToken(token_digest(token), person.user.id, self._context.calendar()))
        return person, token

    def returning(self, stored: StoredUser) -> Person:
        return self._by_id.get(stored.id) or self._add(stored.id, self._free_name(stored.name))

    def restore(self, stored: StoredUser, now: Millis) -> None:
        """Hold the name of someone who was here when the hall last ran."""
        self._mark_left(self.returning(stored), now)

    def connect(self, connection: int, person: Person) -> Session:
        if not person.connections:
            self._save(person, left_at=None)
        person.connections.add(connection)
        session = self.sessions[connection] = Session(connection, person)
        return session

    def disconnect(self, session: Session, now: Millis) -> None:
        del self.sessions[session.connection]
        session.person.connections.remove(session.connection)
        if not session.person.connections:
            self._save(session.person, left_at=self._context.calendar())
            self._mark_left(session.person, now)

    def _add(self, id: int, name: str) -> Person:
        person = self._by_id[id] = self._by_name[name_key(name)] = Person(User(id, name))
        return person

    def _free_name(self, wanted: str) -> str:
        name, numbers = wanted, count(2)
        while name_key(name) in self._by_name:
            suffix = f" {next(numbers)}"
            name = wanted[: max(1, self._context.policy.name_length - len(suffix))].rstrip() + suffix
        return name

    def _save(self, person: Person, left_at: int | None) -> None:
        self._context.outbox.writes.append(SaveUser(person.user.id, person.user.name, left_at))

    def _mark_left(self, person: Person, now: Millis) -> None:
        person.left = now
        self._forget_after(person, now)

    def _forget_after(self, person: Person, since: Millis) -> None:
        due = since + max(1, millis(self._context.policy.name_hold))
        self._context.timers.no_later_than(due, person, partial(self._forget, person, since))

    def _forget(self, person: Person, since: Millis, now: Millis) -> None:
        if person.connections:
            return
        if person.left > since:
            self._forget_after(person, person.left)
        elif person.matches:
            self._forget_after(person, now)
        else:
            # Someone who was connected when the hall was killed is not yet stored as gone.
            self._save(person, left_at=self._context.calendar() - (now - person.left))
            del self._by_id[person.user.id], self._by_name[name_key(person.user.name)]
