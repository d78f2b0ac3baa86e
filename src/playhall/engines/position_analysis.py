"""The public call behind `playhall analyse`."""

from collections.abc import Callable
from dataclasses import dataclass
from logging import getLogger
from threading import Lock

from playhall.engines.analysis import can_analyse, prepared_analyst
from playhall.engines.line import DECIDED
from playhall.engines.player import EVALUATIONS
from playhall.games import load

PROVEN = 100.0
"""The score of a proven win, which no other score reaches."""
LONGEST_SECONDS = 3_600
_log = getLogger(__name__)
_searching = Lock()
"""A process keeps one engine for each game, which two threads cannot share."""


@dataclass(frozen=True, slots=True)
class Analysis:
    best: str | None
    """None if the match is over."""
    score: float
    """The mover's lead, in men or seeds: 100 for a proven win, and -100 for a proven loss."""
    depth: int
    line: list[str]
    """The best move, and the play that is expected to follow it."""


def analyse(
    game: str, position: str = "start", seconds: float = 1, *, tell: Callable[[str], None] = _log.warning
) -> Analysis:
    """What the strongest engine installed finds in so many seconds. Raises `ValueError` for a bad argument.

    `tell` is given a sentence if that engine must first be compiled, or if a weaker one stands in.
    """
    rules = load(game)
    if not can_analyse(rules):
        raise ValueError(f"No engine analyses {rules.name}. The games that have one are {', '.join(EVALUATIONS)}.")
    if not 0 < seconds <= LONGEST_SECONDS:
        raise ValueError(f"The time must be more than 0 and at most {LONGEST_SECONDS:,} seconds, not {seconds:g}.")
    state = rules.start(position=None if position == "start" else position)
    if outcome := rules.outcome(state):
        return Analysis(None, float(sum(PROVEN if seat == state.turn else -PROVEN for seat in outcome.winners)), 0, [])
    with _searching:
        [line] = prepared_analyst(rules, tell).lines(state, seconds=seconds)
    bound = PROVEN if abs(line.score) >= DECIDED else PROVEN - 1
    return Analysis(line.moves[0], max(-bound, min(bound, line.score / 100)), line.depth, list(line.moves))
