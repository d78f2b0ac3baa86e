"""Which of a position's moves are right. Chances are the mover's expected share of the points, from 0 to 1."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from playhall.engines.analysis import Analyst
from playhall.engines.line import Line


@dataclass(frozen=True, slots=True)
class Standard:
    """How clear a puzzle must be."""

    least: float
    """The chance that the best move must give."""
    gap: float
    """How much less a wrong move must give."""
    ceiling: float
    """The most that a wrong move may give."""
    equals: int
    """How many moves beside the best may be right."""

    def is_wrong(self, chance: float, best: float) -> bool:
        return chance <= min(best - self.gap, self.ceiling)


FOUND = Standard(least=0.75, gap=0.25, ceiling=0.62, equals=0)
KEPT = Standard(least=0.72, gap=0.2, ceiling=0.66, equals=0)
"""For trying a found puzzle on another machine, whose endgame tables may move a score a little."""
CHOSEN = Standard(least=0.3, gap=0.15, ceiling=0.75, equals=3)
"""For a position that someone has chosen, where saving the match is a puzzle too."""


class Interrupted(Exception):
    """The search was told to stop, so its scores prove nothing."""


@dataclass(frozen=True, slots=True)
class Choice:
    line: Line
    chance: float
    equals: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Searcher:
    """An analyst with a fixed effort for each search."""

    analyst: Analyst
    nodes: int
    late: Callable[[], bool] = lambda: False

    def best(self, state: Any, among: list[str] | None = None) -> tuple[Line, float]:
        """The best line and its chance. Raises `Interrupted`."""
        line = self.analyst.lines(state, nodes=self.nodes, late=self.late, among=among)[0]
        if self.late():
            raise Interrupted
        return line, self.analyst.chance_with_best_play(line.score)

    def choice(self, state: Any, standard: Standard) -> Choice | str:
        """The right moves, if all the others are clearly worse. Otherwise `losing` or `unclear`."""
        line, best = self.best(state)
        if best < standard.least:
            return "losing"
        others = [move for move in self.analyst.game.legal(state, state.turn) or () if move != line.moves[0]]
        equals: list[str] = []
        while others and len(equals) <= standard.equals:
            rival, chance = self.best(state, others)
            if standard.is_wrong(chance, best):
                return Choice(line, best, tuple(equals))
            equals.append(rival.moves[0])
            others.remove(rival.moves[0])
        return "unclear"
