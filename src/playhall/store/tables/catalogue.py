"""How finished matches are filed, so that neither a search nor a count grows with the archive.

A shelf holds one holder's matches of one game with one result, in the order of their ends, and knows how many they are.
A match is listed on a shelf of the whole hall's, under its first seat's result, likewise on one of its event's,
and on one of each player's. Its summary is its entries without the play.
The holders' names and the results are a stored format.
"""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from msgspec import json
from sqlalchemy import BigInteger, Column, Connection, ForeignKey, Integer, Table, Text, literal, select, tuple_

from playhall.hall.storage.entries import (
    Agreed,
    Checkpoint,
    Dropped,
    Entry,
    Forfeited,
    Imported,
    Moved,
    Opened,
    TookBack,
)
from playhall.hall.storage.name_key import name_key
from playhall.hall.storage.read_requests import Tally
from playhall.hall.storage.writes import Archive
from playhall.store.declarations import answers, metadata
from playhall.store.statements import Statement

summaries = Table(
    "summaries",
    metadata,
    Column("match_id", Text, ForeignKey("archive.id"), primary_key=True),
    Column("plies", Integer, nullable=False),
    Column("entries", Text, nullable=False),
)

shelves = Table(
    "shelves",
    metadata,
    Column("whose", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("result", Text, primary_key=True),
    Column("matches", BigInteger, nullable=False),
    sqlite_with_rowid=False,
)

# Python merges these rows, so the database must order ids as Python does.
listings = Table(
    "listings",
    metadata,
    Column("whose", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("result", Text, primary_key=True),
    Column("ended_at", BigInteger, primary_key=True),
    Column("match_id", Text().with_variant(Text(collation="C"), "postgresql"), primary_key=True),
    sqlite_with_rowid=False,
)


PLAYED_HERE, IMPORTED = "hall", "imported"

_FEW = 10
_UNDECIDED = {"aborted": "aborted", "abandoned": "unfinished", "unfinished": "unfinished"}
_SUMMARISE = "INSERT INTO summaries (match_id, plies, entries) VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
_LIST = "INSERT INTO listings (whose, game, result, ended_at, match_id) VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
_COUNT_UNLESS_LISTED = (
    "INSERT INTO shelves (whose, game, result, matches) SELECT ?, ?, ?, 1 WHERE NOT EXISTS "
    "(SELECT 1 FROM listings WHERE whose = ? AND game = ? AND result = ? AND ended_at = ? AND match_id = ?) "
    "ON CONFLICT (whose, game, result) DO UPDATE SET matches = shelves.matches + 1"
)
_LISTED = "whose = ? AND game = ? AND result = ? AND ended_at = ? AND match_id = ?"
_UNCOUNT_IF_LISTED = (
    "UPDATE shelves SET matches = matches - 1 WHERE whose = ? AND game = ? AND result = ? "
    f"AND EXISTS (SELECT 1 FROM listings WHERE {_LISTED})"
)


class Listed(NamedTuple):
    """A match on one player's shelves, with their result."""

    match: str
    game: str
    result: str
    ended_at: int
    summary_json: str

    def summary(self) -> list[Entry]:
        return json.decode(self.summary_json, type=list[Entry])


def listed_for(connection: Connection, player: int) -> list[Listed]:
    """All of a player's finished matches, the oldest first."""
    own = listings.c
    query = select(own.match_id, own.game, own.result, own.ended_at, summaries.c.entries)
    query = query.join_from(listings, summaries, summaries.c.match_id == own.match_id)
    query = query.where(own.whose == user_holder(player)).order_by(own.ended_at, own.match_id)
    return [Listed(*row) for row in connection.execute(query)]


def played_after(
    connection: Connection, games: Collection[str], after: tuple[int, str], before: int
) -> list[tuple[int, str]]:
    """The ends and ids of the next few matches that were played in the hall, in that order."""
    own, places = listings.c, list[tuple[int, str]]()
    later = tuple_(own.ended_at, own.match_id) > tuple_(literal(after[0], BigInteger), literal(after[1]))
    query = select(own.ended_at, own.match_id).where(own.whose == PLAYED_HERE, later, own.ended_at < before)
    query = query.order_by(own.ended_at, own.match_id).limit(_FEW)
    fitting = select(shelves.c.game, shelves.c.result).where(shelves.c.whose == PLAYED_HERE, shelves.c.game.in_(games))
    for game, result in connection.execute(fitting).all():
        places += [(at, id) for at, id in connection.execute(query.where(own.game == game, own.result == result))]
    return sorted(places)[:_FEW]


def user_holder(player: int) -> str:
    return f"user:{player}"


def name_holder(name: str) -> str:
    """For a player in an imported record, who is nobody's account."""
    return f"name:{name_key(name)}"


def event_holder(name: str) -> str:
    return f"event:{name_key(name)}"


def tournament_holder(id: str) -> str:
    return f"tournament:{id}"


def filing(match: Archive) -> Iterator[Statement]:
    """The statements that file a match. Running them again changes nothing."""
    summary: list[Any] = []
    plies, hall, holders = 0, PLAYED_HERE, [user_holder(player) for player in match.players]
    events = []
    for entry in match.entries:
        if isinstance(entry, Opened) and entry.tournament:
            events.append(tournament_holder(entry.tournament))
        if isinstance(entry, Moved | TookBack):
            plies = plies + 1 if isinstance(entry, Moved) else entry.ply
        elif isinstance(entry, Imported):
            hall, holders = IMPORTED, [name_holder(name) for name in entry.names]
            events += [event_holder(entry.event)] if entry.event else []
            summary.append(Imported(entry.names, event=entry.event, played_on=entry.played_on))
        elif not isinstance(entry, Agreed | Checkpoint | Dropped | Forfeited):
            summary.append(entry)
    yield _SUMMARISE, (match.match, plies, json.encode(summary).decode())

    # A computer player may have several seats, and then has won if any of them has.
    seated = sorted(
        [*((0, whose) for whose in (hall, *events)), *enumerate(holders)], key=lambda each: each[0] in match.winners
    )
    results = {whose: _result(match, seat) for seat, whose in seated}
    rows = [(whose, match.game, result, match.ended_at, match.match) for whose, result in results.items()]
    yield from ((_COUNT_UNLESS_LISTED, (*row[:3], *row)) for row in rows)
    yield from ((_LIST, row) for row in rows)


def unfiling(match: Archive) -> Iterator[Statement]:
    """The statements that undo `filing`. Running them again changes nothing."""
    for row in (parameters for sql, parameters in filing(match) if sql == _LIST):
        yield _UNCOUNT_IF_LISTED, (*row[:3], *row)
        yield f"DELETE FROM listings WHERE {_LISTED}", row
    yield "DELETE FROM summaries WHERE match_id = ?", (match.match,)


@answers(Tally)
def _tally(connection: Connection, request: Tally) -> tuple[int, int]:
    own = select(shelves.c.result, shelves.c.matches).where(shelves.c.whose == user_holder(request.user))
    counts = connection.execute(own.where(shelves.c.result != "aborted")).all()
    return sum(row.matches for row in counts), sum(row.matches for row in counts if row.result == "won")


def _result(match: Archive, seat: int) -> str:
    if match.winners or match.all_lost:
        return "won" if seat in match.winners else "lost"
    return _UNDECIDED.get(match.reason, "drawn")
