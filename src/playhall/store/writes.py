"""Committing the hall's writes."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any

from msgspec import json
from msgspec.structs import astuple
from sqlalchemy import Connection, Table

from playhall.hall import stored
from playhall.hall.tournaments.stored import Board, Entrant, Head
from playhall.store import schema
from playhall.store.catalogue import filing, unfiling

Statement = tuple[str, tuple[Any, ...]]

_encode = json.Encoder().encode


# Plain SQL, as SQLAlchemy's executemany costs nearly three times as much a move.
def _upsert(table: Table) -> str:
    """Takes a value for each column, in order."""
    keys = ", ".join(column.name for column in table.primary_key)
    updates = ", ".join(f'"{each.name}" = excluded."{each.name}"' for each in table.columns if not each.primary_key)
    names = ", ".join(f'"{column.name}"' for column in table.columns)
    values = ", ".join("?" * len(table.columns))
    return f"INSERT INTO {table.name} ({names}) VALUES ({values}) ON CONFLICT ({keys}) DO UPDATE SET {updates}"


_APPEND, _ARCHIVE, _SEAT, _HOUSE = map(_upsert, (schema.journal, schema.archive, schema.seats, schema.house))
_HEAD, _ENTRANT, _BOARD = map(_upsert, (schema.tournaments, schema.entrants, schema.boards))

# Writes whose fields are their statement's parameters.
_STATEMENTS: dict[type, list[str]] = {
    stored.Account: [_upsert(schema.users)],
    stored.Token: [_upsert(schema.tokens)],
    stored.Rating: [_upsert(schema.ratings)],
    stored.RatingPoint: [_upsert(schema.rating_points)],
    stored.Relation: [_upsert(schema.relations)],
    stored.ChatLine: [_upsert(schema.chat)],
    stored.Deed: [_upsert(schema.deeds)],
    stored.DropToken: ["DELETE FROM tokens WHERE digest = ?"],
    stored.DropLine: ["DELETE FROM chat WHERE seq = ?"],
    stored.Erase: [
        "DELETE FROM relations WHERE ? IN (user_id, other_id)",
        "DELETE FROM chat WHERE user_id = ?",
        "DELETE FROM ratings WHERE user_id = ?",
        "DELETE FROM rating_points WHERE user_id = ?",
        "UPDATE deeds SET detail = '' WHERE user_id = ?",
    ],
}


def commit(connection: Connection, writes: Sequence[stored.Write]) -> None:
    """Store all of the writes or none. Safe to repeat after an error, even one that came after the commit."""
    # Entries depend on nothing and are most of a batch, so they go first, together. The rest keep their order.
    entries: list[Statement] = []
    others: list[Statement] = []
    for write in writes:
        if isinstance(write, stored.Append):
            entries.append((_APPEND, (write.seq, write.match, _encode(write.entry).decode())))
        else:
            others += _statements(write)
    with connection.begin():
        for sql, run in groupby(entries + others, itemgetter(0)):
            connection.exec_driver_sql(sql, [parameters for _, parameters in run])


def _statements(write: stored.Write) -> Iterator[Statement]:
    match write:
        case stored.Discard():
            yield from (("DELETE FROM journal WHERE seq = ?", (seq,)) for seq in write.seqs)
        case stored.Archive():
            yield _ARCHIVE, (write.match, write.game, write.ended_at, write.reason, _encode(write.entries).decode())
            yield from (
                (_SEAT, (write.match, seat, id, seat in write.winners)) for seat, id in enumerate(write.players)
            )
            yield from filing(write)
        case stored.Unarchive():
            yield from unfiling(write.match)
            yield "DELETE FROM archive WHERE id = ?", (write.match.match,)
        case stored.House():
            yield _HOUSE, (1, _encode(write).decode())
        case Head():
            text = _encode(write).decode()
            yield _HEAD, (write.id, write.organiser, write.status, write.terms.listed, write.ended_at, text)
        case Entrant():
            yield _ENTRANT, (write.tournament, write.number, write.user_id, _encode(write).decode())
        case Board():
            yield _BOARD, (write.tournament, write.number, _encode(write).decode())
        case stored.Relation(kind=None):
            yield "DELETE FROM relations WHERE user_id = ? AND other_id = ?", (write.user_id, write.other_id)
        case _:
            yield from ((sql, astuple(write)) for sql in _STATEMENTS[type(write)])
