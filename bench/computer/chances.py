"""Fits the curve from level 6's scores to the results of computer players' games, beside the one that analysis uses."""

from argparse import ArgumentParser
from math import log, tanh
from random import Random
from statistics import mean

from playhall.engines import choose_move, compiled
from playhall.engines.analysis import Analyst, analyst_for
from playhall.engines.line import DECIDED
from playhall.games import load

_RANDOM_PLIES = range(2, 12)
_MOST_PLIES = 300


def scores_and_points(analyst: Analyst, nodes: int, level: int | None, rng: Random) -> list[tuple[float, float]]:
    """For each undecided position of one game: the mover's lead, and the points that they went on to get."""
    game, state, leads = analyst.game, analyst.game.start(), []
    random_plies, winners = rng.choice(_RANDOM_PLIES), tuple[int, ...]()
    for ply in range(_MOST_PLIES):
        if outcome := game.outcome(state):
            winners = outcome.winners
            break
        [line] = analyst.lines(state, nodes=nodes)
        if ply >= random_plies and abs(line.score) < DECIDED:
            leads.append((state.turn, line.score / 100))
        if ply < random_plies:
            move = rng.choice(game.legal(state, state.turn) or ())
        else:
            move = choose_move(game, state, state.turn, level, budget_ms=1000, rng=rng) if level else line.moves[0]
        state = game.play(state, state.turn, move)
    return [(lead, float(seat in winners) if winners else 0.5) for seat, lead in leads]


def steepness(samples: list[tuple[float, float]]) -> float:
    """The logarithm of the odds for a lead of one man or seed, by least squares."""

    def error(slope: float) -> float:
        return mean((0.5 + tanh(slope * lead / 2) / 2 - points) ** 2 for lead, points in samples)

    return min((twentieths / 20 for twentieths in range(1, 80)), key=error)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="*", default=["oware"])
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--nodes", type=int, default=10_000)
    parser.add_argument("--level", type=int, choices=range(1, 6), help="who plays; by default the search that scores")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    compiled.prepare()
    for game in map(load, arguments.game):
        analyst, rng = analyst_for(game), Random(arguments.seed)
        games = (scores_and_points(analyst, arguments.nodes, arguments.level, rng) for _ in range(arguments.games))
        samples = [each for played in games for each in played]
        used = log(analyst.chance(100) / analyst.chance(-100))
        print(f"{game.id}: {len(samples)} positions fit {steepness(samples):.2f}, and analysis uses {used:.2f}")


if __name__ == "__main__":
    main()
