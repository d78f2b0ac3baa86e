from itertools import product
from random import Random

import pytest

from playhall.games.swarm.grid import WALL
from playhall.games.swarm.layout import lay_out
from tests.games.swarm.battles import swarm


def shape(rows):
    return [row.translate(str.maketrans("1234", "oooo")) for row in rows]


def test_two_seats_see_the_same_board_after_a_half_turn():
    position = swarm.position(swarm.start(seed=5, options={"walls": 20}))
    assert position[::-1].translate(str.maketrans("12", "21")) == position
    assert 80 <= position.count("#") <= 100


def test_four_seats_see_the_same_board_in_a_mirror():
    rows = shape(swarm.view(swarm.start(seed=5, seats=4, options={"walls": 20}), None)["rows"])
    assert rows == rows[::-1] == [row[::-1] for row in rows]


def test_each_of_three_seats_may_draw_any_corner():
    leaders = [[team[0].place for team in swarm.start(seed=seed, seats=3).teams] for seed in range(30)]
    assert [len(set(places)) for places in zip(*leaders, strict=True)] == [4, 4, 4]


@pytest.mark.parametrize(("seats", "size", "cells"), list(product((2, 4), (14, 40), (4, 24))))
def test_the_extreme_options_start_with_every_cell_alive_and_every_tile_in_reach(seats, size, cells):
    state = swarm.start(seed=1, seats=seats, options={"size": size, "cells": cells, "walls": 30})
    assert [len(team) for team in state.teams] == [cells] * seats
    grid, reached = state.terrain.grid(), [state.teams[0][0].place]
    for place in reached:
        reached += set(grid.steps(place)).difference(reached)
    assert len(reached) == sum(tile != WALL for tile in grid.tiles) < size * size


def test_teams_that_do_not_fit_are_refused():
    with pytest.raises(ValueError, match="2 teams of 11 cells do not fit on a 5x5 board"):
        lay_out(5, 5, 2, 11, 0, Random(0))
