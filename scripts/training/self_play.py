"""An engine's games against itself."""

from typing import Any, NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from playhall.engines.compiled.board import (
    LONGEST_PAST,
    UNKNOWN,
    Record,
    generate,
    outcome,
    outcome_without_moves,
    play,
)
from playhall.engines.compiled.engine import Engine
from playhall.engines.compiled.memory import DEEPEST
from playhall.engines.compiled.search import deepen
from playhall.engines.line import DECIDED


class Games(NamedTuple):
    """One row for each position after a game's random opening. Scores and results are for the side to move."""

    positions: NDArray[Any]
    scores: NDArray[np.int16]
    games: NDArray[np.int32]
    results: NDArray[np.int8]
    """1, 0 or -1."""


def self_play(
    engine: Engine, games: int, nodes: int, seed: int, random_plies: tuple[int, int] = (4, 12), resign_at: int = DECIDED
) -> Games:
    """Each game opens with a number of random plies in this range, and ends once a score passes `resign_at`."""
    board = engine.board
    board.open_table()
    engine.forget()
    engine.memory["node_limit"] = nodes
    start, rng = board.load(engine.game.start()), np.random.default_rng(seed)
    stack, scores, played = board.record["positions"], np.zeros(LONGEST_PAST, np.int16), []
    for game in range(games):
        opening = rng.integers(1 << 30, size=rng.integers(*random_plies, endpoint=True))
        end, result = _play_game(board.record, engine.memory, start, opening, scores, resign_at)
        rows = np.arange(start + len(opening), end)
        results = np.where((end - rows) % 2, -result, result).astype(np.int8)
        played.append((stack[rows], scores[rows], np.full(len(rows), game, np.int32), results))
    return Games(*map(np.concatenate, zip(*played, strict=True)))


@njit()
def _play_game(
    board: Record, memory: Record, start: int, opening: NDArray[np.int64], scores: NDArray[np.int16], resign_at: int
) -> tuple[int, int]:
    """Where in the stack the game ended, and the result for the side to move there."""
    moves = memory.moves[0]
    for at in range(start, LONGEST_PAST):
        board.root = at
        score, count = outcome(board, at), generate(board, at, moves)
        if score != UNKNOWN or count == 0:
            return at, np.sign(outcome_without_moves(board, at) if score == UNKNOWN else score)
        if at - start < len(opening):
            play(board, at, moves[opening[at - start] % count])
            continue
        deepen(board, memory, count, DEEPEST if count > 1 else 2)
        scores[at] = score = memory.by_depth[memory.reached].score
        if abs(score) > resign_at:
            return at + 1, -np.sign(score)
        play(board, at, moves[0])
    return LONGEST_PAST, 0
