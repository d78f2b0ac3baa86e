"""Monte Carlo tree search, for a game of which nothing is known but its rules."""

from __future__ import annotations

from collections.abc import Callable
from math import log, sqrt
from random import Random
from typing import Any

from playhall.games import Game

_EXPLORATION = 1.0
_LONGEST_PLAYOUT = 300
"""Random play may never end a match, so after this many moves it counts as a draw."""

Winners = tuple[int, ...]


def _points(winners: Winners, seat: int) -> float:
    return float(seat in winners) if winners else 0.5


class _Node:
    __slots__ = ("children", "points", "proven", "seat", "state", "untried", "visits")

    def __init__(self, game: Game[Any], state: Any, rng: Random, seat: int | None = None) -> None:
        outcome = game.outcome(state)
        self.state = state
        self.seat = seat if seat is not None else next(iter(game.to_move(state)), 0)
        self.untried = [] if outcome else list(game.legal(state, self.seat) or ())
        rng.shuffle(self.untried)
        self.children: dict[str, _Node] = {}
        self.visits = 0
        self.points = 0.0
        """Scored by the seat that moved here."""
        self.proven: Winners | None = tuple(outcome.winners) if outcome else None if self.untried else ()
        """Who wins with best play, once that is certain."""

    def worth_to(self, seat: int) -> float:
        return self.points / self.visits if self.proven is None else _points(self.proven, seat)

    def most_promising(self) -> _Node:
        doubt = log(self.visits)
        return max(
            (child for child in self.children.values() if child.proven is None or not child.proven),
            key=lambda child: child.worth_to(self.seat) + _EXPLORATION * sqrt(doubt / child.visits),
        )

    def try_to_prove(self) -> None:
        results = [child.proven for child in self.children.values() if child.proven is not None]
        best = max(results, key=lambda winners: _points(winners, self.seat), default=None)
        if best is not None and (self.seat in best or (not self.untried and len(results) == len(self.children))):
            self.proven = best


class MonteCarlo:
    """The search for one seat's move. Seats that move at once are taken to move one after another."""

    def __init__(self, game: Game[Any], state: Any, seat: int, rng: Random, late: Callable[[], bool]) -> None:
        self._game = game
        self._rng = rng
        self._late = late
        self._root = _Node(game, state, rng, seat)

    def best_move(self, playouts: int) -> str:
        """Every move gets one playout, time allowing, and then there are so many more."""
        root = self._root
        for _ in range(len(root.untried) + playouts):
            self._grow()
            if root.proven is not None or self._late():
                break

        def merit(move: str) -> tuple[float, float]:
            child = root.children[move]
            if child.proven:
                return _points(child.proven, root.seat), child.visits
            return 0.5, child.worth_to(root.seat) - (0 if child.proven == () else 0.5 / sqrt(child.visits))

        return max(root.children, key=merit)

    def chance(self, move: str) -> float:
        """The share of the points that the seat can expect from a move. Even odds if it was never tried."""
        child = self._root.children.get(move)
        return child.worth_to(self._root.seat) if child else 0.5

    def _grow(self) -> None:
        node, path = self._root, [self._root]
        while node.proven is None and not node.untried:
            path.append(node := node.most_promising())
        if node.proven is None:
            move = node.untried.pop()
            child = node.children[move] = _Node(self._game, self._game.play(node.state, node.seat, move), self._rng)
            path.append(node := child)
        winners = self._playout(node.state) if node.proven is None else node.proven
        self._root.visits += 1
        for parent, child in zip(path[-2::-1], path[:0:-1], strict=True):
            child.visits += 1
            child.points += _points(winners, parent.seat)
            if child.proven is not None:
                parent.try_to_prove()

    def _playout(self, state: Any) -> Winners:
        game = self._game
        for played in range(1, _LONGEST_PLAYOUT):
            seats = game.to_move(state)
            moves = game.legal(state, seats[0]) if seats else None
            if not moves or (not played % 16 and self._late()):
                break
            state = game.play(state, seats[0], self._rng.choice(moves))
        outcome = game.outcome(state)
        return tuple(outcome.winners) if outcome else ()
