from itertools import count
from random import Random

import pytest

from playhall.engines import LEVELS, choose_move
from tests.games.nim import Nim


def choose(game, state, level, seed, looks=10**6):
    clock = count().__next__
    return choose_move(game, state, state[1], level, budget_ms=looks * 1000, rng=Random(seed), clock=clock)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_win_in_one(level):
    assert {choose(Nim(), (2, 0, 2), level, seed) for seed in range(10)} == {"2"}


def test_higher_levels_find_the_winning_move_more_often():
    # Whoever leaves a multiple of three wins.
    right = [
        sum(choose(Nim(), (sticks, 0, 2), level, sticks) == str(sticks % 3) for sticks in range(4, 18) if sticks % 3)
        for level in (1, 3, 5)
    ]
    assert right[0] < right[1] < right[2] == 10


def test_it_plays_for_its_own_seat_among_three():
    assert {choose(Nim(), (2, 2, 3), 3, seed) for seed in range(5)} == {"2"}


class Endless(Nim):
    def play(self, state, seat, move):
        return state[0], 1 - seat, 2


@pytest.mark.parametrize("looks", [0, 200])
def test_a_game_that_never_ends_gets_varied_moves_in_time(looks):
    assert {choose(Endless(), (9, 0, 2), 5, seed, looks) for seed in range(10)} == {"1", "2"}
