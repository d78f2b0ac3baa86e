"""Where the teams start and where the walls stand.

Stored matches are laid out again from their seeds, so what this gives for up to four teams must never change. It
draws only on `Random.random`, the one method whose results Python keeps the same in every version.
"""

from __future__ import annotations

import math
from array import array
from random import Random
from typing import NamedTuple

from playhall.games.swarm.grid import EMPTY, WALL, Grid

MOST_WALLS = 0.4
_TRIES = 200


class Layout(NamedTuple):
    """A board with walls and cells on it. `teams[0]` holds the places of team 1's cells, its leader first."""

    grid: Grid
    teams: list[list[int]]


def lay_out(width: int, height: int, teams: int, cells: int, walls: float, rng: Random) -> Layout:
    """A start for `teams` teams of `cells` cells, with about the share `walls` of the tiles walled.

    Two teams see the same board after a half turn. Three or four take corners, drawn by lot, of a board that is
    mirrored both ways. More stand in a ring. Every open tile can be reached. Raises `ValueError` if they do not fit.
    """
    if not 0 <= walls <= MOST_WALLS:
        raise ValueError(f"Walls may cover up to {MOST_WALLS:.0%} of the board.")
    tiles = array("b", bytes(width * height))
    grid = Grid(width, height, tiles)
    homes = _ring(grid, teams, cells) if teams > 4 else _symmetric_homes(grid, teams, cells)
    if any(len(home) < cells for home in homes):
        raise ValueError(f"{teams} teams of {cells} cells do not fit on a {width}x{height} board.")
    if walls:
        for place in _walls(grid, teams, {place for home in homes for place in home}, walls, rng):
            tiles[place] = WALL
    homes = sorted(homes, key=lambda _: rng.random())[:teams] if teams > 2 else homes[:teams]
    for team, home in enumerate(homes, 1):
        for place in home:
            tiles[place] = team
    return Layout(grid, homes)


def _images(grid: Grid, teams: int, place: int) -> tuple[int, ...]:
    """The place as each home sees it."""
    x, y = grid.xy(place)
    far_x, far_y = grid.width - 1 - x, grid.height - 1 - y
    if teams <= 2:
        return place, grid.place(far_x, far_y)
    return place, grid.place(far_x, far_y), grid.place(far_x, y), grid.place(x, far_y)


def _symmetric_homes(grid: Grid, teams: int, cells: int) -> list[list[int]]:
    # The middle is left free, so that no two teams touch at the start.
    columns = (grid.width - 1) // 2
    rows = grid.height if teams <= 2 else (grid.height - 1) // 2
    centre = (grid.width // 8, grid.height // 2 if teams <= 2 else grid.height // 8)
    region = [grid.place(x, y) for y in range(rows) for x in range(columns)]
    images = [_images(grid, teams, place) for place in _nearest(grid, region, *centre)[:cells]]
    return [[each[home] for each in images] for home in range(2 if teams <= 2 else 4)]


def _ring(grid: Grid, teams: int, cells: int) -> list[list[int]]:
    free = set(range(len(grid.tiles)))
    homes = []
    for team in range(teams):
        angle = math.tau * team / teams
        x, y = (grid.width - 1) * (0.5 + 0.4 * math.cos(angle)), (grid.height - 1) * (0.5 + 0.4 * math.sin(angle))
        homes.append(_nearest(grid, list(free), round(x), round(y))[:cells])
        free.difference_update(homes[-1])
    return homes


def _nearest(grid: Grid, places: list[int], x: int, y: int) -> list[int]:
    return sorted(places, key=lambda place: ((place % grid.width - x) ** 2 + (place // grid.width - y) ** 2, place))


def _walls(grid: Grid, teams: int, homes: set[int], share: float, rng: Random) -> set[int]:
    everywhere = range(len(grid.tiles))
    candidates = [place for place in everywhere if place not in homes]
    wanted = share * len(everywhere)
    for _ in range(_TRIES):
        walls: set[int] = set()
        for place in sorted(candidates, key=lambda _: rng.random()):
            if len(walls) >= wanted:
                break
            walls.update(image for image in _images(grid, teams, place) if image not in homes)
        reached = _reachable(grid, min(homes), walls)
        if homes <= reached:
            return {place for place in everywhere if place not in reached}
        wanted *= 0.98
    return set()


def _reachable(grid: Grid, start: int, walls: set[int]) -> set[int]:
    reached, pending = {start}, [start]
    while pending:
        for side in grid.sides(pending.pop()):
            if side not in reached and side not in walls and grid.tiles[side] == EMPTY:
                reached.add(side)
                pending.append(side)
    return reached
