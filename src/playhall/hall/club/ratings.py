"""The club's ratings. None is stored: they follow from the boards, so a corrected result corrects every later game."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from playhall.hall.club.entrants import MembersOfEntrants
from playhall.hall.ratings.glicko import Strength, after_period, after_rest
from playhall.hall.storage.deviation import PROVISIONAL_DEVIATION, REST_PERIOD_MS
from playhall.hall.storage.members import Member
from playhall.hall.storage.tournaments import Entrant, StoredTournament, TournamentSettings
from playhall.protocol.club_lists import RatedMember

ENTERED_DEVIATION = 100
"""How far a rating from the list of members is trusted. It is just enough not to be provisional."""

_FIRST_SEATS_SCORE = {"first": 1.0, "draw": 0.5, "second": 0.0}


class Side(NamedTuple):
    member: str
    entered_rating: int | None


class RatedGame(NamedTuple):
    game: str
    tournament: str
    at: int
    sides: tuple[Side, Side]
    score: float
    """The first side's."""


@dataclass(slots=True)
class Career:
    """One member at one game."""

    strength: Strength
    at: int
    played: int = 0
    tournament: str = ""
    rating_before: float = 0
    """As they came to `tournament`, which is their latest."""

    def strength_at(self, at: int) -> Strength:
        return after_rest(self.strength, max(0, at - self.at) // REST_PERIOD_MS)

    def add(self, game: RatedGame, after: Strength) -> None:
        if game.tournament != self.tournament:
            self.tournament, self.rating_before = game.tournament, self.strength.rating
        self.strength, self.at = after, game.at
        self.played += 1


Careers = dict[str, dict[str, Career]]
"""By game, and then by member."""


def rates_members(settings: TournamentSettings) -> bool:
    return settings.real_boards and settings.setup.rated


def rated_games(event: StoredTournament, members: MembersOfEntrants) -> Iterator[RatedGame]:
    """The games that two members played, round by round. Forfeits and byes have other reasons than "entered"."""
    row = event.row
    sides = {each.number: side for each in event.entrants if (side := _side(each, members))}
    for board in sorted(event.boards, key=lambda board: (board.round, board.number)):
        first, second = (sides.get(number or 0) for number in board.players)
        score = _FIRST_SEATS_SCORE.get(board.result or "") if board.reason == "entered" else None
        if first and second and first.member != second.member and score is not None:
            yield RatedGame(row.settings.setup.game, row.id, row.played_at, (first, second), score)


def _side(entrant: Entrant, members: MembersOfEntrants) -> Side | None:
    """The games of a removed member still count, so that their opponents keep their ratings."""
    if member := members.of(entrant):
        return Side(member.id, member.rating)
    return Side(*entrant.former_member) if entrant.former_member else None


def careers_after(games: Iterable[RatedGame]) -> Careers:
    """Each game is a rating period, as in the hall."""
    careers: Careers = {}
    for game in games:
        of_game = careers.setdefault(game.game, {})
        for member, rating in game.sides:
            if member not in of_game:
                of_game[member] = Career(Strength(rating, ENTERED_DEVIATION) if rating else Strength(), game.at)
        first, second = (of_game[side.member] for side in game.sides)
        one, other = first.strength_at(game.at), second.strength_at(game.at)
        first.add(game, after_period(one, [(other, game.score)]))
        second.add(game, after_period(other, [(one, 1 - game.score)]))
    return careers


def rating_list(careers: Mapping[str, Career], members: Iterable[Member], today: int) -> list[RatedMember]:
    """The members who have played, the strongest first. Equal ratings share a rank."""
    listed = [(member, careers[member.id]) for member in members if member.id in careers]
    listed.sort(key=lambda each: (-round(each[1].strength.rating), each[0].name, each[0].id))
    rows: list[RatedMember] = []
    for member, career in listed:
        rating, deviation = round(career.strength.rating), career.strength_at(today).deviation
        rows.append(
            RatedMember(
                rank=rows[-1].rank if rows and rows[-1].rating == rating else len(rows) + 1,
                member=member.id,
                name=member.name,
                club=member.club,
                category=member.category,
                rating=rating,
                deviation=round(deviation),
                provisional=deviation > PROVISIONAL_DEVIATION,
                played=career.played,
                change=rating - round(career.rating_before),
            )
        )
    return rows
