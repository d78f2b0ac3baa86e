"""Plays level 5 against OpenSpiel's C++ MCTS bot, and prints its score with a standard error.

Needs the `oracles` extra.
"""

import re
from argparse import ArgumentParser
from collections.abc import Sequence
from itertools import chain, pairwise
from random import Random
from statistics import mean
from time import process_time
from typing import Any

import pyspiel  # type: ignore[import-not-found]

from bench.computer.duels import computer, series
from playhall.engines.montecarlo import MonteCarlo
from playhall.games import Game, load

_MARGIN = 1.15
_SQUARES = [f"{file}{rank}" for rank in range(1, 9) for file in ("geca" if rank % 2 else "hfdb")]
"""OpenSpiel's names for the squares of checkers, in the order of their numbers."""


def _steps(move: str) -> list[str]:
    """One of our moves as OpenSpiel's actions, of which each jump is one."""
    names = [_SQUARES[int(square) - 1] for square in re.findall("[0-9]+", move)]
    return [origin + target for origin, target in pairwise(names)] or [move]


class Mcts:
    """OpenSpiel's own time limit is by the wall clock, which would starve it on a busy machine.

    So it is given a number of simulations, and searches again with more if they took less than its CPU time.
    """

    def __init__(self, game: Game[Any], seconds: float, rng: Random) -> None:
        self._game, self._seconds, self._rng = game, seconds, rng
        self._theirs = pyspiel.load_game(game.id)
        self._simulations = 200
        self.searches: list[tuple[float, int]] = []
        """The CPU time and the simulations of each search that was used and did not solve its position."""
        self.given_up: set[str] = set()
        """The games that our own Monte Carlo player had to finish for it."""

    def __call__(self, ours: Any, moves: Sequence[str]) -> str:
        state = self._theirs.new_initial_state()
        for step in chain.from_iterable(map(_steps, moves)):
            if not state.is_terminal():
                state.apply_action(state.string_to_action(step))
        if state.is_terminal():
            # OpenSpiel calls checkers drawn sooner than the rules do, and then has no move to give.
            self.given_up.add(state.serialize())
            end = process_time() + self._seconds
            return MonteCarlo(self._game, ours, ours.turn, self._rng, lambda: process_time() > end).best_move(10**6)
        steps = []
        while state.current_player() == ours.turn:
            steps.append(state.action_to_string(action := self._action(state)))
            state.apply_action(action)
        return self._ours(ours, steps)

    def _ours(self, ours: Any, steps: list[str]) -> str:
        if self._game.id == "oware":
            return steps[0]
        path = [steps[0][:2], *(step[2:] for step in steps)]
        return self._game.parse(ours, ours.turn, "-".join(str(_SQUARES.index(name) + 1) for name in path))

    def _action(self, state: Any) -> int:
        actions: list[int] = state.legal_actions()
        while len(actions) > 1:
            seed = self._rng.getrandbits(31)
            rollouts = pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=seed)
            bot = pyspiel.MCTSBot(self._theirs, rollouts, 2, self._simulations, 1000, True, seed, False)
            began = process_time()
            root = bot.mcts_search(state)
            spent, solved = process_time() - began, bool(root.outcome)
            if not solved:
                self._simulations = round(root.explore_count * _MARGIN * self._seconds / spent)
                if spent < self._seconds:
                    continue
                self.searches.append((spent, root.explore_count))
            return int(root.best_child().action)
        return actions[0]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="*", default=["oware", "checkers"], help="oware, checkers or both")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--move-time", type=float, default=0.1, help="seconds of CPU")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    for game in map(load, arguments.game):
        rng = Random(arguments.seed)
        mcts = Mcts(game, arguments.move_time, rng)
        score = series(game, computer(game, 5, arguments.move_time, rng), mcts, arguments.games, rng)
        seconds, simulations = zip(*mcts.searches, strict=True)
        print(
            f"{game.id}: level 5 against MCTS: {score}. MCTS had {mean(seconds):.3f} s of CPU a move "
            f"(at least {min(seconds):.3f}), for {mean(simulations):.0f} simulations. "
            f"It had to be stood in for in {len(mcts.given_up)} games",
            flush=True,
        )


if __name__ == "__main__":
    main()
