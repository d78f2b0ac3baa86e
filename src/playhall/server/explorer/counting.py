"""How the index must change for the next matches in its queue. It reads the store, so it is for a thread."""

from collections import defaultdict
from collections.abc import Mapping
from hashlib import blake2b
from itertools import count
from typing import Any, NamedTuple

from msgspec import json
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from playhall.games import Game
from playhall.hall.core.faults import log_fault
from playhall.hall.matches.scoresheet import Scoresheet
from playhall.hall.storage.explorer import (
    DRAWN,
    FIRST_WON,
    NO_RESULT,
    SECOND_WON,
    Audience,
    Counted,
    Counts,
    ExplorerUpdate,
    Step,
)
from playhall.protocol.values import Options
from playhall.records.results import DOUBLE_FORFEIT
from playhall.server.core.giving_way import give_way
from playhall.server.explorer.audiences import audiences_of
from playhall.store.dialects import snapshot
from playhall.store.tables import explorer as index
from playhall.store.tables.matches import archived_game, archived_matches

DEPTH = 20
"""How many of each match's first moves are counted, both sides' together."""
KEPT_RECENT = 8
_WINNERS: dict[tuple[int, ...], int] = {(0,): FIRST_WON, (1,): SECOND_WON}
_UNDECIDED = "abandoned", "unfinished", DOUBLE_FORFEIT


class Opening(NamedTuple):
    """What the index takes from a match."""

    ended_at: int
    result: int
    audiences: list[Audience]
    steps: list[Step]


def position_key(game: Game[Any], options: Options, position: str) -> int:
    text = json.encode((game.id, game.checked_options(2, options), position), order="sorted")
    return int.from_bytes(blake2b(text, digest_size=8).digest(), signed=True)


def next_update(engine: Engine, games: Mapping[str, Game[Any]], most: int) -> ExplorerUpdate | None:
    """None if the queue is empty. Each update must be stored before the next is worked out."""
    with snapshot(engine) as connection:
        if not (done := index.queued(connection, most)):
            return None
        openings = {}
        for id in done:
            try:
                if opening := _opening(connection, games, id):
                    openings[id] = opening
            except SQLAlchemyError:
                raise
            except Exception as error:
                # A damaged match must not hold up those behind it.
                log_fault("Counting a match for the explorer", error)
        return update_for(connection, done, openings)


def update_for(connection: Connection, done: dict[str, int], openings: Mapping[str, Opening]) -> ExplorerUpdate:
    """Takes out whatever was counted for the matches that are `done`, and counts those that have an opening."""
    numbers, ids = (count(last + 1) for last in index.last_numbers(connection))
    wanted = dict.fromkeys(audience for each in openings.values() for audience in each.audiences)
    players = {player for each in wanted for player in (each.first, each.second)}
    known = index.audiences_among(connection, players, {each.admitted for each in wanted})
    new = {audience: next(ids) for audience in wanted if audience not in known}
    known |= new
    added = {
        id: Counted(next(numbers), each.ended_at // 1000, each.result, [known[a] for a in each.audiences], each.steps)
        for id, each in openings.items()
    }
    removed = index.counted(connection, done)
    counts = _stored_counts(connection, [*removed, *added.values()])
    for change, matches in (-1, removed), (1, added.values()):
        for match in matches:
            for position, ply, move in match.steps:
                for audience in match.audiences:
                    _count(counts[position, audience], match, ply, move, change)
    return ExplorerUpdate(done, new, added, counts)


def steps_of(game: Game[Any], sheet: Scoresheet) -> list[Step]:
    """A position that comes again counts only the first time."""
    setup, steps = sheet.setup, dict[int, Step]()
    state = game.start(position=setup.position, seed=sheet.opened.seed, seats=2, options=setup.options)
    for ply, played in enumerate(sheet.moves[:DEPTH]):
        give_way()
        if (position := game.position(state)) is None:
            break
        key = position_key(game, setup.options, position)
        steps.setdefault(key, (key, ply, played.move))
        state = game.replay(state, played.seat, played.move)
    return [*steps.values()]


def _opening(connection: Connection, games: Mapping[str, Game[Any]], id: str) -> Opening | None:
    if (name := archived_game(connection, id)) is None or (game := games.get(name)) is None:
        return None
    if game.has_secrets or game.real_time:
        return None
    [stored] = archived_matches(connection, [id])
    sheet = Scoresheet.of(stored.entries)
    ended = sheet.ended
    if ended is None or ended.reason == "aborted" or sheet.setup.seats != 2 or not (steps := steps_of(game, sheet)):
        return None
    undecided = ended.reason in (*_UNDECIDED, *game.double_losses)
    result = _WINNERS.get(ended.winners, NO_RESULT if undecided else DRAWN)
    return Opening(ended.at, result, audiences_of(sheet, stored.users), steps)


def _stored_counts(connection: Connection, matches: list[Counted]) -> dict[tuple[int, int], Counts]:
    wanted: defaultdict[int, set[int]] = defaultdict(set)
    for match in matches:
        for position, *_ in match.steps:
            wanted[position].update(match.audiences)
    counts = {}
    for position, ids in wanted.items():
        stored = index.counts_at(connection, position, ids)
        counts.update({(position, id): stored.get(id) or Counts() for id in ids})
    return counts


def _count(counts: Counts, match: Counted, ply: int, move: str, change: int) -> None:
    results = counts.moves.setdefault(move, [0, 0, 0, 0])
    results[match.result] += change
    if not any(results):
        del counts.moves[move]
    listed = match.ended_second, match.number, ply, move
    if change > 0:
        counts.recent = sorted([listed, *counts.recent], reverse=True)[:KEPT_RECENT]
    elif listed in counts.recent:
        counts.recent.remove(listed)
