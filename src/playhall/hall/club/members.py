"""The club's one list of members, and who may keep it. All of it is in memory, and every change goes through here."""

from collections.abc import Iterator

from anyascii import anyascii

from playhall.hall.core.context import Context
from playhall.hall.people.person import Person
from playhall.hall.storage.members import DropKeeper, DropMember, Keeper, Member
from playhall.hall.storage.read_requests import AllMembers, KeeperIds
from playhall.protocol import Refused

MOST_MEMBERS = 2000
MOST_KEEPERS = 20


class Members:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._by_id = {each.id: each for each in context.read(AllMembers())}
        self._texts = {each.id: _searchable(each) for each in self}
        self.keepers = set(context.read(KeeperIds()))
        """Those who have been named, as moderators need not be."""

    def __iter__(self) -> Iterator[Member]:
        return iter(self._by_id.values())

    def get(self, id: str | None) -> Member | None:
        return self._by_id.get(id or "")

    def require(self, id: str) -> Member:
        if member := self.get(id):
            return member
        raise Refused.because("not_found", "unknown_member")

    def linked_to(self, user_id: int) -> Member | None:
        return next((each for each in self if each.user_id == user_id), None)

    def search(self, text: str) -> list[Member]:
        """By name, those whose details have each of its words, whatever the case and the accents."""
        ids = sorted(self._texts, key=self._texts.__getitem__)
        for word in set(_folded(text).split()):
            ids = [id for id in ids if word in self._texts[id]]
        return [self._by_id[id] for id in ids]

    def may_keep(self, person: Person) -> bool:
        """Whether they may see and change the list, and enter its members in events."""
        return person.moderates or person.id in self.keepers

    def require_keeper(self, person: Person) -> None:
        if not self.may_keep(person):
            raise Refused.because("forbidden", "keepers_only")

    def require_room(self, newcomers: int) -> None:
        if len(self._by_id) + newcomers > MOST_MEMBERS:
            raise Refused.because("forbidden", "too_many_members", limit=MOST_MEMBERS)

    def new_id(self) -> str:
        return self._context.unguessable(10)

    def save(self, member: Member) -> Member:
        self._by_id[member.id], self._texts[member.id] = member, _searchable(member)
        self._context.outbox.writes.append(member)
        return member

    def drop(self, member: Member) -> None:
        del self._by_id[member.id], self._texts[member.id]
        self._context.outbox.writes.append(DropMember(member.id))

    def add_keeper(self, user_id: int) -> None:
        if len(self.keepers | {user_id}) > MOST_KEEPERS:
            raise Refused.because("forbidden", "too_many_keepers", limit=MOST_KEEPERS)
        self.keepers.add(user_id)
        self._context.outbox.writes.append(Keeper(user_id))

    def drop_keeper(self, user_id: int) -> None:
        if user_id in self.keepers:
            self.keepers.remove(user_id)
            self._context.outbox.writes.append(DropKeeper(user_id))


def _searchable(member: Member) -> str:
    return _folded(f"{member.name}\n{member.club}\n{member.category}\n{member.federation_id}")


def _folded(text: str) -> str:
    return anyascii(text).lower()
