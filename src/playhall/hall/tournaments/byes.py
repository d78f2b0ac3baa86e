"""What an arbiter does for someone who will miss a round, or has come late for one."""

from playhall.hall.core.clock import Millis
from playhall.hall.core.handlers import handles
from playhall.hall.people.person import Session
from playhall.hall.storage.tournaments import Entrant
from playhall.hall.tournaments.director import Director
from playhall.hall.tournaments.log import TournamentLog
from playhall.hall.tournaments.registry import TournamentRegistry
from playhall.hall.tournaments.tournament import Tournament
from playhall.protocol import Refused, scoring


class Byes:
    def __init__(self, registry: TournamentRegistry, director: Director, log: TournamentLog) -> None:
        self._registry = registry
        self._director = director
        self._log = log

    @handles(scoring.RequestBye)
    def request(self, session: Session, command: scoring.RequestBye, now: Millis) -> None:
        tournament = self._registry.managed(command.tournament, session.person, now)
        entrant, round = _staying(tournament, command.entrant), command.round
        if not tournament.format.traits.byes:
            raise Refused.because("forbidden", "no_byes")
        if command.worth == entrant.bye_in(round):
            return
        _require_to_come(tournament, round)
        others = (each for each in tournament.field() if each != entrant and each.stays and not each.bye_in(round))
        if command.worth and tournament.row.status != "open" and len(list(others)) < 2:
            raise Refused.because("forbidden", "too_few_to_pair")
        byes = [bye for bye in entrant.byes if bye[0] != round] + ([(round, command.worth)] if command.worth else [])
        tournament.change_entrant(entrant, byes=tuple(sorted(byes)))
        self._log.add(
            tournament, session.person, "request_bye", entrant=entrant.number, round=round, worth=command.worth
        )
        self._director.changed(tournament, now)

    @handles(scoring.SeatLatecomer)
    def seat_latecomer(self, session: Session, command: scoring.SeatLatecomer, now: Millis) -> None:
        tournament = self._registry.managed(command.tournament, session.person, now)
        entrant, row = _staying(tournament, command.entrant), tournament.row
        if not (row.round and entrant.seed) or row.draft or tournament.format.pacing.is_pairing():
            raise Refused.because("forbidden", "no_round_to_join")
        tournament.format.seat_latecomer(entrant, now)
        byes = tuple(bye for bye in entrant.byes if bye[0] != row.round)
        tournament.change_entrant(entrant, status="in", byes=byes)
        self._log.add(tournament, session.person, "seat_latecomer", entrant=entrant.number, round=row.round)
        self._director.changed(tournament, now)


def _staying(tournament: Tournament, number: int) -> Entrant:
    tournament.require_unfinished()
    entrant = tournament.entrants.get(number)
    if entrant is None or not entrant.stays:
        raise Refused.because("not_found", "unknown_entrant")
    return entrant


def _require_to_come(tournament: Tournament, round: int) -> None:
    """Before the start, a Swiss may not know how many rounds it will have."""
    if round <= tournament.row.round:
        raise Refused.because("forbidden", "round_is_paired", round=round)
    if round > (tournament.row.rounds or tournament.settings.rounds or round):
        raise Refused.because("not_found", "unknown_round", round=round)
