"""A tactic, which steers one cell, made into the order that a seat gives its whole team."""

from __future__ import annotations

from array import array
from random import Random

from playhall.games.interface import View
from playhall.games.swarm.drawing import grid_of
from playhall.games.swarm.grid import EMPTY, Grid
from playhall.games.swarm.orders import DIRECTIONS
from playhall.games.swarm.rules import choose_target
from playhall.games.swarm.tactics import Tactic


def order_by(tactic: Tactic, view: View, seat: int, rng: Random) -> str:
    """The order in which the leader picks a target and every cell follows the tactic."""
    grid, teams = read_view(view)
    return steps_text(grid, teams[seat], planned(tactic, grid, teams, seat, view["quiet"], rng))


def read_view(view: View) -> tuple[Grid, list[list[int]]]:
    grid = grid_of(view["rows"])
    return grid, [[grid.place(x, y) for x, y, _ in team] for team in view["cells"]]


def leaders_target(grid: Grid, teams: list[list[int]], seat: int) -> int:
    target = choose_target(grid, teams[seat][0], (cell for team in teams for cell in team))
    return teams[seat][0] if target is None else target


def planned(tactic: Tactic, grid: Grid, teams: list[list[int]], seat: int, quiet: int, rng: Random) -> list[int]:
    """Where each cell goes. Those in front choose first, and the others see where they went."""
    tiles, target = array("b", grid.tiles), leaders_target(grid, teams, seat)
    board, plan = Grid(grid.width, grid.height, tiles), {}
    for cell in sorted(teams[seat], key=lambda cell: grid.distance(cell, target)):
        plan[cell] = tactic(board, cell, target, quiet, rng)
        tiles[cell] = EMPTY
        tiles[plan[cell]] = seat + 1
    return [plan[cell] for cell in teams[seat]]


def steps_text(grid: Grid, cells: list[int], plan: list[int]) -> str:
    letters = {grid.place(*step): letter for letter, step in DIRECTIONS.items()}
    return "STEPS " + "".join(letters[place - cell] for cell, place in zip(cells, plan, strict=True))
