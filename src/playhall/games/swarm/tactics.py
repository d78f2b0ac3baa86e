"""How a cell chooses its step. No stored match depends on these, so they may be tuned freely."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from random import Random

from playhall.games.swarm.grid import Grid
from playhall.games.swarm.paths import first_steps

Tactic = Callable[[Grid, int, int | None, int, Random], int]
"""Given the grid, the cell's place, its team's target, the rounds since the last death and a source of chance: the
place to step to, which is an empty tile beside the cell or else its own."""

PATIENCE = 15
"""After this many rounds with no death, cells stop guessing at the enemy's steps, and shun only certain death."""

_SIGHT = 16
_FAR_SIGHT = 30
_LOST_AFTER = 60
"""After this many they search farther for a way, shun nothing, and fidget, which breaks deadlocks."""
# Squared distances: that of a tile's farthest neighbour, and of the farthest tile from which one step leads to one.
_BESIDE = 2
_AFTER_A_STEP = 5
Spot = tuple[int, int]


def greedy(grid: Grid, cell: int, target: int | None, quiet: int, rng: Random) -> int:
    """Step to the tile nearest the target, whatever stands beyond it."""
    if target is None:
        return cell
    return min([cell, *grid.steps(cell)], key=lambda place: (grid.distance(place, target), rng.random()))


def lookahead(grid: Grid, cell: int, target: int | None, quiet: int, rng: Random, *, in_turns: bool = False) -> int:
    """Go round walls to a tile beside the target, avoid tiles that two enemies can get beside, and complete kills."""
    steps = grid.steps(cell)
    if not steps:
        return cell
    onward: list[int] = []
    if target is not None:
        sight = _SIGHT if quiet < _LOST_AFTER else _far_sight(grid)
        onward = first_steps(grid, cell, target, sight)
    friends, enemies = _company(grid, cell)
    reach = _AFTER_A_STEP if quiet < PATIENCE else _BESIDE
    caution = 6.0 if quiet < PATIENCE else 3.5 if quiet < _LOST_AFTER else 0.0
    if in_turns:
        # Where cells move one at a time, a victim dies before its friends can close in, so a kill is worth the risk.
        caution = min(caution, 2.0)
    rest = 0.2 if quiet < _LOST_AFTER else 0.0

    def worth(place: int) -> float:
        score = rng.random() * 0.1 + (1.0 if place in onward else rest if place == cell else 0.0)
        if enemies:
            spot = grid.xy(place)
            score += 3.0 * _kills(spot, friends, enemies) - caution * _danger(spot, enemies, reach)
        return score

    return max([cell, *steps], key=worth)


def _far_sight(grid: Grid) -> int:
    """The whole board, unless that is so large that a thousand cells could not afford to search it."""
    return max(grid.width, grid.height) if len(grid.tiles) <= (2 * _FAR_SIGHT + 1) ** 2 else _FAR_SIGHT


def _company(grid: Grid, cell: int) -> tuple[list[Spot], dict[Spot, int]]:
    """The friends, and the enemies with their teams, that are near enough to matter in the next step."""
    tiles, width = grid.tiles, grid.width
    team = tiles[cell]
    left, top, right, bottom = grid.box(cell, 3)
    friends, enemies = [], {}
    for y in range(top, bottom):
        for x, tile in enumerate(tiles[y * width + left : y * width + right], left):
            if tile > 0:
                if tile != team:
                    enemies[x, y] = tile
                elif y * width + x != cell:
                    friends.append((x, y))
    return friends, enemies


def _danger(spot: Spot, enemies: Mapping[Spot, int], reach: int) -> bool:
    x, y = spot
    teams = [team for (ex, ey), team in enemies.items() if (ex - x) ** 2 + (ey - y) ** 2 <= reach]
    return len(set(teams)) < len(teams)


def _kills(spot: Spot, friends: list[Spot], enemies: Mapping[Spot, int]) -> bool:
    x, y = spot
    beside = [(ex, ey) for ex, ey in enemies if (ex - x) ** 2 + (ey - y) ** 2 <= _BESIDE]
    return any((ex - fx) ** 2 + (ey - fy) ** 2 <= _BESIDE for ex, ey in beside for fx, fy in friends)


DEFAULT_TACTIC = "lookahead"
TACTICS: Mapping[str, Tactic] = {"lookahead": lookahead, "greedy": greedy}
TACTICS_IN_TURNS: Mapping[str, Tactic] = {**TACTICS, "lookahead": partial(lookahead, in_turns=True)}
"""The same tactics, for cells that move one at a time, as processes do."""
