"""Swarm's default tactic against `greedy` in the hall's rules, or each computer level against the one below.

    python -m bench.swarm_tactics [--games 200] [--levels]

Eight cells play eight on a 20x20 board. Each seed is played twice, with the seats swapped.
"""

import argparse
import sys
from collections.abc import Callable
from functools import partial
from random import Random

from playhall.engines.swarm import choose_order
from playhall.games import Outcome
from playhall.games.interface import View
from playhall.games.swarm.game import Swarm
from playhall.games.swarm.tactics import DEFAULT_TACTIC, TACTICS
from playhall.games.swarm.team_orders import order_by

Player = Callable[[View, int, Random], str]

WALLS = (0, 20)
WINS_WANTED = 0.8
ENDINGS_WANTED = 0.9


def play(players: tuple[Player, Player], seed: int, walls: int) -> Outcome:
    game, rng = Swarm(), Random(seed)
    state = game.start(seed=seed, options={"size": 20, "cells": 8, "walls": walls})
    while (outcome := game.outcome(state)) is None:
        seat = game.to_move(state)[0]
        state = game.play(state, seat, players[seat](game.view(state, seat), seat, rng))
    return outcome


def compare(name: str, first: Player, second: Player, games: int, walls: int) -> bool:
    """Print a line of figures, and tell whether they meet the targets."""
    won = lost = in_time = 0
    for index in range(games):
        seed, seat = divmod(index, 2)
        outcome = play((second, first) if seat else (first, second), seed, walls)
        won += outcome.winners == (seat,)
        lost += outcome.winners == (1 - seat,)
        in_time += outcome.reason != "round_limit"
    wins, endings = won / max(1, won + lost), in_time / games
    print(
        f"{name}, {walls:>2}% walls: won {won}, lost {lost}, drew {games - won - lost}; "
        f"{wins:.1%} of decided games; {endings:.1%} ended before the round limit"
    )
    return wins >= WINS_WANTED and endings >= ENDINGS_WANTED


def computer(level: int) -> Player:
    return lambda view, seat, rng: choose_order(view, seat, level, rng, late=lambda: False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--levels", action="store_true", help="compare the computer's levels")
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games is at least 1")
    if arguments.levels:
        for level in range(2, 6):
            for walls in WALLS:
                compare(f"level {level} v {level - 1}", computer(level), computer(level - 1), arguments.games, walls)
        return
    default, greedy = (partial(order_by, TACTICS[name]) for name in (DEFAULT_TACTIC, "greedy"))
    met = [compare(f"{DEFAULT_TACTIC} v greedy", default, greedy, arguments.games, walls) for walls in WALLS]
    if not all(met):
        sys.exit(f"Wanted: {WINS_WANTED:.0%} of decided games, and {ENDINGS_WANTED:.0%} ended before the limit.")


if __name__ == "__main__":
    main()
