"""Who may enter a tournament, and until when."""

from functools import lru_cache

from playhall.hall.people.names import look_alike
from playhall.hall.people.person import Person
from playhall.hall.storage.tournaments import Entrant
from playhall.hall.tournaments.tournament import Tournament
from playhall.protocol import Refused


@lru_cache(maxsize=1024)
def looks_like_any(name: str, others: frozenset[str]) -> bool:
    """Cached, as every table of standings asks it of each entrant."""
    return any(look_alike(name, other) for other in others)


def takes_entries(tournament: Tournament) -> bool:
    late = tournament.settings.late_entry and not tournament.over
    return tournament.row.status == "open" or (late and tournament.format.takes_latecomers())


def uses_check_in(tournament: Tournament) -> bool:
    return any(each.checked_in for each in tournament.field())


def starters(tournament: Tournament) -> list[Entrant]:
    """Who would be paired if it started now: everyone, unless some have been checked in."""
    field = tournament.field()
    return [each for each in field if each.checked_in] or field


def require_room(tournament: Tournament, most: int, newcomers: int = 1) -> None:
    tournament.require_unfinished()
    if not takes_entries(tournament):
        raise Refused.because("forbidden", "entries_closed")
    limit = min(most, tournament.format.most_entrants() or most)
    # Those who came and went before the start keep their numbers, so they are bounded too.
    if len(tournament.field()) + newcomers > limit or len(tournament.entrants) + newcomers > 4 * most:
        raise Refused.because("forbidden", "tournament_full", limit=limit)


def require_takes_names(tournament: Tournament) -> None:
    if not tournament.format.takes_names:
        raise Refused.because("forbidden", "hall_players_only")


def require_eligible(tournament: Tournament, person: Person) -> None:
    entrant = tournament.entrant_of(person)
    if (entrant and entrant.status == "removed") or person.id in tournament.organiser.blocked:
        raise Refused.because("forbidden", "removed")
    if not (entrant and entrant.seed) and looks_like_any(person.account.name, tournament.real_board_names()):
        raise Refused.because("name_taken", "entrant_has_name")
    if person.bot:
        if not tournament.settings.bots:
            raise Refused.because("forbidden", "no_bots")
    elif not (person.registered or tournament.settings.guests):
        raise Refused.because("forbidden", "no_guests")
