"""Prints how many guesses the word player needs at each level, on secrets drawn from the built-in bank."""

from argparse import ArgumentParser
from random import Random
from statistics import mean, stdev
from time import perf_counter

from playhall.engines import LEVELS, choose_from_view
from playhall.games import load


def measure(level: int, secrets: list[str], budget_ms: int) -> str:
    game, rng = load("words"), Random(level)
    counts, solved, slowest = [], 0, 0.0
    for secret in secrets:
        state = game.play(game.play(game.start(), 0, secret), 1, secret)
        while 0 in game.to_move(state):
            began = perf_counter()
            guess = choose_from_view(game, game.view(state, 0), 0, level, options={}, budget_ms=budget_ms, rng=rng)
            slowest = max(slowest, perf_counter() - began)
            state = game.play(state, 0, guess)
        board = game.view(state, 0)["boards"][0]
        counts.append(len(board["guesses"]))
        solved += board["solved"]
    return (
        f"level {level}: {mean(counts):.2f} ± {stdev(counts) / len(counts) ** 0.5:.2f} guesses, at most {max(counts)}; "
        f"solved {solved} of {len(secrets)}; slowest guess {slowest * 1000:.0f} ms"
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--secrets", type=int, default=300, help="how many to draw")
    parser.add_argument("--length", type=int, choices=range(5, 9), help="only secrets of this length")
    parser.add_argument("--level", type=int, choices=LEVELS)
    parser.add_argument("--budget-ms", type=int, default=50)
    arguments = parser.parse_args()
    reference = load("words").reference({})
    assert reference
    bank = [word for word in reference["secrets"] if arguments.length in (None, len(word))]
    secrets = Random(0).sample(bank, min(arguments.secrets, len(bank)))
    for level in [arguments.level] if arguments.level else LEVELS:
        print(measure(level, secrets, arguments.budget_ms))


if __name__ == "__main__":
    main()
