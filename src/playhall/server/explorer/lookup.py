"""The moves played from a position, as one reader may see them. It reads the store, so it is for a thread."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace
from sqlalchemy import Connection, Engine

from playhall.games import Game
from playhall.hall.matches.access import STRANGER
from playhall.hall.people.membership import Membership
from playhall.hall.storage.explorer import Recent
from playhall.protocol import Refused
from playhall.protocol.archive import Line, PlayedFrom, PlayedMatch, PlayedMove
from playhall.server.explorer.audiences import weights
from playhall.server.explorer.counting import DEPTH, position_key
from playhall.server.http.archive.frames import explore
from playhall.server.http.archive.search import listed
from playhall.store.dialects import snapshot
from playhall.store.search import Place, summaries_at
from playhall.store.tables import explorer as index

SHOWN_RECENT = 5
_TRIED_RECENT = 20


def played_from(engine: Engine, game: Game[Any], line: Line, viewer: int | None, membership: Membership) -> PlayedFrom:
    """A `viewer` of None sees every match."""
    if 2 not in game.seats or line.seats not in (None, 2):
        raise Refused.because("bad_request", "no_positions")
    position = explore(game, replace(line, seats=2)).frame.position
    key = position_key(game, line.options, position or "")
    totals: defaultdict[str, list[int]] = defaultdict(lambda: [0, 0, 0, 0])
    with snapshot(engine) as connection:
        weighed = weights(connection, viewer, membership)
        found = index.counts_at(connection, key, weighed)
        for id, counts in found.items():
            for move, results in counts.moves.items():
                totals[move] = [total + weighed[id] * each for total, each in zip(totals[move], results, strict=True)]
        latest = {each for id, counts in found.items() if weighed[id] > 0 for each in counts.recent}
        recent = _recent(connection, latest, viewer, membership)
        indexing = bool(index.queued(connection, 1))
    moves = [PlayedMove(move, sum(each), (each[0], each[2]), each[1]) for move, each in totals.items() if any(each)]
    return PlayedFrom(sorted(moves, key=lambda each: (-each.matches, each.move)), recent, DEPTH, indexing)


def _recent(
    connection: Connection, latest: Iterable[Recent], viewer: int | None, membership: Membership
) -> list[PlayedMatch]:
    """Each is checked as the archive's search checks it, as an audience may hold matches that another takes away."""
    tried = sorted(latest, reverse=True)[:_TRIED_RECENT]
    ids = index.match_ids(connection, [number for _, number, *_ in tried])
    moves = {Place(at, ids[number]): (ply, move) for at, number, ply, move in tried}
    places, shown = [*moves], list[PlayedMatch]()
    while places and (missing := SHOWN_RECENT - len(shown)):
        for summary in summaries_at(connection, places[:missing], viewer or STRANGER):
            if match := listed(summary, viewer, membership):
                shown.append(PlayedMatch(*moves[summary.place], match))
        del places[:missing]
    return shown
