"""A season's table: what each member's finished events add up to."""

from collections.abc import Callable, Sequence

from playhall.hall.club.entrants import MembersOfEntrants
from playhall.hall.storage.dates import date
from playhall.hall.storage.members import Member
from playhall.hall.storage.tournaments import Place, StoredTournament
from playhall.hall.tournaments.formats.standings import closed_up
from playhall.protocol.club_lists import SeasonEvent, SeasonRow, SeasonScoring

PLACE_POINTS = (10, 8, 6, 5, 4, 3, 2)
"""From first place down. Any lower place is worth one point."""

_WORTH: dict[SeasonScoring, Callable[[Place], float]] = {
    "places": lambda place: PLACE_POINTS[place.rank - 1] if place.rank <= len(PLACE_POINTS) else 1,
    "games": lambda place: place.won + place.drawn / 2,
}


def season_event(event: StoredTournament) -> SeasonEvent:
    row, settings = event.row, event.row.settings
    return SeasonEvent(row.id, settings.name, settings.setup.game, settings.format, date(row.played_at))


def season_table(
    events: Sequence[StoredTournament], members: MembersOfEntrants, by: SeasonScoring, best: int | None
) -> list[SeasonRow]:
    """Only each member's `best` scores count, if that is given. Equal totals share a rank."""
    scores: dict[Member, list[float | None]] = {}
    for column, event in enumerate(events):
        for member, place in _places(event, members).items():
            scores.setdefault(member, [None] * len(events))[column] = _WORTH[by](place)
    totals = {member: sum(sorted(filter(None, own), reverse=True)[:best]) for member, own in scores.items()}
    rows: list[SeasonRow] = []
    for member in sorted(scores, key=lambda member: (-totals[member], member.name, member.id)):
        rank = rows[-1].rank if rows and rows[-1].total == totals[member] else len(rows) + 1
        rows.append(
            SeasonRow(rank, member.id, member.name, member.club, member.category, totals[member], scores[member])
        )
    return rows


def _places(event: StoredTournament, members: MembersOfEntrants) -> dict[Member, Place]:
    """Of those who played a game and were not disqualified. A member who was entered twice has the better place."""
    entrants = {each.number: each for each in event.entrants}
    disqualified = {each.number for each in event.entrants if each.disqualified}
    took_part = {number for board in event.boards if board.played for number in board.entrants} - disqualified
    places: dict[Member, Place] = {}
    for place in closed_up(event.row.final.places if event.row.final else (), disqualified):
        if place.number in took_part and (member := members.of(entrants[place.number])):
            places.setdefault(member, place)
    return places
