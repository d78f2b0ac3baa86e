from array import array
from random import Random

import pytest

from playhall.games.swarm.drawing import grid_of
from playhall.games.swarm.grid import Grid
from playhall.games.swarm.tactics import PATIENCE, greedy, lookahead


def walk(tactic, grid, cell, target, steps):
    rng = Random(0)
    for _ in range(steps):
        step = tactic(grid, cell, target, 0, rng)
        assert step == cell or step in grid.steps(cell)
        grid.tiles[cell] = 0
        grid.tiles[cell := step] = 1
    return cell


@pytest.mark.parametrize("kind", [list, lambda tiles: memoryview(tiles), lambda tiles: array("h", tiles)])
def test_only_the_default_tactic_finds_its_way_round_a_wall(kind):
    def end(tactic):
        grid = Grid(7, 5, kind(grid_of([".......", ".###...", "..1#..2", ".###...", "......."]).tiles))
        return grid.xy(walk(tactic, grid, 16, 20, 12))

    assert end(greedy) == (2, 2)
    assert end(lookahead) in [(5, 1), (5, 3)]


def test_a_target_beyond_sight_is_reached():
    grid = grid_of(["1" + "." * 59, "." * 59 + "2"])
    assert walk(lookahead, grid, 0, 119, 58) == 58


def test_it_keeps_from_where_two_enemies_could_get_until_its_patience_ends():
    grid = grid_of(["....2", ".1..2"])
    assert lookahead(grid, 6, 9, PATIENCE - 1, Random(0)) == 6
    assert lookahead(grid, 6, 9, PATIENCE, Random(0)) == 7


def test_it_leaves_its_way_to_complete_a_kill():
    grid = grid_of(["12.......", ".........", "..1.....2"])
    assert grid.xy(lookahead(grid, 20, 26, 0, Random(0))) == (2, 1)
