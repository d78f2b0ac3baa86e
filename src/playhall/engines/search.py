"""Iterative-deepening alpha-beta, for two seats that take turns."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, Protocol

from playhall.games import Game

WIN = 1_000_000
"""Above any evaluation. Each ply takes a step off it that no noise makes up for, so the quickest win is chosen."""
_PLY = 1_000
_DECIDED = WIN // 2


class Evaluation(Protocol):
    def score(self, state: Any) -> int:
        """How good an unfinished position is for the side to move."""

    def captures(self, state: Any) -> list[str]:
        """The legal moves that capture."""


class _OutOfTime(Exception):
    pass


class Search:
    """The search for one move."""

    def __init__(
        self, game: Game[Any], evaluation: Evaluation, late: Callable[[], bool], plays_out_captures: bool = True
    ) -> None:
        self._game = game
        self._evaluation = evaluation
        self._late = late
        self._plays_out_captures = plays_out_captures
        self._cutoffs: tuple[dict[str, int], ...] = (defaultdict(int), defaultdict(int))
        self._met_horizon = False

    def best_move(self, state: Any, seat: int, bonuses: Mapping[str, int], max_depth: int) -> str:
        """The move with the highest score plus bonus, by the deepest search that there was time for."""
        moves = list(bonuses)
        with suppress(_OutOfTime):
            for depth in range(max_depth):
                self._met_horizon = False
                best = -2 * WIN
                # The best move so far is kept in front, so a pass that is cut short still counts.
                for move in tuple(moves):
                    after = self._game.play(state, seat, move)
                    score = bonuses[move] - self._score(after, 1 - seat, depth, 1, -2 * WIN, bonuses[move] - best)
                    if score > best:
                        best = score
                        moves.remove(move)
                        moves.insert(0, move)
                if abs(best) > _DECIDED or not self._met_horizon:
                    break
        return moves[0]

    def _score(self, state: Any, seat: int, depth: int, ply: int, alpha: int, beta: int) -> int:
        if (outcome := self._game.outcome(state)) is not None:
            if not outcome.winners:
                return 0
            return WIN - ply * _PLY if seat in outcome.winners else ply * _PLY - WIN
        if self._late():
            raise _OutOfTime
        moves = self._game.legal(state, seat) or []
        best = -2 * WIN
        if depth <= 0:
            self._met_horizon = True
            captures = self._evaluation.captures(state) if self._plays_out_captures else []
            if len(captures) < len(moves):
                best = self._evaluation.score(state)
                if best >= beta or not captures:
                    return best
            moves = captures
        cutoffs = self._cutoffs[seat]
        for move in sorted(moves, key=cutoffs.__getitem__, reverse=True):
            after = self._game.play(state, seat, move)
            best = max(best, -self._score(after, 1 - seat, depth - 1, ply + 1, -beta, -max(alpha, best)))
            if best >= beta:
                cutoffs[move] += max(depth, 1) ** 2
                break
        return best
