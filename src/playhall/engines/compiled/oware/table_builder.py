"""Retrograde analysis of every position with few seeds on the board, whatever the stores hold.

The numbers of seeds are solved in turn. For each, the analysis finds how many seeds each side can force into its store
without repeating a position. Where the two counts add up to all the seeds, the position is solved.

Elsewhere best play ends in a repetition, which gives each side its own row, so the result depends on where the cycle
was entered. With up to four seeds a search of every path settles that. With more there are too many paths, and the
seeds are shared as evenly as the forced counts allow. From there on the entries are estimates, and prove nothing.
Every entry is about a position with no past, as there is after a capture.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from playhall.engines.compiled.jit import compiled, inlined
from playhall.engines.compiled.oware.rows import added_by, can_sow, captured, rows_after, seeds_in, total
from playhall.engines.compiled.oware.table import MOST_SEEDS, RANKS, index
from playhall.games.oware import Oware

Bytes = NDArray[np.uint8]

_MOST_SEARCHED = 4
_SIGNS = 0x80_80_80_80_80_80


def build(game: Oware, most_seeds: int = MOST_SEEDS) -> Bytes:
    rules = game.must_feed, game.spares_whole_row
    table = np.zeros(RANKS[11, most_seeds + 1] + 1, np.uint8)
    stale, exact = np.ones_like(table), most_seeds
    for seeds in range(1, most_seeds + 1):
        while _settle(table, stale, seeds, *rules):
            pass
        first, end = RANKS[11, seeds : seeds + 2]
        unsolved = first + np.flatnonzero((table[first:end] & 15) + (table[first:end] >> 4) < seeds)
        least, most = table[unsolved] & 15, seeds - (table[unsolved] >> 4)
        if seeds <= _MOST_SEARCHED:
            shares = np.array([_searched(table, place, seeds, *rules) for place in unsolved.tolist()], np.uint8)
        else:
            shares = np.clip(seeds // 2, least, most)
            exact = min(exact, seeds - 1) if len(unsolved) else exact
        table[unsolved] = shares | (seeds - shares) << 4
    table[-1] = exact
    return table


@inlined
def rows_at(place: int, seeds: int) -> tuple[int, int]:
    own = other = 0
    place -= RANKS[11, seeds]
    for pit in range(11, 0, -1):
        before = seeds
        while RANKS[pit - 1, before] > place:
            before -= 1
        place -= RANKS[pit - 1, before]
        if pit >= 6:
            other = other << 8 | seeds - before
        else:
            own = own << 8 | seeds - before
        seeds = before
    return own << 8 | seeds, other


@inlined
def _entry(table: Bytes, own: int, other: int, must_feed: bool, spares_whole_row: bool) -> int:
    mine, theirs = -1, MOST_SEEDS
    for pit in range(6):
        if can_sow(own, other, pit, must_feed):
            taken = captured(own, other, pit, spares_whole_row)
            next_own, next_other = rows_after(own, other, pit, taken)
            after: Any = np.int64(table[index(next_own, next_other)])
            mine = max(mine, total(taken) + (after >> 4))
            theirs = min(theirs, after & 15)
    if mine < 0:
        mine, theirs = total(own), total(other)
    return mine | theirs << 4


@inlined
def _mark_earlier(stale: Bytes, own: int, other: int) -> None:
    """Marks each position from which a sowing leads here."""
    for pit in range(6):
        if seeds_in(other, pit) == 0:
            for seeds in range(1, MOST_SEEDS + 1):
                at_home, across = added_by(pit, seeds)
                earlier_own, earlier_other = other - at_home, own - across
                if (earlier_own | earlier_other) & _SIGNS:
                    break
                stale[index(earlier_own, earlier_other)] = 1


@compiled
def _settle(table: Bytes, stale: Bytes, seeds: int, must_feed: bool, spares_whole_row: bool) -> bool:
    """One pass over the stale positions with so many seeds. Counts only grow. Says whether any did."""
    changed = False
    for place in range(RANKS[11, seeds], RANKS[11, seeds + 1]):
        if stale[place]:
            stale[place] = 0
            known = np.int64(table[place])
            if (known & 15) + (known >> 4) < seeds:
                own, other = rows_at(place, seeds)
                entry = _entry(table, own, other, must_feed, spares_whole_row)
                if entry != known:
                    table[place] = entry
                    _mark_earlier(stale, own, other)
                    changed = True
    return changed


def _searched(table: Bytes, place: int, seeds: int, must_feed: bool, spares_whole_row: bool) -> int:
    """The seeds that the mover gets, by the rule of repetition itself."""
    share, path = int(table[place] & 15), np.zeros((2 * RANKS[11, seeds + 1], 2), np.int64)
    path[0, :2] = rows_at(place, seeds)
    while _can_get(table, path, 0, share + 1, must_feed, spares_whole_row):
        share += 1
    return share


@inlined
def _repeats(path: NDArray[np.int64], ply: int) -> bool:
    for earlier in range(ply - 2, -1, -2):
        if path[earlier, 0] == path[ply, 0] and path[earlier, 1] == path[ply, 1]:
            return True
    return False


@compiled
def _can_get(
    table: Bytes, path: NDArray[np.int64], ply: int, wanted: int, must_feed: bool, spares_whole_row: bool
) -> bool:
    """Whether the mover at the end of the path gets so many of the seeds on the board."""
    own, other = path[ply, 0], path[ply, 1]
    seeds, entry = total(own + other), np.int64(table[index(own, other)])
    if not entry & 15 < wanted <= seeds - (entry >> 4):
        return bool(wanted <= entry & 15)
    if _repeats(path, ply):
        return total(own) >= wanted
    for pit in range(5, -1, -1):
        if can_sow(own, other, pit, must_feed):
            taken = captured(own, other, pit, spares_whole_row)
            path[ply + 1, 0], path[ply + 1, 1] = rows_after(own, other, pit, taken)
            if not _can_get(table, path, ply + 1, seeds - wanted + 1, must_feed, spares_whole_row):
                return True
    return False
