"""What arbiters do with the field: add to it, edit it, check it in, withdraw someone and bring them back."""

from collections.abc import Sequence
from typing import Any

from msgspec import UNSET
from msgspec.structs import asdict

from playhall.hall.club.details import checked_details, require_free_numbers
from playhall.hall.club.members import Members
from playhall.hall.core.clock import Millis
from playhall.hall.core.handlers import handles
from playhall.hall.people.person import Person, Session
from playhall.hall.storage.members import Member
from playhall.hall.storage.tournaments import Entrant
from playhall.hall.tournaments.admission import require_eligible, require_room, require_takes_names, uses_check_in
from playhall.hall.tournaments.service import TournamentService
from playhall.hall.tournaments.tournament import Tournament
from playhall.protocol import Refused
from playhall.protocol import entrants as protocol

MOST_LATECOMERS = 8
"""At one go, as each changes everyone's seed."""


class Entrants:
    def __init__(self, tournaments: TournamentService, members: Members) -> None:
        self._registry = tournaments.registry
        self._director = tournaments.director
        self._log = tournaments.log
        self._members = members

    @handles(protocol.AddEntrants)
    def add(self, session: Session, command: protocol.AddEntrants, now: Millis) -> protocol.EntrantsAdded:
        person, wanted = session.person, command.entrants
        tournament = self._registry.managed(command.tournament, person, now)
        person.require_voice()
        require_takes_names(tournament)
        require_room(tournament, tournament.format.size_limit(), len(wanted))
        if tournament.row.status != "open" and len(wanted) > MOST_LATECOMERS:
            raise Refused.because("forbidden", "too_many_latecomers", limit=MOST_LATECOMERS)
        details, others = [checked_details(asdict(each)) for each in wanted], listed_entrants(tournament)
        numbers = (each["federation_id"] for each in details)
        require_free_numbers(numbers, (each.federation_id for each in others), "number_entered")
        self._require_free_members(person, [each.member for each in wanted if each.member is not None], others)
        joining = [own for each, own in zip(wanted, details, strict=True) if each.new_member and each.member is None]
        self._require_room_in_club(person, joining)
        added = []
        for each, own in zip(wanted, details, strict=True):
            member = each.member
            if each.new_member and member is None:
                member = self._members.save(Member(self._members.new_id(), **own)).id
            entrant = tournament.add_entrant(None, member=member, checked_in=command.checked_in, **own)
            self._director.admit(tournament, entrant, now)
            added.append(entrant.number)
        self._log.add(tournament, person, "add_entrants", entrants=added)
        return protocol.EntrantsAdded(added)

    @handles(protocol.EditEntrant)
    def edit(self, session: Session, command: protocol.EditEntrant, now: Millis) -> None:
        person = session.person
        tournament = self._registry.managed(command.tournament, person, now)
        entrant = _numbered(tournament, command.entrant)
        person.require_voice()
        changes = checked_details({key: value for key, value in asdict(command).items() if value is not UNSET})
        if "name" in changes and entrant.user_id:
            raise Refused.because("forbidden", "account_keeps_name")
        others = [each for each in listed_entrants(tournament) if each is not entrant]
        taken = (each.federation_id for each in others)
        require_free_numbers([changes.get("federation_id", "")], taken, "number_entered")
        if command.member is not UNSET:
            self._members.require_keeper(person)
            if command.member is not None:
                self._require_free_members(person, [command.member], others)
                if entrant.user_id and self._members.require(command.member).user_id != entrant.user_id:
                    raise Refused.because("forbidden", "member_not_linked")
            changes["member"] = command.member
        if changes := {key: value for key, value in changes.items() if getattr(entrant, key) != value}:
            tournament.change_entrant(entrant, **changes)
            if "rating" in changes:
                self._director.reseed(tournament)
            self._log.add(tournament, person, "edit_entrant", entrant=entrant.number, changed=sorted(changes))
            self._director.changed(tournament, now)

    @handles(protocol.CheckIn)
    def check_in(self, session: Session, command: protocol.CheckIn, now: Millis) -> None:
        tournament = self._registry.managed(command.tournament, session.person, now)
        if tournament.row.status != "open":
            raise Refused.because("forbidden", "check_in_closed")
        named = [_numbered(tournament, number) for number in dict.fromkeys(command.entrants)]
        if changed := [each for each in named if each.checked_in != command.present]:
            for entrant in changed:
                tournament.change_entrant(entrant, checked_in=command.present)
            numbers = [each.number for each in changed]
            self._log.add(tournament, session.person, "check_in", entrants=numbers, present=command.present)
            self._director.changed(tournament, now)

    @handles(protocol.WithdrawEntrant)
    def withdraw(self, session: Session, command: protocol.WithdrawEntrant, now: Millis) -> None:
        tournament = self._registry.managed(command.tournament, session.person, now)
        tournament.require_unfinished()
        entrant = _numbered(tournament, command.entrant)
        if entrant.stays:
            self._director.withdraw(tournament, entrant, "withdrawn", now, by_desk=True)
            self._log.add(tournament, session.person, "withdraw_entrant", entrant=entrant.number)

    @handles(protocol.BringBack)
    def bring_back(self, session: Session, command: protocol.BringBack, now: Millis) -> None:
        tournament = self._registry.managed(command.tournament, session.person, now)
        tournament.require_unfinished()
        entrant = _numbered(tournament, command.entrant)
        if entrant.status == "in":
            return
        if entrant.disqualified or (entrant.seed and not tournament.format.traits.rejoin):
            raise Refused.because("forbidden", "cannot_come_back")
        if person := tournament.people.get(entrant.number):
            if person.deleted or person.banned or not entrant.withdrawn_by_desk:
                raise Refused.because("forbidden", "returns_by_choice")
            require_eligible(tournament, person)
            self._registry.require_room_to_enter(person)
        if not entrant.seed:
            require_room(tournament, tournament.format.size_limit())
            others = [each for each in listed_entrants(tournament) if each is not entrant]
            require_free_numbers([entrant.federation_id], (each.federation_id for each in others), "number_entered")
            if entrant.member and any(each.member == entrant.member for each in others):
                raise Refused.because("name_taken", "member_entered", name=tournament.name_of(entrant.number))
        self._director.admit(tournament, tournament.change_entrant(entrant, checked_in=uses_check_in(tournament)), now)
        self._log.add(tournament, session.person, "bring_back", entrant=entrant.number)

    def _require_free_members(self, person: Person, ids: Sequence[str], others: Sequence[Entrant]) -> None:
        if ids:
            self._members.require_keeper(person)
        entered = {each.member for each in others}
        for member in map(self._members.require, ids):
            if member.id in entered:
                raise Refused.because("name_taken", "member_entered", name=member.name)
            entered.add(member.id)

    def _require_room_in_club(self, person: Person, joining: Sequence[dict[str, Any]]) -> None:
        if joining:
            self._members.require_keeper(person)
            self._members.require_room(len(joining))
            taken = (each.federation_id for each in self._members)
            require_free_numbers((each["federation_id"] for each in joining), taken, "number_listed")


def listed_entrants(tournament: Tournament) -> list[Entrant]:
    """Those whom the desk shows: the field, and those whom it took out before they had a seed."""
    return tournament.field() + tournament.left_out()


def _numbered(tournament: Tournament, number: int) -> Entrant:
    if entrant := tournament.entrants.get(number):
        return entrant
    raise Refused.because("not_found", "unknown_entrant")
