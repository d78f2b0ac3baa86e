"""The board as text: rows of `.` (empty), `#` (a wall) and teams' numbers, which position text joins with `/`."""

from __future__ import annotations

from array import array
from collections.abc import Sequence

from playhall.games.quoting import quoted
from playhall.games.swarm.grid import EMPTY, WALL, Grid
from playhall.games.swarm.state import Cell, Teams, Terrain

LONGEST_SIDE = 40
LARGEST_TEAM = 50

_SIGNS = bytes.maketrans(bytes([255, 0, 1, 2, 3, 4]), b"#.1234")


def rows_of(terrain: Terrain, teams: Teams) -> list[str]:
    text = array("b", terrain.grid(teams).tiles).tobytes().translate(_SIGNS).decode()
    return [text[start : start + terrain.width] for start in range(0, len(text), terrain.width)]


def grid_of(rows: Sequence[str]) -> Grid:
    tiles = (WALL if sign == "#" else EMPTY if sign == "." else int(sign) for row in rows for sign in row)
    return Grid(len(rows[0]), len(rows), array("b", tiles))


def terrain_of(grid: Grid) -> Terrain:
    return Terrain(grid.width, grid.height, array("b", (min(tile, EMPTY) for tile in grid.tiles)).tobytes())


def numbered(teams: Sequence[Sequence[int]]) -> Teams:
    return tuple(tuple(Cell(id, place) for id, place in enumerate(team)) for team in teams)


def read_position(text: str, seats: int) -> tuple[Terrain, Teams]:
    """A team's cells come in reading order. Raises `ValueError`."""
    lines = text.removeprefix("\ufeff").replace("/", "\n").splitlines()
    rows = [row for line in lines if (row := "".join(line.split()))]
    if strange := sorted(set("".join(rows)) - set(".#" + "1234"[:seats])):
        raise ValueError(f"A tile is '.', '#' or a team from 1 to {seats}, not {quoted(strange[0])}.")
    if len({len(row) for row in rows}) != 1:
        raise ValueError("A position is rows of the same length, with '/' between them.")
    if max(len(rows), len(rows[0])) > LONGEST_SIDE:
        raise ValueError(f"A board is at most {LONGEST_SIDE} tiles each way.")
    grid = grid_of(rows)
    teams = [[place for place, tile in enumerate(grid.tiles) if tile == seat + 1] for seat in range(seats)]
    if max(map(len, teams)) > LARGEST_TEAM:
        raise ValueError(f"A team has at most {LARGEST_TEAM} cells.")
    return terrain_of(grid), numbered(teams)


def with_rulers(rows: Sequence[str]) -> list[str]:
    """The rows, spaced out to look square, with the numbers that a target is given in."""
    ruler = "".join(f"{x:<4}" for x in range(0, len(rows[0]), 2))
    return [f"   {ruler}".rstrip(), *(f"{y:>2} {' '.join(row)}" for y, row in enumerate(rows))]
