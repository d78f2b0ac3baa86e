"""A position's best lines, as an analysis board shows them."""

from dataclasses import dataclass
from typing import Any

from playhall.engines.analysis import SHOWN_PLIES, Analyst
from playhall.engines.line import DECIDED, Line

MOST_LINES = 3


@dataclass(frozen=True, slots=True)
class BestLine:
    moves: tuple[str, ...]
    chance: float
    """Seat 0's expected share of the points."""
    lead: float | None
    """Seat 0's lead, in men or seeds. None for a forced win."""
    depth: int


def best_line(analyst: Analyst, state: Any, line: Line) -> BestLine:
    score = -line.score if state.turn else line.score
    lead = round(score / 100, 2) if abs(score) < DECIDED else None
    return BestLine(line.moves[:SHOWN_PLIES], round(analyst.chance(score), 3), lead, line.depth)
