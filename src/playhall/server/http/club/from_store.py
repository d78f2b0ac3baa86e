"""Working out the club's lists from the stored events. It takes a while, so it is for a thread."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from sqlalchemy import Connection, Engine

from playhall.hall.club.entrants import MembersOfEntrants
from playhall.hall.club.ratings import Careers, RatedGame, careers_after, rated_games, rates_members
from playhall.hall.club.seasons import season_event, season_table
from playhall.hall.storage.members import Member
from playhall.hall.storage.tournaments import StoredTournament, TournamentRow
from playhall.protocol.club_lists import SeasonScoring, SeasonTable
from playhall.server.core.giving_way import give_way
from playhall.store.dialects import snapshot
from playhall.store.statements import batches
from playhall.store.tables.tournaments import tournament_rows, with_entrants_and_boards

MOST_SEASON_EVENTS = 200
_EVENTS_A_READ = 25
_GAMES_A_TURN = 50
"""About a millisecond's work."""


class WantedSeason(Struct, frozen=True):
    season: str | None = None
    by: SeasonScoring = "places"
    best: Annotated[int, Meta(ge=1)] | None = None


class Rated(NamedTuple):
    careers: Careers
    tournaments: frozenset[str]
    """The events that they come from."""


def read_ratings(engine: Engine, members: Sequence[Member]) -> Rated:
    of_entrants = MembersOfEntrants(members)
    with snapshot(engine) as connection:
        rows = [row for row in _in_order(connection) if rates_members(row.settings)]
        games = (game for event in _whole(connection, rows) for game in rated_games(event, of_entrants))
        return Rated(careers_after(_in_turns(games)), frozenset(row.id for row in rows))


def read_season(engine: Engine, members: Sequence[Member], wanted: WantedSeason) -> SeasonTable:
    with snapshot(engine) as connection:
        rows = [row for row in _in_order(connection) if row.settings.season]
        seasons = list(dict.fromkeys(row.settings.season for row in reversed(rows)))
        finished = [row for row in rows if row.status == "finished"]
        season = wanted.season or next((row.settings.season for row in reversed(finished or rows)), None)
        own = [row for row in finished if row.settings.season == season]
        events = list(_whole(connection, own[-MOST_SEASON_EVENTS:]))
    table = season_table(events, MembersOfEntrants(members), wanted.by, wanted.best)
    return SeasonTable(seasons, season, [*map(season_event, events)], table)


def _in_order(connection: Connection) -> list[TournamentRow]:
    return sorted(tournament_rows(connection), key=lambda row: (row.played_at, row.created_at, row.id))


def _whole(connection: Connection, rows: Sequence[TournamentRow]) -> Iterator[StoredTournament]:
    for some in batches(rows, _EVENTS_A_READ):
        yield from with_entrants_and_boards(connection, some)


def _in_turns(games: Iterator[RatedGame]) -> Iterator[RatedGame]:
    while turn := list(islice(games, _GAMES_A_TURN)):
        yield from turn
        give_way()
