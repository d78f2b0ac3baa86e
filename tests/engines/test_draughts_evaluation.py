"""The trained evaluation of draughts, and the fit that trains it."""

from random import Random

import pytest

pytest.importorskip("numba")

import numpy as np

from playhall.engines.compiled.draughts.board import DraughtsBoard
from playhall.engines.compiled.draughts.evaluation import evaluate
from playhall.games import load
from scripts.training.draughts import PLANS, targets
from scripts.training.draughts_fit import STEEPNESS, Fit, chances


def random_states(game, count):
    random, state = Random(1), game.start()
    for _ in range(count):
        state = game.play(state, state.turn, random.choice(game.legal(state, state.turn)))
        state = game.start() if state.outcome else state
        yield state


def judge(game, board):
    return lambda position: evaluate(board.record, board.load(game.start(position=position)))


@pytest.mark.parametrize("game_id", PLANS)
def test_both_colours_are_judged_alike(game_id):
    game = load(game_id)
    score = judge(game, DraughtsBoard(game))
    states = list(random_states(game, 300))
    scores = [score(game.position(state)) for state in states]
    assert scores == [score(game.swapped_position(state)) for state in states]
    assert any(state.kings for state in states)
    assert len(set(scores)) > 100


def test_a_lone_flying_king_holds_three_pieces_but_not_five():
    game = load("draughts")
    score = judge(game, DraughtsBoard(game))
    assert score("W:WK50,36,45:BK5") < 60
    assert score("W:WK50,K49,K48,36,45:BK5") > 200


def test_short_kings_that_lead_close_in():
    game = load("checkers")
    score = judge(game, DraughtsBoard(game))
    assert score("W:WK14,K15,K16:BK1,K5") > score("W:WK30,K31,K32:BK1,K5") > 0


def test_a_target_blends_later_scores_with_the_result_of_its_own_game():
    scores, games, results = np.array([0.5, 0.25, 0.5]), np.array([0, 0, 1]), np.array([1, -1, 0])
    assert list(targets(scores, games, results, 1)) == [1, 0, 0.5]
    assert list(targets(scores, games, results, 0.5)) == [0.6875, 0.125, 0.5]


def test_the_fit_learns_what_a_square_is_worth():
    game = load("checkers")
    board = DraughtsBoard(game)
    states = [state for state in random_states(game, 6000) if state.turn == 0 and not state.kings]
    positions = np.array([board.record["positions"][board.load(state)].copy() for state in states])
    holds = positions["own"] & game.rules.board.bit[14] != 0
    lead = np.array([state.pieces[0].bit_count() - state.pieces[1].bit_count() for state in states])
    taught = len(states) * 3 // 4
    fit = Fit(game.rules, board.record, freedom=5)
    fit.improve(positions[:taught], chances(STEEPNESS * (lead + holds)[:taught]), steps=20)
    board.record["weights"] = fit.weights()
    extra = np.array([evaluate(board.record, board.load(state)) for state in states[taught:]]) - 100 * lead[taught:]
    assert 50 < extra[holds[taught:]].mean() < 100  # So few positions teach only a part of the whole man.
    assert extra[~holds[taught:]].mean() == pytest.approx(0, abs=10)
