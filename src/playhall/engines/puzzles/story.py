"""What happens along a line, from which a puzzle's themes and first rating are computed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from playhall.games import Game
from playhall.games.interface import View
from playhall.puzzles import THEMES


@dataclass(frozen=True, slots=True)
class Material:
    """How a family of games counts."""

    prize: int
    """The least gain that is worth a puzzle, in men or seeds."""
    is_endgame: Callable[[View], bool]


MATERIAL = {
    "draughts": Material(1, lambda view: sum(view["score"]) <= view["size"]),
    "oware": Material(2, lambda view: sum(view["pits"]) <= 16),
}


@dataclass(frozen=True, slots=True)
class Ply:
    choices: int
    taken: int
    """By the solver, or by the opponent if it is negative."""
    crowns: bool
    wins: bool


class Story:
    """A line that begins with the solver's move."""

    def __init__(self, game: Game[Any], start: Any, moves: Sequence[str]) -> None:
        self._game, self._start, self._material = game, start, MATERIAL[game.family]
        self.plies: list[Ply] = []
        state = start
        for move in moves:
            self.plies.append(self._ply(state, move))
            state = game.play(state, state.turn, move)

    def payoff(self) -> int | None:
        """After how many plies the solver has won the match, or has a king or a gain that the reply leaves standing."""
        gains = list(accumulate(ply.taken for ply in self.plies))
        for at, ply in enumerate(self.plies):
            if ply.wins:
                return at + 1
            is_answered = at % 2 == 0 and at + 1 < len(gains)
            if is_answered and gains[at + 1] >= (0 if ply.crowns else self._material.prize):
                goes_on = at + 2 < len(gains) and self.plies[at + 1].taken and self.plies[at + 2].taken
                if not goes_on:
                    return at + 1
        return None

    def themes(self, saves: bool) -> tuple[str, ...]:
        plies, first = self.plies, self.plies[0]
        gives = min(accumulate(ply.taken for ply in plies)) < 0
        gains = sum(ply.taken for ply in plies) > 0
        applies = {
            "capture": len(plies) == 1 and first.taken > 0,
            "threat": not first.taken and not gives and gains,
            "sacrifice": gives and self._captures(),
            "combination": len(plies) >= 5 and self._captures() > 0 and sum(bool(ply.taken) for ply in plies) >= 3,
            "crowning": any(ply.crowns for ply in plies[::2]),
            "finish": plies[-1].wins,
            "endgame": self._material.is_endgame(self._game.view(self._start, None)),
            "defence": saves,
        }
        return tuple(theme for theme in THEMES if applies[theme])

    def rating(self) -> int:
        """Longer lines, more decisions, more moves to choose from and a first move that hides its point are harder."""
        plies, first = self.plies, self.plies[0]
        decisions = sum(ply.choices > 1 for ply in plies[::2])
        given = -min(0, *accumulate(ply.taken for ply in plies)) / self._material.prize
        greediest = max(
            self._ply(self._start, move).taken for move in self._game.legal(self._start, self._start.turn) or ()
        )
        is_quiet = len(plies) > 1 and not first.taken and not plies[1].taken
        points = 500 + 90 * (len(plies) - 1) + 110 * (decisions - 1) + 20 * min(first.choices, 12)
        points += round(80 * min(given, 4)) + 150 * is_quiet + 200 * (first.taken < greediest)
        return min(2600, round(points, -1))

    def _captures(self) -> int:
        return sum(ply.taken > 0 for ply in self.plies)

    def _ply(self, state: Any, move: str) -> Ply:
        game, solver = self._game, self._start.turn
        after = game.play(state, state.turn, move)
        old, new, outcome = game.view(state, None), game.view(after, None), game.outcome(after)
        taken = new["score"][solver] - new["score"][1 - solver] - old["score"][solver] + old["score"][1 - solver]
        wins = outcome is not None and outcome.winners == (solver,)
        return Ply(len(game.legal(state, state.turn) or ()), taken, bool(new["last"].get("crowned")), wins)
