"""Reading back what the hall stored."""

import logging
from collections import defaultdict
from collections.abc import Iterable

from msgspec import DecodeError, json
from sqlalchemy import Connection, Engine, func, or_, select

from playhall.hall.entries import Entry, Seated
from playhall.hall.stored import Recovery, StoredMatch, StoredUser
from playhall.store.schema import archive, journal, tokens, users

log = logging.getLogger(__name__)

_decode_entry = json.Decoder(Entry).decode
_decode_entries = json.Decoder(list[Entry]).decode
_IDS_A_QUERY = 500


def recover(engine: Engine, seen_since: int) -> Recovery:
    """The live matches, their players, and whoever else was connected after `seen_since`."""
    with engine.connect() as connection:
        rows = defaultdict(list)
        for seq, id, text in connection.execute(select(journal).order_by(journal.c.seq)):
            rows[id].append((seq, text))
        live: dict[str, list[Entry]] = {}
        for id, own in rows.items():
            try:
                live[id] = [_decode_entry(text) for _, text in own]
            except DecodeError:
                log.error("Match %s has a damaged entry. Its entries are kept as they are.", id)
        names = _names(connection, (entry for entries in live.values() for entry in entries))
        recent = select(users.c.id, users.c.name).where(or_(users.c.left_at.is_(None), users.c.left_at > seen_since))
        present = names | {row.id: row.name for row in connection.execute(recent)}
        return Recovery(
            matches=[StoredMatch(id, entries, names, [seq for seq, _ in rows[id]]) for id, entries in live.items()],
            users=[StoredUser(id, name) for id, name in present.items()],
            last_seq=connection.scalar(select(func.max(journal.c.seq))) or 0,
            last_user=connection.scalar(select(func.max(users.c.id))) or 0,
        )


def user_by_token(engine: Engine, digest: str) -> StoredUser | None:
    with engine.connect() as connection:
        row = connection.execute(select(users.c.id, users.c.name).join(tokens).where(tokens.c.digest == digest)).first()
    return StoredUser(*row) if row else None


def archived_match(engine: Engine, id: str) -> StoredMatch | None:
    with engine.connect() as connection:
        text = connection.scalar(select(archive.c.entries).where(archive.c.id == id))
        if text is None:
            return None
        entries = _decode_entries(text)
        return StoredMatch(id, entries, _names(connection, entries))


def _names(connection: Connection, entries: Iterable[Entry]) -> dict[int, str]:
    ids = sorted({entry.player for entry in entries if isinstance(entry, Seated)})
    names: dict[int, str] = {}
    for first in range(0, len(ids), _IDS_A_QUERY):
        query = select(users.c.id, users.c.name).where(users.c.id.in_(ids[first : first + _IDS_A_QUERY]))
        names |= {row.id: row.name for row in connection.execute(query)}
    return names
