"""What keepers do with the club's list of members, and what a member does with their own line of it."""

from msgspec.structs import asdict, replace

from playhall.hall.club.details import checked_details, require_free_numbers
from playhall.hall.club.members import Members
from playhall.hall.core.clock import Millis
from playhall.hall.core.handlers import handles
from playhall.hall.people.membership import Membership
from playhall.hall.people.person import Person, Session
from playhall.hall.people.registry import People
from playhall.hall.storage.members import Member
from playhall.hall.storage.read_requests import PAGE_SIZE
from playhall.protocol import Refused
from playhall.protocol import members as protocol


class MemberList:
    def __init__(self, membership: Membership, people: People, members: Members) -> None:
        self._membership = membership
        self._people = people
        self._members = members

    @handles(protocol.Members)
    def page(self, session: Session, command: protocol.Members, now: Millis) -> protocol.ListedMembers:
        person, members = session.person, self._members
        own = next((each for each in members if person.id in (each.user_id, each.invited)), None)
        if not members.may_keep(person):
            return protocol.ListedMembers(False, self._shown([own])[0] if own else None, [], 0, False, [])
        found, first = members.search(command.search), command.page * PAGE_SIZE
        return protocol.ListedMembers(
            True,
            self._shown([own])[0] if own else None,
            self._shown(found[first : first + PAGE_SIZE]),
            len(found),
            len(found) > first + PAGE_SIZE,
            [each.user for _, each in sorted(self._people.fetch(members.keepers).items())],
        )

    @handles(protocol.SaveMember)
    def save(self, session: Session, command: protocol.SaveMember, now: Millis) -> protocol.MemberSaved:
        members = self._members
        members.require_keeper(session.person)
        session.person.require_voice()
        details = checked_details(asdict(command))
        taken = (each.federation_id for each in members if each.id != command.member)
        require_free_numbers([details["federation_id"]], taken, "number_listed")
        if command.member is None:
            members.require_room(1)
            return protocol.MemberSaved(members.save(Member(members.new_id(), **details)).id)
        return protocol.MemberSaved(members.save(replace(members.require(command.member), **details)).id)

    @handles(protocol.LinkMember)
    def link(self, session: Session, command: protocol.LinkMember, now: Millis) -> None:
        person, members = session.person, self._members
        member = members.get(command.member)
        if not (member and person.id in (member.user_id, member.invited) and command.user in (None, person.id)):
            members.require_keeper(person)
        member = members.require(command.member)
        if command.user is None:
            members.save(replace(member, user_id=None, invited=None))
        elif command.user != member.user_id:
            account = self._account(command.user, person)
            if member.user_id or any(account.id in (each.user_id, each.invited) for each in members if each != member):
                raise Refused.because("forbidden", "already_linked")
            agreed = account is person
            members.save(replace(member, user_id=person.id if agreed else None, invited=None if agreed else account.id))

    @handles(protocol.SetKeeper)
    def set_keeper(self, session: Session, command: protocol.SetKeeper, now: Millis) -> None:
        """A keeper may step down."""
        person = session.person
        if not person.moderates and (command.keeper or command.user != person.id):
            raise Refused.because("forbidden", "moderators_only")
        if command.keeper:
            self._members.add_keeper(self._account(command.user, person).id)
        else:
            self._members.drop_keeper(command.user)

    def _account(self, id: int, asker: Person) -> Person:
        account = self._people.require(id)
        if not self._membership.may_meet(asker.id, id):
            raise Refused.because("not_found", "unknown_user")
        if not account.registered or account.bot or account.pupil or account.either_blocks(asker):
            raise Refused.because("forbidden", "needs_own_account")
        return account

    def _shown(self, members: list[Member]) -> list[protocol.Member]:
        ids = (id for each in members for id in (each.user_id, each.invited))
        users = {id: person.user for id, person in self._people.fetch(ids).items()}
        return [
            protocol.Member(
                each.id,
                each.name,
                each.rating,
                each.club,
                each.category,
                each.federation_id,
                users.get(each.user_id or 0),
                users.get(each.invited or 0),
            )
            for each in members
        ]
