"""How a target becomes steps. Stored matches hold only the targets, so this rule must never change."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from random import Random

from playhall.games.swarm.grid import WALL
from playhall.games.swarm.state import Terrain

REACH = 3
"""How many steps ahead a cell looks: just enough to get round another."""


def march(terrain: Terrain, cells: Sequence[int], others: Iterable[int], target: int, lots: Random) -> list[int]:
    """Where each cell tries to step. `others` are the places of the other teams' cells.

    The cell nearest the target chooses first. Of the tiles that it could walk to in `REACH` steps, it makes for the
    one with the shortest way round the walls to the target. Teammates count as standing where they chose to go.
    Between steps that are as good, it takes the one nearer the middle of its team, and then draws lots.
    """
    sides, distances = _open_sides(terrain), _distances(terrain, target)
    taken = {*cells, *others}
    chosen = list(cells)
    width, count = terrain.width, len(cells)
    sum_x, sum_y = sum(cell % width for cell in cells), sum(cell // width for cell in cells)

    def straying(place: int) -> tuple[int, float]:
        return (count * (place % width) - sum_x) ** 2 + (count * (place // width) - sum_y) ** 2, lots.random()

    for index in sorted(range(len(cells)), key=lambda index: distances[cells[index]]):
        if steps := _best_steps(cells[index], sides, distances, taken):
            chosen[index] = min(steps, key=straying)
            taken.remove(cells[index])
            taken.add(chosen[index])
    return chosen


def _best_steps(cell: int, sides: Sequence[Sequence[int]], distances: Sequence[int], taken: set[int]) -> list[int]:
    """The first steps of the best walks: those that end nearest the target, and then the shortest."""
    best, steps = (distances[cell], 0), []
    for step in sides[cell]:
        front = set() if step in taken else {step}
        for length in range(1, REACH + 1):
            if not front:
                break
            walk = (min(map(distances.__getitem__, front)), length)
            if walk < best:
                best, steps = walk, [step]
            elif walk == best:
                steps.append(step)
            if length < REACH:
                front = {side for place in front for side in sides[place]} - taken
    return steps


@lru_cache(maxsize=64)
def _open_sides(terrain: Terrain) -> list[tuple[int, ...]]:
    grid = terrain.grid()
    return [tuple(grid.steps(place)) for place in range(len(terrain.tiles))]


@lru_cache(maxsize=256)
def _distances(terrain: Terrain, target: int) -> list[int]:
    """Each tile's steps from the target. One in a wall stands for the open tiles nearest to it."""
    grid, sides = terrain.grid(), _open_sides(terrain)
    front = [target]
    if grid.tiles[target] == WALL:
        away = {place: grid.distance(place, target) for place, tile in enumerate(grid.tiles) if tile != WALL}
        least = min(away.values())
        front = [place for place in away if away[place] == least]
    unreached = len(sides)
    distances = [unreached] * unreached
    for place in front:
        distances[place] = 0
    for place in front:
        for side in sides[place]:
            if distances[side] == unreached:
                distances[side] = distances[place] + 1
                front.append(side)
    return distances
