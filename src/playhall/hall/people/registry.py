"""The people in memory. There is one `Person` for each, and it is ahead of whatever the store says of them."""

from collections.abc import Callable, Iterable, Mapping
from itertools import count
from typing import Any
from weakref import WeakValueDictionary

from msgspec.structs import replace

from playhall.hall.classes.school_class import SchoolClass, pupil_label
from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.held import Held, HeldByKey
from playhall.hall.core.outbox import Publish, user_topic
from playhall.hall.core.signal import Signal
from playhall.hall.people.names import checked_name, look_alike, numbered, require_ordinary
from playhall.hall.people.person import Person, Session
from playhall.hall.storage.name_key import name_key, skeleton
from playhall.hall.storage.read_requests import (
    FormerlyNamed,
    LastKey,
    ModeratorIds,
    Namesakes,
    ReadRequest,
    StoredUser,
    TokenOwner,
    UserNamed,
    Users,
    UsersWithIds,
)
from playhall.hall.storage.writes import Account, Write
from playhall.protocol import Refused
from playhall.protocol.commands import PersonCommand
from playhall.protocol.events import Event, MeChanged


class People:
    """A person stays in memory while a connection, a match or a line of chat holds them, and a while after a change."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._ids = count(context.read(LastKey(Account)) + 1)
        self._by_id: WeakValueDictionary[int, Person] = WeakValueDictionary()
        self._by_name: WeakValueDictionary[str, Person] = WeakValueDictionary()
        self.by_token: WeakValueDictionary[str, Person] = WeakValueDictionary()
        """By digest. It spares the store a read for each connection when everybody comes back at once."""
        self._newly_named = HeldByKey[str, list[Person]](context.timers)
        """By skeleton, those whose name the store may not know yet."""
        context.moderators.update(context.read(ModeratorIds()))
        self.hold = Held[Person](context.timers).hold
        self.sessions: dict[int, Session] = {}
        self.online: dict[int, Person] = {}
        self.name_holders: list[Callable[[int], object]] = []
        """Each says whether a user has something under way, for which a guest's name is kept however long it takes."""
        self.loaded: Signal[[Person, StoredUser]] = Signal()

    def load(self, users: Mapping[int, StoredUser]) -> dict[int, Person]:
        """These people, as they are now. `get` finds them for as long as the result is held."""
        return {id: self._by_id.get(id) or self._add(stored) for id, stored in users.items()}

    def fetch(self, ids: Iterable[int | None]) -> dict[int, Person]:
        """Those who exist, deleted or not, read from the store if need be. They stay until the command is done."""
        known = {id: self._by_id.get(id) for id in ids if id is not None}
        missing = tuple(sorted(id for id, person in known.items() if person is None))
        people = {id: person for id, person in known.items() if person}
        self._context.held.append(people)
        return people | self._read(UsersWithIds(missing)) if missing else people

    def get(self, id: int | None) -> Person | None:
        person = None if id is None else self._by_id.get(id)
        return None if person is None or person.deleted else person

    def any_hears_slow(self, ids: Iterable[int]) -> bool:
        """Whether one of them has a connection that has asked to hear of slow matches."""
        return any(session.slow for person in filter(None, map(self.online.get, ids)) for session in person.sessions)

    def just_deleted(self, id: int) -> bool:
        """Someone who is deleted stays in memory while their matches and challenges are ended."""
        return id in self._by_id and self._by_id[id].deleted

    def named(self, name: str) -> Person | None:
        """Whoever has the name stays until the command is done, which may take it from them."""
        self._context.held.append(self._by_name.get(key := name_key(name)) or self._read(UserNamed(key)))
        return self._by_name.get(key)

    def with_token(self, digest: str) -> Person | None:
        if digest not in self.by_token:
            self._read(TokenOwner(digest))
        return self.by_token.get(digest)

    def require(self, id: int | None, name: str | None = None) -> Person:
        self.fetch([id])
        person = self.named(name) if id is None and name is not None else self.get(id)
        if person is None:
            raise Refused.because("not_found", "unknown_user")
        return person

    def target_of(self, command: PersonCommand) -> Person:
        if command.user is None and command.name is None:
            raise Refused.because("bad_request", "malformed", "user")
        return self.require(command.user, command.name)

    def formerly_named(self, name: str) -> list[Person]:
        key = name_key(name)
        return [each for each in self._read(FormerlyNamed(key)).values() if each.account.former_key == key]

    def bots_of(self, maker: Person) -> list[Person]:
        self.fetch(maker.bots)
        return list(filter(None, map(self.get, maker.bots)))

    def require_other_owner(self, person: Person) -> None:
        """Refuses to take away the hall's only owner."""
        if person.account.role == "owner":
            others = self.fetch(self._context.moderators - {person.id}).values()
            if not any(each.account.role == "owner" and not each.banned for each in others):
                raise Refused.because("forbidden", "only_owner")

    def free_name(self, text: str, wanted_by: Person | None = None) -> str:
        """The name, tidied, if it can be had."""
        name = checked_name(text, self._context.policy.name_length)
        if wanted_by and name == wanted_by.account.name:
            return name
        holders = [each for each in self._namesakes(name) if each is not wanted_by and self._keeps_name(each)]
        if (holder := self._by_name.get(name_key(name))) and holder in holders:
            if holder.registered or not holder.tokens:
                raise Refused.because("name_taken", "name_taken")
            raise Refused.because("name_taken", "name_taken", "guest", guest=True)
        require_ordinary(name)
        if holders:
            raise Refused.because("name_taken", "name_alike")
        return name

    def new(self, name: str, now: Millis, maker: int | None = None) -> Person:
        """`name` comes from `free_name`."""
        self._vacate(name, None, now)
        left_at = None if maker is None else self._context.calendar()
        person = self._add(StoredUser(Account(next(self._ids), name, name_key(name), left_at=left_at, maker=maker)))
        self._note_new_name(person, now)
        self.write(person, person.account, now)
        return person

    def new_pupil(self, school_class: SchoolClass, now: Millis) -> Person:
        name = pupil_label(id := next(self._ids))
        account = Account(id, name, name_key(name), left_at=self._context.calendar(), pupil_of=school_class.id)
        person = self._add(StoredUser(account))
        person.school_class = school_class
        self.write(person, account, now)
        return person

    def rename(self, person: Person, name: str, now: Millis, former_key: str | None = None) -> None:
        """`name` comes from `free_name`."""
        if name != person.account.name:
            self._vacate(name, person, now)
            self.change(person, now, name=name, name_key=name_key(name), former_key=former_key)
            self._note_new_name(person, now)

    def number(self, person: Person, now: Millis, former_key: str | None = None) -> None:
        """Free the person's name, by adding their id to it."""
        name = numbered(person.account.name, person.id, self._context.policy.name_length)
        self.change(person, now, name=name, name_key=name_key(name), former_key=former_key)

    def change(self, person: Person, now: Millis, **changes: Any) -> None:
        before, old_key = person.me(), person.account.name_key
        person.account = replace(person.account, **changes)
        if old_key != person.account.name_key:
            self._by_name.pop(old_key or "", None)
            self._index_name(person)
        if person.moderates:
            self._context.moderators.add(person.id)
        else:
            self._context.moderators.discard(person.id)
        self.write(person, person.account, now)
        if person.me() != before:
            self.tell(person, MeChanged(person.me()))

    def write(self, person: Person, write: Write, now: Millis) -> None:
        """Store a change to a person."""
        self._context.outbox.writes.append(write)
        self.hold(person, now)

    def tell(self, person: Person, event: Event) -> None:
        self._context.outbox.deliveries.append(Publish((user_topic(person.id),), event))

    def _read(self, request: ReadRequest[Users]) -> dict[int, Person]:
        self._context.held.append(people := self.load(self._context.read(request)))
        return people

    def _add(self, stored: StoredUser) -> Person:
        maker = self._by_id.get(stored.account.maker or 0) or (self._add(stored.maker) if stored.maker else None)
        person = self._by_id[stored.account.id] = Person(stored, self._context.policy.matches_per_bot, maker)
        self._index_name(person)
        for digest in person.tokens:
            self.by_token[digest] = person
        self.loaded(person, stored)
        return person

    def _index_name(self, person: Person) -> None:
        if person.account.name_key is not None:
            self._by_name[person.account.name_key] = person

    def _namesakes(self, name: str) -> list[Person]:
        """Those who have this name, or one that looks like it."""
        key, look = name_key(name), skeleton(name)
        found = *self._read(Namesakes(key, look)).values(), *(self._newly_named.get(look) or ()), self._by_name.get(key)
        self._context.held.append(found)
        return [
            each for each in dict.fromkeys(found) if each and not each.deleted and look_alike(each.account.name, name)
        ]

    def _keeps_name(self, person: Person) -> bool:
        left_at = person.account.left_at
        here = left_at is None or self._context.is_recent(left_at, self._context.policy.name_hold)
        awaited = bool(person.matches) or any(holds(person.id) for holds in self.name_holders)
        return here or person.registered or awaited or person.banned

    def _vacate(self, name: str, wanted_by: Person | None, now: Millis) -> None:
        for holder in self._namesakes(name):
            if holder is not wanted_by:
                self.number(holder, now)

    def _note_new_name(self, person: Person, now: Millis) -> None:
        look = skeleton(person.account.name)
        earlier = (each for each in self._newly_named.get(look) or () if each is not person)
        self._newly_named.put(look, [*(each for each in earlier if skeleton(each.account.name) == look), person], now)
