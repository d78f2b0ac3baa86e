"""The compiled Oware board against `playhall.games`."""

from random import Random

import pytest

pytest.importorskip("numba")

import numpy as np

from playhall.engines.compiled.board import (
    UNKNOWN,
    WIN,
    generate,
    generate_captures,
    outcome,
    outcome_without_moves,
    play,
)
from playhall.engines.compiled.jit import compiled
from playhall.engines.compiled.oware.board import OwareBoard
from tests.games.playing import loaded
from tests.games.test_perft import COUNTS

MOVES = np.zeros((16, 8), np.int64)


@compiled
def leaves(board, at, moves, depth):
    count = generate(board, at, moves[depth]) if outcome(board, at) == UNKNOWN else 0
    if depth == 1:
        return count
    total = 0
    for index in range(count):
        play(board, at, moves[depth, index])
        total += leaves(board, at + 1, moves, depth - 1)
    return total


@compiled
def step(board, at, move, moves):
    """Plays the move, and gives the result and the numbers of moves and captures that follow."""
    play(board, at, move)
    score, count = outcome(board, at + 1), generate(board, at + 1, moves[0])
    if score == UNKNOWN and count == 0:
        score = outcome_without_moves(board, at + 1)
    return score, count, generate_captures(board, at + 1, moves[1])


def test_perft():
    game = loaded("oware")
    board = OwareBoard(game)
    [counts] = [counts for id, _, counts in COUNTS if id == "oware"]
    at = board.load(game.start())
    assert [leaves(board.record, at, MOVES, depth + 1) for depth in range(len(counts))] == counts


@pytest.mark.parametrize(
    ("id", "endings"), [("oware", {"majority", "no_seeds", "repetition"}), ("oware-simple", {"majority", "no_seeds"})]
)
def test_random_matches_go_as_the_rules_say(id, endings):
    game, rng, seen = loaded(id), Random(1), set()
    board = OwareBoard(game)
    for _ in range(60):
        state = game.start()
        while state.outcome is None:
            move = rng.choice(state.moves)
            at = board.load(state)
            score, count, captures = step(board.record, at, board.code(state, move), MOVES)
            played = board.record["positions"][at + 1].item()
            state = game.play(state, state.turn, move)
            assert played == board.record["positions"][board.load(state)].item()
            if state.outcome is None:
                codes = {board.code(state, move): game.play(state, state.turn, move).stores for move in state.moves}
                assert score == UNKNOWN
                assert sorted(MOVES[0, :count]) == sorted(codes)
                assert sorted(MOVES[1, :captures]) == sorted(code for code in codes if codes[code] != state.stores)
        assert score == {(): 0, (state.turn,): WIN, (1 - state.turn,): -WIN}[state.outcome.winners]
        seen.add(state.outcome.reason)
    assert seen >= endings


@pytest.mark.parametrize(("id", "taken"), [("oware", 0), ("oware-simple", 5)])
def test_a_capture_of_the_whole_row(id, taken):
    game = loaded(id)
    board, state = OwareBoard(game), game.start(position="1-0-0-0-0-2-1-2-0-0-0-0-21-21-S")
    leaves(board.record, board.load(state), MOVES, 1)
    assert board.code(state, "F") in MOVES[1, :2]
    step(board.record, 0, board.code(state, "F"), MOVES)
    assert board.record["positions"][1]["lead"] == -taken


@pytest.mark.parametrize("id", ["oware", "oware-simple"])
def test_no_position_can_overflow_a_unit_of_the_network(id):
    record = OwareBoard(loaded(id)).record
    largest = abs(record["by_pit"].astype(int)).max(axis=1).sum(axis=0) + abs(record["by_seeds"]).max(axis=0)
    assert largest.max() < 2**15
