"""Giving one person's finished matches to another, in the archive and in its catalogue."""

from collections.abc import Iterator

from playhall.hall.storage.classes import ReassignMatches
from playhall.store.declarations import writes
from playhall.store.statements import Statement
from playhall.store.tables.catalogue import user_holder
from playhall.store.tables.explorer import WITHDRAWN, queueing

_MOVING = "SELECT match_id FROM seats WHERE player = ? EXCEPT SELECT match_id FROM seats WHERE player = ?"
_RECOUNT = (
    "INSERT INTO shelves (whose, game, result, matches) "
    "SELECT whose, game, result, count(*) FROM listings WHERE whose IN (?, ?) GROUP BY whose, game, result"
)


@writes(ReassignMatches)
def _reassign(write: ReassignMatches) -> Iterator[Statement]:
    old, new = people = write.from_id, write.to_id
    holders = user_holder(old), user_holder(new)
    yield queueing(WITHDRAWN, _MOVING, people)
    for table, key in ("archive", "id"), ("summaries", "match_id"):
        # How a `Seated` entry begins. Nothing that a player typed can look like it, as JSON escapes its quotes.
        seat = f"(SELECT CAST(seat AS TEXT) FROM seats WHERE seats.match_id = {table}.{key} AND player = ?)"
        seated = f"""'["seat",' || {seat} || ?"""
        yield (
            f"UPDATE {table} SET entries = replace(entries, {seated}, {seated}) WHERE {key} IN ({_MOVING})",
            (old, f",{old},", old, f",{new},", *people),
        )
    yield f"UPDATE listings SET whose = ? WHERE whose = ? AND match_id IN ({_MOVING})", (*reversed(holders), *people)
    yield "DELETE FROM shelves WHERE whose IN (?, ?)", holders
    yield _RECOUNT, holders
    yield f"UPDATE seats SET player = ? WHERE player = ? AND match_id IN ({_MOVING})", (new, old, *people)
