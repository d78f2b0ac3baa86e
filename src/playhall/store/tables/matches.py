"""Matches, each as its list of entries: in the journal while it is live, and then in the archive."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing
from operator import attrgetter
from typing import Any

from msgspec import DecodeError, Struct, json
from sqlalchemy import BigInteger, Boolean, Column, Connection, ForeignKey, Index, Integer, Table, Text, select

from playhall.hall.storage.entries import Entry, Seated
from playhall.hall.storage.puzzle_requests import PlayedAfter
from playhall.hall.storage.read_requests import ArchivedMatch, LiveMatches, StoredMatch
from playhall.hall.storage.writes import Append, Archive, ChatLine, Discard, Unarchive
from playhall.store.declarations import RowKey, answers, metadata, personal_data, stored_as_row, writes
from playhall.store.statements import ROWS_A_STATEMENT, Statement, as_json, having, put
from playhall.store.tables.catalogue import filing, played_after, unfiling
from playhall.store.tables.chat import chat
from playhall.store.tables.explorer import IMPORTED, PLAYED, WITHDRAWN, queueing_one
from playhall.store.tables.people import stored_users

log = logging.getLogger(__name__)

# Live matches only. It has no index on match_id, which every move would pay for and only recovery would use.
journal = Table(
    "journal",
    metadata,
    Column("seq", RowKey, primary_key=True, autoincrement=False),
    Column("match_id", Text, nullable=False),
    Column("entry", Text, nullable=False),
)

archive = Table(
    "archive",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("ended_at", BigInteger, nullable=False),
    Column("reason", Text, nullable=False),
    Column("entries", Text, nullable=False),
)

# `player` is a user's id, or minus a computer player's level.
seats = Table(
    "seats",
    metadata,
    Column("match_id", Text, ForeignKey("archive.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("player", BigInteger, nullable=False),
    Column("won", Boolean, nullable=False),
    Index("ix_seats_player", "player"),
)

MATCHES_A_READ = 50
"""How many whole matches an export or a report holds in memory at once."""

_DISCARD = f"DELETE FROM journal WHERE seq IN ({', '.join('?' * ROWS_A_STATEMENT)})"
_decode_entry = json.Decoder(Entry).decode
_decode_entries = json.Decoder(list[Entry]).decode


class _ArchiveRow(Struct):
    id: str
    ended_at: int
    entries: str


@writes(Discard)
def _discard(write: Discard) -> Iterator[Statement]:
    for first in range(0, len(write.seqs), ROWS_A_STATEMENT):
        seqs = write.seqs[first : first + ROWS_A_STATEMENT]
        yield _DISCARD, seqs + seqs[-1:] * (ROWS_A_STATEMENT - len(seqs))


@writes(Archive)
def _archive(write: Archive) -> Iterator[Statement]:
    id, entries = write.match, as_json(write.entries)
    yield put(archive, id=id, game=write.game, ended_at=write.ended_at, reason=write.reason, entries=entries)
    for seat, player in enumerate(write.players):
        yield put(seats, match_id=id, seat=seat, player=player, won=seat in write.winners)
    yield from filing(write)
    yield queueing_one(PLAYED if write.players else IMPORTED, id)


@writes(Unarchive)
def _unarchive(write: Unarchive) -> Iterator[Statement]:
    yield from unfiling(write.match)
    yield "DELETE FROM archive WHERE id = ?", (write.match.match,)
    yield queueing_one(WITHDRAWN, write.match.match)


@answers(LiveMatches)
def _live_matches(connection: Connection, request: LiveMatches) -> list[StoredMatch]:
    seqs: defaultdict[str, list[int]] = defaultdict(list)
    texts: defaultdict[str, list[str]] = defaultdict(list)
    # From the driver, as SQLAlchemy's rows would double the time that a restart spends here.
    with closing(connection.exec_driver_sql("SELECT seq, match_id, entry FROM journal ORDER BY seq")) as result:
        for seq, id, text in result.cursor.fetchall():
            seqs[id].append(seq)
            texts[id].append(text)
    matches = []
    for id, own in texts.items():
        try:
            matches.append(StoredMatch(id, [*map(_decode_entry, own)], seqs=seqs[id]))
        except DecodeError:
            log.error("Match %s has a damaged entry. Its entries are kept as they are.", id)
    return with_chat_and_users(connection, matches)


@answers(ArchivedMatch)
def _archived_match(connection: Connection, request: ArchivedMatch) -> StoredMatch | None:
    return next(iter(archived_matches(connection, [request.id])), None)


def archived_game(connection: Connection, id: str) -> str | None:
    game: str | None = connection.scalar(select(archive.c.game).where(archive.c.id == id))
    return game


@answers(PlayedAfter)
def _played_after(connection: Connection, request: PlayedAfter) -> list[tuple[int, StoredMatch]]:
    places = played_after(connection, request.games, request.after, request.before)
    matches = {match.id: match for match in archived_matches(connection, [id for _, id in places])}
    return [(ended_at, matches[id]) for ended_at, id in places]


def archived_matches(connection: Connection, ids: Iterable[str]) -> list[StoredMatch]:
    rows = sorted(having(connection, _ArchiveRow, archive.c.id, ids), key=attrgetter("ended_at"))
    return with_chat_and_users(connection, [StoredMatch(row.id, _decode_entries(row.entries)) for row in rows])


def matches_played_by(connection: Connection, users: list[int]) -> list[str]:
    """The ids of the finished matches in which any of them had a seat, the oldest first."""
    played = select(seats.c.match_id).where(seats.c.player.in_(users))
    return list(connection.scalars(select(archive.c.id).where(archive.c.id.in_(played)).order_by(archive.c.ended_at)))


def with_chat_and_users(connection: Connection, matches: list[StoredMatch]) -> list[StoredMatch]:
    by_id = {match.id: match for match in matches}
    for line in having(connection, ChatLine, chat.c.match_id, by_id):
        by_id[line.match_id or ""].chat.append(line)
    involved = [
        {entry.player for entry in match.entries if type(entry) is Seated} | {line.user_id for line in match.chat}
        for match in matches
    ]
    people = stored_users(connection, (id for ids in involved for id in ids))
    for match, ids in zip(matches, involved, strict=True):
        match.users.update((id, people[id]) for id in ids if id in people)
    return matches


def _export(connection: Connection, user: int) -> dict[str, Any]:
    played = connection.scalars(select(seats.c.match_id).where(seats.c.player == user)).all()
    return {"matches": archived_matches(connection, played)}


stored_as_row(Append, journal, bulk=True, match_id=attrgetter("match"), entry=lambda write: as_json(write.entry))
# A match is its opponents' too, and holds no name.
personal_data(seats, erase=None, export=_export)
