"""Plays each level against the one below, and prints its score with a standard error.

Level 6 is played only if `--levels` names it, and then by default in every game that has it.
"""

from argparse import ArgumentParser
from random import Random

from bench.computer.duels import computer, prepare_strongest, series
from playhall.engines import LEVELS
from playhall.engines.player import EVALUATIONS
from playhall.engines.strongest import STRONGEST
from playhall.games import load


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="*")
    parser.add_argument("--games", type=int, default=100)
    usual = list(LEVELS)[1:]
    parser.add_argument("--levels", type=int, nargs="+", choices=[*usual, STRONGEST], default=usual)
    parser.add_argument("--move-time", type=float, default=0.05, help="seconds of CPU")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    has_strongest = STRONGEST in arguments.levels
    for game in map(load, arguments.game or (EVALUATIONS if has_strongest else ["oware", "checkers"])):
        if has_strongest:
            prepare_strongest(game)
        for level in arguments.levels:
            rng = Random(arguments.seed)
            upper, lower = (computer(game, each, arguments.move_time, rng) for each in (level, level - 1))
            score = series(game, upper, lower, arguments.games, rng)
            print(f"{game.id}: level {level} against {level - 1}: {score}", flush=True)


if __name__ == "__main__":
    main()
