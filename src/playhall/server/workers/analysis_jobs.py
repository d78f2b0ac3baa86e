"""An analysis board's jobs, as a worker process does them."""

from collections.abc import Iterator
from dataclasses import dataclass
from time import monotonic
from typing import Any

from msgspec import Struct

from playhall.engines.analysis import analyst_for
from playhall.engines.best_lines import MOST_LINES, BestLine, best_line
from playhall.engines.review import Judgement, review
from playhall.games import Game
from playhall.hall.matches.positions import Position, position_of
from playhall.server.workers.process import TimeLimit

LEAST_SEARCH_MS = 30
"""A computer player waits this long, so that a busy hall's lines are still worth reading."""


@dataclass(frozen=True, slots=True)
class Found:
    """A search's lines, the positions after each move of each, or else the judgement of one move."""

    ms: float
    """The time that it took."""
    allowed_ms: float = 0
    """The time that a search was left, after any cut. It may have needed less."""
    lines: tuple[BestLine, ...] = ()
    positions: tuple[tuple[Position, ...], ...] = ()
    judgement: Judgement | None = None


class Analyse(Struct, frozen=True):
    """Find a state's best lines, or with `move`, judge that as a review would."""

    game: str
    state: Any
    level: int
    move: str | None = None


def analyse(game: Game[Any], job: Analyse, limit: TimeLimit) -> Found:
    analyst, state = analyst_for(game, job.level), job.state
    began = monotonic()  # Loading an engine must not use up its time.

    def spent_ms() -> float:
        return 1000 * (monotonic() - began)

    if job.move is not None:
        [judgement] = review(game, state, [(state.turn, job.move)], level=job.level)
        return Found(spent_ms(), judgement=judgement)
    moves, lines = list(game.legal(state, state.turn) or ()), []
    count = min(MOST_LINES, len(moves))
    # One at a time, so that each has its part of the least time even if the job is cut short.
    for number in range(1, count + 1):
        least_ms = spent_ms() + LEAST_SEARCH_MS / count

        def is_late(least_ms: float = least_ms, part: float = number / count) -> bool:
            return spent_ms() >= max(least_ms, limit.ms * part)

        [line] = analyst.lines(state, late=is_late, among=moves)
        moves.remove(line.moves[0])
        lines.append(line)
    best = tuple(best_line(analyst, state, line) for line in sorted(lines, key=lambda line: -line.score))
    positions = tuple(tuple(_positions_along(game, state, line)) for line in best)
    return Found(spent_ms(), max(limit.ms, LEAST_SEARCH_MS), best, positions)


def _positions_along(game: Game[Any], state: Any, line: BestLine) -> Iterator[Position]:
    for move in line.moves:
        state = game.play(state, state.turn, move)
        yield position_of(game, state)
