"""Trains a draughts game's weights from nothing but the worth of the pieces: python -m scripts.training.draughts GAME

Each generation plays itself with the weights that were fitted to the games before it.
"""

import argparse
from typing import Any, NamedTuple

import numpy as np
from numba import njit

from playhall.engines.compiled.board import MOST_MOVES, generate_captures, is_threatened
from playhall.engines.compiled.draughts.evaluation import save, weights_file
from playhall.engines.compiled.engine import Engine
from playhall.engines.line import DECIDED
from playhall.games import load
from playhall.games.draughts import DraughtsGame
from scripts.training.draughts_fit import STEEPNESS, Fit, Floats, chances
from scripts.training.self_play import Games, self_play


class Generation(NamedTuple):
    games: int
    nodes: int
    """How many positions are searched for each move."""


_START = [Generation(1000, 100), Generation(2000, 150), Generation(4000, 200)]
PLANS = {
    "draughts": [
        *(Generation(1000, 100), Generation(2000, 150), Generation(3000, 200), Generation(4000, 300)),
        *[Generation(8000, 400)] * 2,
        *[Generation(10_000, 400)] * 3,
        *[Generation(10_000, 600)] * 5,
    ],
    "checkers": [
        *_START,
        *(Generation(6000, 300), Generation(8000, 400), Generation(10_000, 400)),
        *(Generation(10_000, 600), Generation(12_000, 600)),
    ],
    "checkers-casual": _START,
    "italian": _START,
    "russian": [*_START, Generation(8000, 300)],
    "brazilian": [*_START, Generation(8000, 300)],
}

_FORESIGHT = 0.93
"""How much of a position's target comes from the next position's. The rest is its own search's score."""
_LATEST_SHARE = 0.8
"""A fit leaves out the oldest positions, which the weakest play judged."""
_STEPS = 30


@njit()
def targets(scores: Floats, games: Any, results: Any, foresight: float) -> Any:
    """TD(lambda): each position's winning chances, from those of the searches after it and from its game's result."""
    blended = np.empty_like(scores)
    later = 0.0
    for row in range(len(scores) - 1, -1, -1):
        ends_game = row == len(scores) - 1 or games[row] != games[row + 1]
        later = (results[row] + 1) / 2 if ends_game else 1 - later
        blended[row] = later = foresight * later + (1 - foresight) * scores[row]
    return blended


@njit()
def _are_quiet(board: Any, positions: Any) -> Any:
    quiet, moves = np.empty(len(positions), np.bool_), np.empty(MOST_MOVES, np.int64)
    for row in range(len(positions)):
        board.positions[0] = positions[row]
        quiet[row] = generate_captures(board, 0, moves) == 0 and not is_threatened(board, 0)
    return quiet


def lessons(engine: Engine, played: Games) -> tuple[Any, Floats]:
    """The positions that a search would evaluate, and their targets."""
    wanted = targets(chances(played.scores * (STEEPNESS / 100)), played.games, played.results, _FORESIGHT)
    kept = _are_quiet(engine.board.record, played.positions) & (np.abs(played.scores) < DECIDED)
    kept &= played.positions["quiet"] < 12  # Long shuffles of kings would outweigh the rest.
    return played.positions[kept], wanted[kept]


def play(engine: Engine, men: int, generation: Generation, seed: int) -> Games:
    """Most games have a short random opening and stop at a large lead. The rest bring odd material and won endings."""
    parts: tuple[Any, ...] = (
        self_play(engine, generation.games * 7 // 8, generation.nodes, 2 * seed, (4, men * 2 // 3), resign_at=300),
        self_play(engine, generation.games // 8, generation.nodes, 2 * seed + 1, (men // 2, 3 * men)),
    )
    return Games(*(np.concatenate(pair) for pair in zip(*parts, strict=True)))


def train(game: DraughtsGame, plan: list[Generation]) -> None:
    engine = Engine(game)
    fit = Fit(game.rules, engine.board.record)
    learned: list[tuple[Any, Any]] = []
    for number, generation in enumerate(plan):
        engine.board.record["weights"] = fit.weights()
        learned.append(lessons(engine, play(engine, game.rules.men, generation, number)))
        before = fit.error(*learned[-1])
        positions, wanted = (np.concatenate([lesson[part] for lesson in learned]) for part in (0, 1))
        latest = max(len(learned[-1][1]), int(len(wanted) * _LATEST_SHARE))
        fit.improve(positions[-latest:], wanted[-latest:], _STEPS)
        print(f"{game.id}, generation {number + 1}: error {before:.4f} on new games; fitted to {latest:,} positions")
    save(fit.weights(), weights_file(game))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="+", choices=PLANS)
    for game in map(load, parser.parse_args().game):
        assert isinstance(game, DraughtsGame)
        train(game, PLANS[game.id])


if __name__ == "__main__":
    main()
