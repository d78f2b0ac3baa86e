"""Unfinished slow matches. Their journal is their own, so a restart does not read it, nor a live move pay for it."""

import logging
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from msgspec import DecodeError, json
from sqlalchemy import Column, Connection, Integer, Table, Text

from playhall.hall.storage.entries import Entry
from playhall.hall.storage.read_requests import SleepingMatches, SlowMatchSummaries, StoredMatch
from playhall.hall.storage.slow_matches import DropSlowMatch, SlowEntry, SlowMatch
from playhall.store.declarations import answers, metadata, personal_data, stored_as_row, writes
from playhall.store.statements import Statement, as_json
from playhall.store.tables.matches import with_chat_and_users

log = logging.getLogger(__name__)

slow_matches = Table(
    "slow_matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("summary", Text, nullable=False),
)

slow_journal = Table(
    "slow_journal",
    metadata,
    Column("match_id", Text, primary_key=True),
    Column("place", Integer, primary_key=True, autoincrement=False),
    Column("entry", Text, nullable=False),
)

_decode_summary = json.Decoder(SlowMatch).decode
_decode_entry = json.Decoder(Entry).decode


@writes(DropSlowMatch)
def _drop(write: DropSlowMatch) -> Iterator[Statement]:
    yield "DELETE FROM slow_matches WHERE id = ?", (write.id,)
    yield "DELETE FROM slow_journal WHERE match_id = ?", (write.id,)


@answers(SlowMatchSummaries)
def _summaries(connection: Connection, request: SlowMatchSummaries) -> list[SlowMatch]:
    summaries = []
    for id, text in connection.execute(slow_matches.select()):
        try:
            summaries.append(_decode_summary(text))
        except DecodeError:
            log.error("Match %s has a damaged summary. Its entries are kept as they are.", id)
    return summaries


@answers(SleepingMatches)
def _sleeping(connection: Connection, request: SleepingMatches) -> list[StoredMatch]:
    texts: defaultdict[str, list[str]] = defaultdict(list)
    query = slow_journal.select().where(slow_journal.c.match_id.in_(request.ids)).order_by(slow_journal.c.place)
    for id, _, text in connection.execute(query):
        texts[id].append(text)
    matches = []
    for id, own in texts.items():
        with suppress(DecodeError):
            matches.append(StoredMatch(id, [*map(_decode_entry, own)]))
    return with_chat_and_users(connection, matches)


stored_as_row(SlowMatch, slow_matches, summary=as_json)
stored_as_row(SlowEntry, slow_journal, entry=lambda write: as_json(write.entry))
# A deleted person forfeits these, and so they go to the archive. They hold no name.
personal_data(slow_matches, erase=None, export=None)
