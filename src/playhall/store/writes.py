"""Committing the hall's writes."""

from collections.abc import Sequence
from typing import Any

from msgspec import json
from sqlalchemy import Connection

from playhall.hall.stored import Append, Archive, Discard, SaveToken, SaveUser, Write

# Plain SQL, as SQLAlchemy's executemany costs nearly three times as much a move. The statements run in this order,
# whatever that of the writes: rows come before those that refer to them, and entries before their removal.
_USER = (
    "INSERT INTO users (id, name, left_at) VALUES (?, ?, ?) "
    "ON CONFLICT (id) DO UPDATE SET name = excluded.name, left_at = excluded.left_at"
)
_TOKEN = "INSERT INTO tokens (digest, user_id, created_at) VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
_APPEND = "INSERT INTO journal (seq, match_id, entry) VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
_ARCHIVE = "INSERT INTO archive (id, game, ended_at, reason, entries) VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
_SEAT = "INSERT INTO seats (match_id, seat, player, won) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING"
_DISCARD = "DELETE FROM journal WHERE seq = ?"
_ORDER = (_USER, _TOKEN, _APPEND, _ARCHIVE, _SEAT, _DISCARD)

_encode = json.Encoder().encode


def commit(connection: Connection, writes: Sequence[Write]) -> None:
    """Store all of the writes or none. Safe to repeat after an error, even one that came after the commit."""
    rows: dict[str, list[tuple[Any, ...]]] = {statement: [] for statement in _ORDER}
    for write in writes:
        match write:
            case Append():
                rows[_APPEND].append((write.seq, write.match, _encode(write.entry).decode()))
            case Discard():
                rows[_DISCARD] += [(seq,) for seq in write.seqs]
            case Archive():
                entries = _encode(write.entries).decode()
                rows[_ARCHIVE].append((write.match, write.game, write.ended_at, write.reason, entries))
                rows[_SEAT] += [(write.match, seat, id, seat in write.winners) for seat, id in enumerate(write.players)]
            case SaveUser():
                rows[_USER].append((write.id, write.name, write.left_at))
            case SaveToken():
                rows[_TOKEN].append((write.digest, write.user, write.created_at))
    with connection.begin():
        for statement, parameters in rows.items():
            if parameters:
                connection.exec_driver_sql(statement, parameters)
