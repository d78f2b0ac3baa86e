"""The compiled draughts board against `playhall.games`."""

from functools import cache
from random import Random

import pytest

pytest.importorskip("numba")

import numpy as np

from playhall.engines.compiled.board import MOST_MOVES, UNKNOWN, WIN, generate, key, outcome, play
from playhall.engines.compiled.draughts.board import DraughtsBoard
from playhall.engines.compiled.jit import compiled
from playhall.games.draughts import fen
from playhall.games.draughts.board import bits
from tests.games.playing import after, loaded
from tests.games.test_perft import COUNTS

KINDS = ("checkers", "checkers-casual", "draughts", "russian", "brazilian", "italian")
MOVES = np.zeros((16, MOST_MOVES), np.int64)


@compiled
def leaves(board, at, moves, depth):
    count = generate(board, at, moves[depth])
    if depth == 1:
        return count
    total = 0
    for index in range(count):
        play(board, at, moves[depth, index])
        total += leaves(board, at + 1, moves, depth - 1)
    return total


@compiled
def step(board, at, move):
    play(board, at, move)
    return outcome(board, at + 1), key(board, at + 1)


@cache
def board_of(id, copy=0):
    return DraughtsBoard(loaded(id))


def listed(board, at):
    return sorted(MOVES[1, : leaves(board.record, at, MOVES, 1)].tolist())


def scattered(game, rng, sizes, kings_share):
    rules = game.rules
    squares = rng.sample(list(bits(rules.board.all)), sum(sizes))
    pieces = sum(squares[: sizes[0]]), sum(squares[sizes[0] :])
    kings = sum(square for square in squares if rng.random() < kings_share)
    kings |= pieces[0] & rules.crowning_row(0) | pieces[1] & rules.crowning_row(1)
    return game.start(position=fen.write(rules, pieces, kings, rng.randrange(2)))


def play_alike(game, state, choose):
    """Plays both boards to the end, comparing everything at each ply, and returns why the match ended."""
    board, reloaded = board_of(game.id), board_of(game.id, copy=1)
    at = board.load(state)
    board.record["root"] = len(board.record["positions"])
    while not state.outcome:
        assert listed(board, at) == sorted(board.code(state, move.text) for move in state.moves), game.position(state)
        move = choose(state).text
        result, _ = step(board.record, at, board.code(state, move))
        state, at = game.play(state, state.turn, move), at + 1
        assert result == (UNKNOWN if not state.outcome else -WIN if state.outcome.winners else 0)
        last = reloaded.load(state)
        assert board.record["positions"][at].item() == reloaded.record["positions"][last].item()
        if not state.history:
            board.record["positions"][0], at = board.record["positions"][at], 0
    return state.outcome.reason


@pytest.mark.parametrize(("id", "position", "counts"), [row for row in COUNTS if row[0] in KINDS])
def test_perft(id, position, counts):
    board = board_of(id)
    at = board.load(loaded(id).start(position=position))
    assert [leaves(board.record, at, MOVES, depth + 1) for depth in range(len(counts))] == counts


@pytest.mark.parametrize("id", KINDS)
def test_random_matches_go_as_the_game_has_them(id):
    game, rng = loaded(id), Random(1)
    for _ in range(5):
        play_alike(game, game.start(), lambda state: rng.choice(state.moves))


@pytest.mark.parametrize("id", KINDS)
def test_crowded_positions_have_the_games_captures(id):
    game, board, rng = loaded(id), board_of(id), Random(2)
    for _ in range(400):
        state = scattered(game, rng, [rng.randint(1, game.rules.men) for _ in range(2)], rng.random())
        expected = sorted(board.code(state, move.text) for move in state.moves)
        assert listed(board, board.load(state)) == expected, game.position(state)


def test_captures_beyond_the_room_for_them_are_left_out():
    game, board = loaded("draughts"), board_of("draughts")
    state = game.start(position="W:WK1,K3,K4,K25,K35,K44,K45,K48:BK8,K9,K11,K12,K14,K20,K21,K22,K28,K30,K33,K39,K40")
    found = set(listed(board, board.load(state)))
    assert len(found) == MOST_MOVES
    assert found < {board.code(state, move.text) for move in state.moves}


def test_blocking_the_last_piece_wins_as_the_count_runs_out():
    game = loaded("checkers")
    state = game.start(position="W:WK27:B28")._replace(history=((0, 0),) * (game.rules.draws.quiet_plies - 1))
    assert play_alike(game, state, lambda state: next(m for m in state.moves if m.text == "27-32")) == "no_moves"


@pytest.mark.parametrize("id", KINDS)
def test_endings_are_drawn_when_the_game_draws_them(id):
    game, rng = loaded(id), Random(3)

    def careful(state):
        """Mostly gives nothing away, so that the counts run out."""
        for move in rng.sample(state.moves, len(state.moves)):
            if rng.random() < 0.02 or not game.replay(state, state.turn, move.text).routes:
                break
        return move

    sizes = [(1, 1), (2, 1), (1, 3), (3, 1), (4, 1), (2, 2), (3, 2), (3, 3), (4, 4)]
    reasons = {play_alike(game, scattered(game, rng, size, share), careful) for size in sizes for share in (0.6, 1)}
    assert reasons >= {"no_progress", *(countdown.reason for countdown in game.rules.draws.countdowns[:1])}


@pytest.mark.parametrize(("id", "rounds"), [("checkers", 2), ("italian", 3)])
def test_the_past_repeats_by_the_games_count(id, rounds):
    game, board = loaded(id), board_of(id)
    *moves, last = ["32-28", "1-5", "28-32", "5-1"] * rounds
    for played, expected in ((moves[:-4], UNKNOWN), (moves, 0)):
        state = after(game, "W:WK32:BK1", played)
        assert step(board.record, board.load(state), board.code(state, last))[0] == expected


def test_coming_back_within_the_search_is_a_draw_with_the_same_key():
    game, board = loaded("checkers"), board_of("checkers")
    state, seen = game.start(position="W:WK32:BK1"), []
    at = board.load(state)
    for ply, move in enumerate(["32-28", "1-5", "28-32", "5-1", "32-28"]):
        seen.append(step(board.record, at + ply, board.code(state, move)))
        state = game.play(state, state.turn, move)
    results, keys = zip(*seen, strict=True)
    assert results == (UNKNOWN, UNKNOWN, UNKNOWN, 0, 0)
    assert len(set(keys)) == 4
    assert keys[0] == keys[4]
