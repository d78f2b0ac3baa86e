"""Who dies, when a game begins and ends, and what a leader aims at."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from playhall.games.swarm.grid import Grid

QUIET_LIMIT = 300
"""After this many rounds with no death, the biggest team wins."""


class Ending(NamedTuple):
    """`winner` is a team, or None in a draw. `reason` is `last_team`, `no_pairs` or `round_limit`."""

    winner: int | None
    reason: str


def killer(grid: Grid, place: int, team: int) -> int | None:
    """The enemy team that has two or more cells around this place, if there is one."""
    tiles = grid.tiles
    seen = []
    for neighbour in grid.neighbours(place):
        other = tiles[neighbour]
        if other > 0 and other != team:
            if other in seen:
                return other
            seen.append(other)
    return None


def dies(grid: Grid, cell: int) -> bool:
    """Whether the cell at this place has two neighbours from one enemy team."""
    return killer(grid, cell, grid.tiles[cell]) is not None


def can_begin(counts: Mapping[int, int]) -> bool:
    """Whether two teams have two cells each. `counts` gives each team's number of cells."""
    return sum(count >= 2 for count in counts.values()) >= 2


def ending(counts: Mapping[int, int], quiet: int) -> Ending | None:
    """How a game that has begun has ended, `quiet` rounds after the last death. None if it goes on."""
    alive = {team: count for team, count in counts.items() if count > 0}
    if len(alive) == 1:
        return Ending(next(iter(alive)), "last_team")
    most = max(alive.values(), default=0)
    if most < 2:
        return Ending(None, "no_pairs")
    if quiet >= QUIET_LIMIT:
        biggest = [team for team, count in alive.items() if count == most]
        return Ending(biggest[0] if len(biggest) == 1 else None, "round_limit")
    return None


def choose_target(grid: Grid, leader: int, cells: Iterable[int] | None = None) -> int | None:
    """The place of the enemy nearest to the leader, or None if there is none.

    `cells`, the places of all living cells, saves reading the whole board.
    """
    tiles = grid.tiles
    team = tiles[leader]
    if cells is None:
        enemies = [place for place, tile in enumerate(tiles) if tile > 0 and tile != team]
    else:
        enemies = [place for place in cells if tiles[place] > 0 and tiles[place] != team]
    return min(enemies, key=lambda enemy: (grid.distance(leader, enemy), enemy), default=None)
