"""Who may enter a tournament, and until when."""

from playhall.hall.people.person import Person
from playhall.hall.tournaments.tournament import Tournament
from playhall.protocol import Refused

MOST_IN_ALL_PLAY_ALL = 64


def takes_entries(tournament: Tournament) -> bool:
    head, terms = tournament.head, tournament.terms
    if head.status == "open":
        return True
    if tournament.over or not terms.late_entry or terms.format == "knockout":
        return False
    if terms.format == "swiss":
        return head.round < head.rounds
    return len(tournament.field()) % 2 == 1


def require_room(tournament: Tournament, most: int) -> None:
    tournament.require_unfinished()
    if not takes_entries(tournament):
        raise Refused("forbidden", "entries_closed", "This tournament has begun, and takes no more entries.")
    limit = most if tournament.terms.format in ("swiss", "knockout") else min(most, MOST_IN_ALL_PLAY_ALL)
    # Those who came and went before the start keep their numbers, so they are bounded too.
    if len(tournament.field()) >= limit or len(tournament.entrants) >= 4 * most:
        message = f"This tournament is full, with {limit} entrants (tournament_size)."
        raise Refused("forbidden", "tournament_full", message, {"limit": limit})


def require_eligible(tournament: Tournament, person: Person) -> None:
    entrant = tournament.entrant_of(person)
    if (entrant and entrant.status == "removed") or person.id in tournament.organiser.blocked:
        raise Refused("forbidden", "removed", "The organiser has kept you out of this tournament.")
    if person.bot:
        if not tournament.terms.bots:
            raise Refused("forbidden", "no_bots", "This tournament is not open to bots.")
    elif not (person.registered or tournament.terms.guests):
        raise Refused("forbidden", "no_guests", "This tournament is for accounts. Choose a password first.")
