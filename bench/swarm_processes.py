"""Swarm's default tactic against `greedy` with real processes, where the order of turns varies.

    python -m bench.swarm_processes [--games 200] [--tick 0.05] [--walls 0|20]

Eight cells play eight on a 20x20 board. Each seeded layout is played twice, with the teams swapped.
"""

import argparse
import os
import sys
from random import Random

from playhall.games.swarm.layout import lay_out
from playhall.games.swarm.rules import Ending
from playhall.games.swarm.tactics import DEFAULT_TACTIC, TACTICS_IN_TURNS
from playhall.swarm.plan import Plan
from playhall.swarm.runner import running
from playhall.swarm.signals import Signals

SIDE, CELLS = 20, 8
WALLS = (0, 20)


def play(tactics: list[str], seed: int, walls: int, tick: float) -> Ending:
    layout = lay_out(SIDE, SIDE, 2, CELLS, walls / 100, Random(seed))
    plan = Plan(SIDE, SIDE, tuple(layout.grid.tiles))
    with Signals() as signals, running(f"bench-{os.getpid()}", plan, tick, signals) as runner:
        runner.start([TACTICS_IN_TURNS[name] for name in tactics], CELLS)
        last = runner.watch(lambda _: None)
    if last is None or last.ending is None:
        sys.exit(signals.status)
    return last.ending


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--tick", type=float, default=0.05)
    parser.add_argument("--walls", type=int, choices=WALLS, help="only this percentage of walls")
    arguments = parser.parse_args()
    if arguments.games < 1 or not arguments.tick > 0:
        parser.error("--games and --tick are more than 0")
    for walls in WALLS if arguments.walls is None else [arguments.walls]:
        won = lost = in_time = 0
        for index in range(arguments.games):
            seed, swapped = divmod(index, 2)
            ending = play([DEFAULT_TACTIC, "greedy"][:: -1 if swapped else 1], seed, walls, arguments.tick)
            won += ending.winner == 1 + swapped
            lost += ending.winner == 2 - swapped
            in_time += ending.reason != "round_limit"
        print(
            f"{DEFAULT_TACTIC} v greedy, {walls:>2}% walls: won {won}, lost {lost}, "
            f"drew {arguments.games - won - lost}; {won / max(1, won + lost):.1%} of decided games; "
            f"{in_time / arguments.games:.1%} ended before the round limit",
            flush=True,
        )


if __name__ == "__main__":
    main()
