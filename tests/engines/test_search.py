from random import Random

import pytest

from playhall.engines.player import EVALUATIONS
from playhall.engines.search import WIN, Search
from tests.games.playing import loaded


def minimax(game, evaluation, state, depth):
    if outcome := game.outcome(state):
        return sum(WIN if seat == state.turn else -WIN for seat in outcome.winners)
    moves, scores = game.legal(state, state.turn), []
    if depth <= 0:
        captures = [move for move in moves if captures_something(game, state, move)]
        scores = [evaluation.score(state)] if captures != moves else []
        moves = captures
    return max(scores + [-minimax(game, evaluation, game.play(state, state.turn, move), depth - 1) for move in moves])


def captures_something(game, state, move):
    return game.view(game.play(state, state.turn, move), None)["last"]["captured"]


@pytest.mark.parametrize("id", ["oware", "checkers"])
def test_pruning_never_changes_the_worth_of_the_chosen_move(id):
    game, rng = loaded(id), Random(3)
    evaluation, state = EVALUATIONS[id](game), game.start()
    for _ in range(10):
        seat = state.turn
        bonuses = {move: rng.randint(0, 20) for move in game.legal(state, seat)}
        worth = {move: bonuses[move] - minimax(game, evaluation, game.play(state, seat, move), 2) for move in bonuses}
        assert worth[Search(game, evaluation, lambda: False).best(state, seat, bonuses, 3).move] == max(worth.values())
        state = game.play(state, seat, rng.choice(list(bonuses)))


def test_the_table_and_the_ordering_leave_scores_exact_and_save_work():
    game = loaded("oware")
    evaluation, state = EVALUATIONS["oware"](game), game.start(position="1-0-2-0-1-3-2-1-0-0-4-1-17-16-S")
    search = Search(game, evaluation, lambda: False)
    verdict = search.best(state, 0, dict.fromkeys(state.moves, 0), 6)
    assert verdict.score == minimax(game, evaluation, state, 6)
    first = search.nodes
    assert search.best(state, 0, {verdict.move: 0}, 6) == verdict
    assert search.nodes - first < first / 10
