"""Plays random moves against level 1, and prints the share of games that they win, with a standard error."""

from argparse import ArgumentParser
from collections.abc import Sequence
from math import sqrt
from random import Random
from typing import Any

from bench.computer.duels import Score, computer, series
from playhall.engines.player import BEGINNER, EVALUATIONS
from playhall.games import Game, load

_AMPLE_SECONDS = 60
"""Level 1 never needs so long, so its games are the same on every machine."""


def random_play(game: Game[Any], games: int, rng: Random) -> Score:
    def any_move(state: Any, moves: Sequence[str]) -> str:
        [seat] = game.to_move(state)
        return rng.choice(game.legal(state, seat) or ())

    return series(game, any_move, computer(game, BEGINNER, _AMPLE_SECONDS, rng), games, rng)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="*", default=list(EVALUATIONS))
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    for game in map(load, arguments.game):
        score = random_play(game, arguments.games, Random(arguments.seed))
        won = score.points.count(1) / len(score.points)
        error = sqrt(won * (1 - won) / len(score.points))
        print(f"{game.id}: random play wins {100 * won:.1f} ± {100 * error:.1f}%, and scores {score}", flush=True)


if __name__ == "__main__":
    main()
