"""Plays each level against the one below, and prints its score with a standard error."""

from argparse import ArgumentParser
from random import Random

from bench.computer.duels import computer, series
from playhall.engines import LEVELS
from playhall.games import load


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="*", default=["oware", "checkers"])
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--levels", type=int, nargs="+", choices=list(LEVELS)[1:], default=list(LEVELS)[1:])
    parser.add_argument("--move-time", type=float, default=0.05, help="seconds of CPU")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    for game in map(load, arguments.game):
        for level in arguments.levels:
            rng = Random(arguments.seed)
            upper, lower = (computer(game, each, arguments.move_time, rng) for each in (level, level - 1))
            score = series(game, upper, lower, arguments.games, rng)
            print(f"{game.id}: level {level} against {level - 1}: {score}", flush=True)


if __name__ == "__main__":
    main()
