"""Fits the draughts weights to positions and their winning chances, by logistic regression.

Most patterns are too rare to be learned alone. So a weight is a sum of factors that it shares with its relatives: the
same block elsewhere, the blocks that agree with it on some squares, and its twin, which is the same thing seen by the
opponent. Every factor is drawn towards zero, and a rare pattern is left with what its relatives have taught.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

import numba
import numpy as np
from numpy.typing import NDArray

from playhall.engines import analysis
from playhall.engines.compiled.draughts import terms
from playhall.engines.compiled.draughts.evaluation import MAN, WHOLE, share
from playhall.engines.compiled.draughts.terms import ACROSS, CODES, COUNTS, MOST_TERMS, PATTERNS, WEIGHTS, list_terms
from playhall.engines.compiled.jit import popcount
from playhall.games.draughts.rules import Rules

Integers = NDArray[Any]
Floats = NDArray[np.float32]

STEEPNESS = analysis.STEEPNESS["draughts"]
_SPREADS = np.array([1, 0.8, 0.5, 0.4], np.float32)
"""A factor's four parts: middle and slope that hold for both sides, then middle and slope for the mover alone."""
_QUARTERS = ((0, 1, 2, 3), (2, 3, 4, 5), (4, 5, 6, 7), (0, 2, 4, 6), (1, 3, 5, 7), (1, 2, 3, 5), (2, 4, 5, 6))

_loop = numba.njit(fastmath=True, error_model="numpy")


def material(rules: Rules) -> Floats:
    """The weights before any training, in men."""
    weights = np.zeros((WEIGHTS, 2), np.float32)
    tallies = weights[PATTERNS:, 0].reshape(-1, COUNTS, COUNTS)
    own, other = np.indices((COUNTS, COUNTS))
    tallies[terms.MEN] = own - other
    tallies[terms.KINGS] = (own - other) * 1.3 + rules.kings_fly * (np.sign(own) - np.sign(other) + (own - other) * 0.4)
    return weights


def _pattern_families(rules: Rules) -> Iterator[tuple[Integers, float]]:
    """For each way of being related, a number that relatives have in common, and the spread of its factor in men."""
    entry = np.arange(PATTERNS)
    place, code = np.divmod(entry, CODES)
    layer, column = place // ACROSS**2, place % ACROSS
    shape = 2 * layer + (column == rules.board.per_row - 1)
    digits = [code // 3**digit % 3 for digit in range(8)]
    yield entry, 0.022
    yield shape * CODES + code, 0.012
    yield (layer * ACROSS + column) * CODES + code, 0.012
    for squares in _QUARTERS:
        yield place * 81 + sum(digits[square] * 3**index for index, square in enumerate(squares)), 0.016
    for first, second in combinations((0, 1, 6, 7), 2):
        if first < 2 < second:
            yield place * 9 + 3 * digits[first] + digits[second], 0.01
    for square in range(8):
        yield place * 3 + digits[square], 0.02


def _tally_families() -> Iterator[tuple[Integers, float]]:
    kind, own, other = np.indices((terms.TALLIES, COUNTS, COUNTS)).reshape(3, -1)
    counts_pieces = (kind <= terms.KINGS) | (kind >= terms.MEN_BESIDE_KINGS)
    lead = own - other + COUNTS
    for key, spread in (
        (own * COUNTS + other, 0.02),
        (own // 3 * COUNTS + other // 3, 0.02),
        (own, 0.04),
        (other, 0.04),
        (own // 3, 0.04),
        (lead * COUNTS + (own + other) // 4, 0.03),
        (lead, 0.08),
        (np.where(counts_pieces, np.sign(own - other) + 1, lead // 4), 0.1),
        (0, 0.2),
    ):
        yield kind * 2 * COUNTS**2 + key, spread


def _twins(rules: Rules) -> Integers:
    """For each term, the term that the opponent would see in its place."""
    layer, row, column, code = np.indices((3, ACROSS, ACROSS, CODES)).reshape(4, -1)
    last = rules.board.per_row - 2
    turned = sum(-(code // 3**digit) % 3 * 3 ** (7 - digit) for digit in range(8))
    patterns = ((-layer % 3 * ACROSS + (last - row) % ACROSS) * ACROSS + (last - column) % ACROSS) * CODES + turned
    tallies = np.arange(PATTERNS, WEIGHTS).reshape(-1, COUNTS, COUNTS).transpose(0, 2, 1).copy()
    beside = tallies[terms.MEN_BESIDE_KINGS :].reshape(4, 4, -1)
    beside[:] = beside.transpose(1, 0, 2).copy()
    return np.concatenate([patterns, tallies.ravel()])


@_loop
def _list_all(board: Any, positions: Any) -> tuple[Any, Any, Any]:
    """All the terms end to end, where each position's begin, and what its middles and slopes are multiplied by."""
    listed = np.empty(len(positions) * MOST_TERMS, np.uint32)
    starts = np.zeros(len(positions) + 1, np.int64)
    scales = np.empty((len(positions), 2), np.float32)
    for index, position in enumerate(positions):
        own, other, kings, start = position.own, position.other, position.kings, starts[index]
        from_top = position.turn == board.top_seat
        starts[index + 1] = start + list_terms(board.geometry, own, other, kings, from_top, listed[start:])
        scales[index, 0] = STEEPNESS * share(board.geometry, own, other, kings) / WHOLE
        scales[index, 1] = scales[index, 0] * board.phases[popcount(own | other)] / WHOLE
    return listed[: starts[-1]], starts, scales


@_loop
def _log_odds(listed: Any, starts: Any, scales: Any, weights: Any) -> Any:
    sums = np.empty(len(scales), np.float32)
    for row in range(len(scales)):
        middle = slope = np.float32(0)
        for term in listed[starts[row] : starts[row + 1]]:
            middle += weights[term, 0]
            slope += weights[term, 1]
        sums[row] = middle * scales[row, 0] + slope * scales[row, 1]
    return sums


@_loop
def _by_term(listed: Any, starts: Any, scales: Any, values: Any) -> Any:
    sums = np.zeros((WEIGHTS, 2), np.float32)
    for row in range(len(scales)):
        middle, slope = values[row] * scales[row, 0], values[row] * scales[row, 1]
        for term in listed[starts[row] : starts[row + 1]]:
            sums[term, 0] += middle
            sums[term, 1] += slope
    return sums


@_loop
def _add_up(parents: Any, twins: Any, factors: Any, wanted: Any) -> Any:
    """The weights of the wanted terms. Factor 0 is nobody's, and stays zero."""
    weights = np.zeros((WEIGHTS, 2), np.float32)
    for term in wanted:
        middle = slope = mover_middle = mover_slope = np.float32(0)
        for parent in parents[term]:
            middle += factors[parent, 0]
            slope += factors[parent, 1]
            mover_middle += factors[parent, 2]
            mover_slope += factors[parent, 3]
        weights[term, 0] += middle + mover_middle
        weights[term, 1] += slope + mover_slope
        weights[twins[term], 0] -= middle
        weights[twins[term], 1] -= slope
    return weights


@_loop
def _by_factor(parents: Any, twins: Any, values: Any, twin_sign: int, wanted: Any, count: int) -> Any:
    sums = np.zeros((count, 4), np.float32)
    for term in wanted:
        mover_middle, mover_slope = values[term, 0], values[term, 1]
        middle = np.float32(mover_middle + twin_sign * values[twins[term], 0])
        slope = np.float32(mover_slope + twin_sign * values[twins[term], 1])
        for parent in parents[term]:
            sums[parent, 0] += middle
            sums[parent, 1] += slope
            sums[parent, 2] += mover_middle
            sums[parent, 3] += mover_slope
    sums[0] = 0
    return sums


def chances(log_odds: Any) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(log_odds / 2), np.float32)


class Fit:
    """The factors of one game. Each call of `improve` starts from where the last one ended."""

    def __init__(self, rules: Rules, board: Any, *, freedom: float = 2) -> None:
        """`freedom` multiplies every factor's spread."""
        self._board = board
        self._material = material(rules)
        self._twins = _twins(rules)
        patterns = list(_pattern_families(rules))
        self._parents = np.zeros((WEIGHTS, len(patterns)), np.uint32)
        spreads = [np.ones(1)]
        for parents, families in ((self._parents[:PATTERNS], patterns), (self._parents[PATTERNS:], _tally_families())):
            for column, (keys, spread) in enumerate(families):
                used = np.bincount(keys) > 0
                parents[:, column] = sum(map(len, spreads)) + used.cumsum()[keys] - 1
                spreads.append(np.full(used.sum(), spread * freedom))
        self._stiffness = (np.concatenate(spreads)[:, None] * _SPREADS).astype(np.float32) ** -2
        self._factors = np.zeros_like(self._stiffness)

    def weights(self) -> NDArray[np.int16]:
        weights = np.round(MAN * self._weights()).astype(np.int16)
        below = self._board["geometry"]["per_row"] - 1
        weights[:PATTERNS].reshape(3, ACROSS, -1)[:, below:] = 0
        return weights

    def error(self, positions: Any, targets: Floats) -> float:
        """The mean square of the error in winning chances."""
        return float(np.mean((chances(_log_odds(*_list_all(self._board, positions), self._weights())) - targets) ** 2))

    def improve(self, positions: Any, targets: Floats, steps: int) -> None:
        """Conjugate gradients, each step as long as Newton's method makes it."""
        listed, starts, scales = rows = _list_all(self._board, positions)
        log_odds = _log_odds(*rows, self._weights())
        curvature = _by_term(listed, starts, scales**2, np.full(len(targets), 0.2, np.float32))
        seen = np.flatnonzero(curvature[:, 0] + curvature[self._twins, 0])
        curvature = _by_factor(self._parents, self._twins, curvature, 1, seen, len(self._factors))
        live = curvature[:, 0] + np.abs(self._factors[:, 0]) > 0
        live[0] = True
        parents = (live.cumsum() - 1).astype(np.uint32)[self._parents]
        factors, stiffness = self._factors[live], self._stiffness[live]
        ease = 1 / (curvature[live] + stiffness)
        direction, last_eased, last_size = np.zeros_like(factors), np.zeros_like(factors), 1.0
        for _ in range(steps):
            expected = chances(log_odds)
            downhill = _by_factor(parents, self._twins, _by_term(*rows, targets - expected), -1, seen, len(factors))
            downhill -= stiffness * factors
            eased = downhill * ease
            size = _dot(downhill, eased)
            direction *= max(0, size - _dot(downhill, last_eased)) / last_size
            direction += eased
            last_eased, last_size = eased, size
            change = _log_odds(*rows, _add_up(parents, self._twins, direction, seen))
            bend = _dot(change * change, expected * (1 - expected)) + _dot(direction * stiffness, direction)
            length = _dot(downhill, direction) / bend
            factors += length * direction
            log_odds += length * change
        self._factors[live] = factors

    def _weights(self) -> Floats:
        weights: Floats = self._material + _add_up(self._parents, self._twins, self._factors, np.arange(WEIGHTS))
        return weights


def _dot(first: Floats, second: Floats) -> float:
    return float(np.einsum("i,i", first.ravel(), second.ravel()))
