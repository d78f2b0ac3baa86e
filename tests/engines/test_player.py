from itertools import count
from random import Random

import pytest

from bench.computer.beginner import random_play
from playhall.engines import LEVELS, can_play, choose_move
from playhall.engines.search import NODES_A_LOOK
from tests.games.nim import Nim, SpokenNim
from tests.games.playing import BOARD_GAMES, loaded, mover


def choose(game, state, level, rng, nodes=10**9):
    """Time is counted in looks at the clock, one for so many positions searched, so every machine plays alike."""
    clock = count().__next__
    return choose_move(
        game, state, mover(game, state), level, budget_ms=nodes / NODES_A_LOOK * 1000, rng=rng, clock=clock
    )


def play_out(game, levels, seed, position=None):
    state, rng = game.start(position=position), Random(seed)
    while game.outcome(state) is None:
        seat = mover(game, state)
        state = game.play(state, seat, choose(game, state, levels[seat], rng))
    return game.outcome(state)


def test_the_computer_plays_games_that_list_their_moves_and_have_no_secrets():
    secret = Nim()
    secret.has_secrets = True
    assert all(can_play(game) for game in [*map(loaded, BOARD_GAMES), Nim()])
    assert not can_play(secret)
    assert not can_play(SpokenNim())


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("id", "position", "win"),
    [
        ("oware", "1-1-1-1-0-1-1-0-0-0-0-5-23-14-S", "F"),
        ("checkers", "W:W20,K27:B28", "27-32"),
        ("checkers-casual", "B:W19:B1,2,15", "15x24"),
    ],
)
def test_every_level_takes_a_win_in_one(id, position, win, level):
    game = loaded(id)
    assert {choose(game, game.start(position=position), level, Random(seed)) for seed in range(10)} == {win}


@pytest.mark.parametrize("level", [4, 5])
def test_the_stronger_levels_give_one_man_to_take_two(level):
    game = loaded("checkers")
    state = game.start(position="W:W19,20,23,26,27:B1,4,5,11,12")
    assert {choose(game, state, level, Random(seed), nodes=3000) for seed in range(3)} == {"19-16"}


@pytest.mark.parametrize("id", ["oware", "checkers", "checkers-casual", "russian", "brazilian", "italian"])
def test_level_3_beats_level_1(id):
    for seed, levels in enumerate([(3, 1), (1, 3), (3, 1)]):
        assert play_out(loaded(id), levels, seed).winners == (levels.index(3),)


def test_level_2_beats_level_1_at_draughts():
    assert play_out(loaded("draughts"), (2, 1), 0).winners == (0,)
    assert play_out(loaded("draughts"), (1, 2), 1).winners == (1,)


@pytest.mark.parametrize("id", BOARD_GAMES)
def test_random_play_wins_about_a_third_of_its_games_against_level_1(id):
    assert 20 <= random_play(loaded(id), 100, Random(0)).points.count(1) <= 44


def test_two_kings_drive_one_out_of_the_double_corner():
    assert play_out(loaded("checkers"), (4, 4), 0, "B:WK32:BK1,K2").winners == (0,)


@pytest.mark.parametrize("level", [1, 3])
def test_the_opening_varies_with_the_generator_alone(level):
    game = loaded("checkers")
    first, again = ([choose(game, game.start(), level, Random(seed)) for seed in range(10)] for _ in range(2))
    assert first == again
    assert len(set(first)) > 2


@pytest.mark.parametrize("id", BOARD_GAMES)
@pytest.mark.parametrize("seconds", [0, 20])
def test_level_5_thinks_until_its_deadline_and_no_longer(id, seconds):
    game, clock = loaded(id), count().__next__
    move = choose_move(game, game.start(), 0, 5, budget_ms=seconds * 1000, rng=Random(0), clock=clock)
    assert move in game.legal(game.start(), 0)
    assert seconds < clock() <= seconds + 2


def test_an_only_move_is_played_without_a_search():
    game, clock = loaded("checkers"), count().__next__
    state = game.start(position="B:W26,27:B1,22")
    assert choose_move(game, state, 0, 5, budget_ms=10**6, rng=Random(0), clock=clock) == "22x31"
    assert clock() == 1


@pytest.mark.parametrize(("seat", "level", "cause"), [(0, 7, "from 1 to 5"), (1, 3, "no listed move")])
def test_a_bad_request_is_refused(seat, level, cause):
    game = loaded("oware")
    with pytest.raises(ValueError, match=cause):
        choose_move(game, game.start(), seat, level, budget_ms=10, rng=Random(0))


@pytest.mark.parametrize("id", ["oware", "checkers"])
def test_level_5_does_not_keep_to_one_line(id):
    game, lines = loaded(id), set()
    for rng in map(Random, range(4)):
        state = game.start()
        for _ in range(6):
            state = game.play(state, state.turn, choose(game, state, 5, rng, nodes=500))
        lines.add(game.position(state))
    assert len(lines) > 1
