import pytest

from playhall.games.swarm.drawing import grid_of
from playhall.games.swarm.rules import Ending, can_begin, choose_target, dies, ending


def middle_dies(position):
    return dies(grid_of(position.split("/")), 4)


def test_two_neighbours_from_different_enemy_teams_do_not_kill():
    assert not middle_dies(".2./.1./.3.")
    assert not middle_dies("234/.1./...")
    assert middle_dies("232/.1./...")


def test_diagonal_neighbours_kill():
    assert middle_dies("2../.1./..2")
    assert middle_dies("..2/.1./2..")


def test_friends_and_walls_neither_kill_nor_protect():
    assert not middle_dies("11#/21#/11#")
    assert middle_dies("112/11#/112")


def test_the_board_does_not_wrap_round():
    grid = grid_of(["...2", "1..2", "...2"])
    assert not dies(grid, 4)
    assert grid.steps(4) == [0, 5, 8]


def test_one_cell_each_ends_the_game():
    assert ending({1: 1, 2: 1, 3: 1}, 0) == Ending(None, "no_pairs")
    assert ending({1: 2, 2: 1}, 0) is None


def test_a_lone_first_team_does_not_win():
    assert not can_begin({1: 5})
    assert not can_begin({1: 5, 2: 1})
    assert can_begin({1: 2, 2: 0, 3: 2})


@pytest.mark.parametrize(
    ("counts", "quiet", "expected"),
    [
        ({1: 0, 2: 1}, 0, Ending(2, "last_team")),
        ({1: 0, 2: 0}, 0, Ending(None, "no_pairs")),
        ({1: 3, 2: 4}, 299, None),
        ({1: 3, 2: 4}, 300, Ending(2, "round_limit")),
        ({1: 4, 2: 4, 3: 1}, 300, Ending(None, "round_limit")),
    ],
)
def test_endings(counts, quiet, expected):
    assert ending(counts, quiet) == expected


def test_the_leader_picks_the_enemy_nearest_to_itself():
    grid = grid_of(["2...11#3"])
    assert choose_target(grid, 4) == choose_target(grid, 4, [0, 4, 5, 7]) == 7
    assert choose_target(grid_of(["11#."]), 0) is None
