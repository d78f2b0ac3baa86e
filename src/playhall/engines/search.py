"""Iterative-deepening alpha-beta, for two seats that take turns."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple, Protocol

from playhall.games import Game

WIN = 1_000_000
"""Above any evaluation. Each ply takes a step off it that no noise makes up for, so the quickest win is chosen."""
DECIDED = WIN // 2
NODES_A_LOOK = 32
"""How many positions are searched between two looks at the clock."""
_PLY = 1_000
_ENDLESS = 2 * WIN
_MOST_PLIES = 120
_MOST_KEPT = 250_000
"""So many positions in the table take up to about 170 MB."""
_FULLY_SEARCHED = 3
"""In a selective search, the moves after so many get a shallower look first."""


class Evaluation(Protocol):
    piece: int
    """What a man or a captured seed is worth."""
    unit: str
    """What a lead is counted in, as a plural."""
    clear_lead: int
    """The score at which the odds of winning are about three to one."""

    def score(self, state: Any) -> int:
        """How good an unfinished position is for the side to move."""

    def captures(self, state: Any) -> list[str]:
        """The legal moves that capture."""

    def key(self, state: Any) -> Hashable:
        """The same for states that differ only in how they came about."""

    def is_opening(self, state: Any) -> bool:
        """Whether nothing has been captured yet."""


class Verdict(NamedTuple):
    move: str
    score: int
    depth: int


def plies_to_end(score: int) -> int:
    """For a score beyond `DECIDED`."""
    return (WIN - abs(score)) // _PLY


class _OutOfTime(Exception):
    pass


class Search:
    """The search for one move."""

    def __init__(
        self,
        game: Game[Any],
        evaluation: Evaluation,
        late: Callable[[], bool],
        *,
        plays_out_captures: bool = True,
        selective: bool = False,
    ) -> None:
        self._play, self._legal, self._outcome = game.play, game.legal, game.outcome
        self._evaluate, self._captures, self._key = evaluation.score, evaluation.captures, evaluation.key
        self._late = late
        self._plays_out_captures = plays_out_captures
        self._selective = selective
        self._cutoffs: tuple[dict[str, int], ...] = (defaultdict(int), defaultdict(int))
        self._table: dict[Hashable, tuple[int, int, int, str]] = {}
        """For each position: the depth searched, the least and the most that it is worth, and its best move."""
        self._met_horizon = False
        self.nodes = 0

    def best(
        self,
        state: Any,
        seat: int,
        bonuses: Mapping[str, int],
        max_depth: int,
        on_depth: Callable[[Verdict], None] | None = None,
    ) -> Verdict:
        """The move with the highest score plus bonus, by the deepest search that there was time for."""
        moves = list(bonuses)
        verdict = Verdict(moves[0], 0, 0)
        with suppress(_OutOfTime):
            for depth in range(1, max_depth + 1):
                self._met_horizon = False
                best = -_ENDLESS
                # The best move so far is kept in front, so a pass that is cut short still counts.
                for move in tuple(moves):
                    after, bar = self._play(state, seat, move), bonuses[move] - best
                    if best > -_ENDLESS and self._score(after, 1 - seat, depth - 1, 1, bar - 1, bar) >= bar:
                        continue
                    score = -self._score(after, 1 - seat, depth - 1, 1, -_ENDLESS, bar)
                    if score + bonuses[move] > best:
                        best, verdict = score + bonuses[move], Verdict(move, score, depth)
                        moves.remove(move)
                        moves.insert(0, move)
                settled = abs(best) > DECIDED or not self._met_horizon
                if on_depth:
                    on_depth(verdict)
                if settled:
                    break
        return verdict

    def line(self, state: Any, seat: int, verdict: Verdict) -> tuple[str, ...]:
        """The verdict's move, then the replies that the search found best, and any forced play after them."""
        late, self._late = self._late, lambda: False
        line, choices = [verdict.move], verdict.depth - 1
        while len(line) < _MOST_PLIES:
            state, seat = self._play(state, seat, line[-1]), 1 - seat
            moves, known = self._legal(state, seat) or [], self._table.get(self._key(state))
            if len(moves) == 1:
                line.append(moves[0])
            elif choices and known and known[3] in moves:
                line.append(known[3])
                choices -= 1
            elif moves and len(self._captures(state)) == len(moves):
                choices = 0
                line.append(self.best(state, seat, dict.fromkeys(moves, 0), 1).move)
            else:
                break
        self._late = late
        return tuple(line)

    def is_full(self) -> bool:
        return len(self._table) >= _MOST_KEPT

    def _score(self, state: Any, seat: int, depth: int, ply: int, alpha: int, beta: int) -> int:
        if (outcome := self._outcome(state)) is not None:
            if not outcome.winners:
                return 0
            return WIN - ply * _PLY if seat in outcome.winners else ply * _PLY - WIN
        self.nodes += 1
        if not self.nodes % NODES_A_LOOK and self._late():
            raise _OutOfTime
        if depth > 0 and ply < _MOST_PLIES:
            return self._score_moves(state, seat, depth, ply, alpha, beta)
        self._met_horizon = True
        captures = self._captures(state) if self._plays_out_captures else None
        if not captures:
            return self._evaluate(state)
        best = self._evaluate(state) if len(captures) < len(self._legal(state, seat) or ()) else -_ENDLESS
        for move in captures:
            if best >= beta:
                break
            after = self._play(state, seat, move)
            best = max(best, -self._score(after, 1 - seat, 0, ply + 1, -beta, -max(alpha, best)))
        return best

    def _score_moves(self, state: Any, seat: int, depth: int, ply: int, alpha: int, beta: int) -> int:
        moves = self._legal(state, seat) or []
        if len(moves) == 1 and self._selective:
            return -self._score(self._play(state, seat, moves[0]), 1 - seat, depth, ply + 1, -beta, -alpha)
        key, cutoffs = self._key(state), self._cutoffs[seat]
        known = self._table.get(key)
        if known and known[0] >= depth and (known[1] >= beta or known[2] <= alpha or known[1] == known[2]):
            self._met_horizon = True
            return known[2] if known[2] <= alpha else known[1]
        moves = self._ordered(state, moves, cutoffs, known[3] if known else None)
        best, best_move, floor = -_ENDLESS, moves[0], alpha
        play, score_of, other = self._play, self._score, 1 - seat
        for tried, move in enumerate(moves):
            after = play(state, seat, move)
            # After the first move, a cheap search only asks whether this one is any better.
            skipped = self._selective and tried >= _FULLY_SEARCHED and depth > 2
            score = -score_of(after, other, depth - 1 - skipped, ply + 1, -floor - 1, -floor) if tried else 0
            if not tried or (score > floor and (skipped or score < beta)):
                score = -score_of(after, other, depth - 1, ply + 1, -beta, -floor)
            if score > best:
                best = score
                if score > floor:
                    floor, best_move = score, move
                if score >= beta:
                    cutoffs[move] += depth * depth
                    break
        # A win's score depends on the ply at which it was found, so only its move is worth keeping.
        trusted = depth if -DECIDED < best < DECIDED else 0
        self._table[key] = trusted, best if best > alpha else -_ENDLESS, best if best < beta else _ENDLESS, best_move
        return best

    def _ordered(self, state: Any, moves: list[str], cutoffs: dict[str, int], best: str | None) -> list[str]:
        """The move that was best before, then captures, then the moves that refuted most elsewhere."""
        moves = sorted(moves, key=cutoffs.__getitem__, reverse=True)
        for move in self._captures(state):
            moves.remove(move)
            moves.insert(0, move)
        if best is not None and best != moves[0]:
            moves.remove(best)
            moves.insert(0, best)
        return moves
