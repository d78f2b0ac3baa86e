"""Taking a member off the list, which reaches into every tournament that they entered: merging and erasure."""

from typing import Any

from msgspec.structs import replace

from playhall.hall.club.details import LENGTHS
from playhall.hall.club.members import Members
from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.handlers import handles
from playhall.hall.people.names import ANONYMOUS
from playhall.hall.people.person import Person, Session
from playhall.hall.storage.members import Member
from playhall.hall.storage.read_requests import EntrantsOf
from playhall.hall.storage.tournaments import Entrant, FormerMember
from playhall.hall.tournaments.service import TournamentService
from playhall.protocol import Refused
from playhall.protocol import members as protocol


class MemberRemoval:
    def __init__(self, context: Context, tournaments: TournamentService, members: Members) -> None:
        self._context = context
        self._registry = tournaments.registry
        self._director = tournaments.director
        self._members = members

    @handles(protocol.MergeMembers)
    def merge(self, session: Session, command: protocol.MergeMembers, now: Millis) -> None:
        members = self._members
        members.require_keeper(session.person)
        kept, duplicate = members.require(command.member), members.require(command.duplicate)
        own, others = self._entrants(kept), self._entrants(duplicate)
        if kept is duplicate or (kept.user_id and duplicate.user_id):
            raise Refused.because("forbidden", "cannot_merge")
        if _took_part_in(own) & _took_part_in(others):
            raise Refused.because("forbidden", "entered_together")
        lacking = {key: getattr(kept, key) or getattr(duplicate, key) for key in ("rating", *LENGTHS, "user_id")}
        invited = None if lacking["user_id"] else kept.invited or duplicate.invited
        members.drop(duplicate)
        kept = members.save(replace(kept, invited=invited, **lacking))
        for entrant in others:
            self._change(entrant, now, member=kept.id)

    @handles(protocol.RemoveMember)
    def remove(self, session: Session, command: protocol.RemoveMember, now: Millis) -> None:
        self._members.require_keeper(session.person)
        member = self._members.require(command.member)
        own, entered_as = self._entrants(member, member.user_id), self._entrants(member)
        former = FormerMember(self._members.new_id(), None if command.erase else member.rating)
        for entrant in own:
            if command.erase and entrant in entered_as:
                self._erase(entrant, former, now)
            else:
                self._change(entrant, now, member=None, former_member=former)
        self._members.drop(member)

    def before_deleting_account(self, person: Person, now: Millis) -> None:
        """Reads what `deleting_account` needs, before any other listener has changed something."""
        self._entrants(self._members.linked_to(person.id), person.id)

    def deleting_account(self, person: Person, now: Millis) -> None:
        members = self._members
        member = members.linked_to(person.id)
        entrants = self._entrants(member, person.id)
        former = FormerMember(members.new_id(), None) if member else None
        for entrant in entrants:
            self._erase(entrant, former or entrant.former_member, now)
        if member:
            members.drop(member)
        for inviting in [each for each in members if each.invited == person.id]:
            members.save(replace(inviting, invited=None))
        members.drop_keeper(person.id)

    def _entrants(self, member: Member | None, user_id: int | None = None) -> list[Entrant]:
        """A tournament in memory is ahead of the store."""
        held, id = self._registry.held, member.id if member else None
        stored = [each for each in self._context.read(EntrantsOf(id, user_id)) if each.tournament not in held]
        return stored + [
            each
            for tournament in held.values()
            for each in tournament.entrants.values()
            if (id and each.member == id) or (user_id and each.user_id == user_id)
        ]

    def _erase(self, entrant: Entrant, former: FormerMember | None, now: Millis) -> None:
        named = {} if entrant.user_id else {"name": ANONYMOUS, "rating": None}
        self._change(entrant, now, member=None, former_member=former, **dict.fromkeys(LENGTHS, ""), **named)

    def _change(self, entrant: Entrant, now: Millis, **changes: Any) -> None:
        if (changed := replace(entrant, **changes)) == entrant:
            return
        if tournament := self._registry.held.get(entrant.tournament):
            tournament.change_entrant(changed)
            self._registry.keep(tournament, now)
            self._director.changed(tournament, now)
        else:
            self._context.outbox.writes.append(changed)


def _took_part_in(entrants: list[Entrant]) -> set[str]:
    return {each.tournament for each in entrants if each.seed or each.stays}
