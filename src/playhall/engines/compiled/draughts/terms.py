"""What the evaluation sees in a position: a short list of terms, each the number of one trained weight.

The board is turned so that the mover plays upwards, and so the two colours are judged alike. A pattern is a block of
four rows and four columns, whose eight squares are the digits of a number in base three. Blocks overlap by half. A
tally is a pair of counts, the mover's and the opponent's, such as their safe moves.
"""

from typing import Any

import numpy as np

from playhall.engines.compiled.jit import compiled, inlined, popcount, reversed_bits
from playhall.games.draughts.rules import Rules

CODES = 3**8
ACROSS = 4
"""Blocks side by side. The fourth block of a small board joins its right edge to its left."""
LAYER = ACROSS * ACROSS * CODES
MEN_LAYER, OWN_KINGS_LAYER, OTHER_KINGS_LAYER = range(3)
PATTERNS = 3 * LAYER

COUNTS = 32
MEN, KINGS, STEPS, KING_MOVES, TEMPO, BALANCE, OPPOSITION = range(7)
MEN_BESIDE_KINGS = OPPOSITION + 2
"""The first of sixteen tallies of men, one for each pair of numbers of kings up to three."""
TALLIES = MEN_BESIDE_KINGS + 16

WEIGHTS = PATTERNS + TALLIES * COUNTS * COUNTS
MOST_TERMS = 3 * ACROSS * ACROSS + 8

GEOMETRY = np.dtype(
    [
        ("per_row", np.int64),
        ("squares", np.int64),
        ("unused_bits", np.int64),
        ("kings_fly", np.int64),
        ("backwards", np.int64),
        ("advance_planes", np.int64, 4),
        ("column_planes", np.int64, 4),
        ("strip_codes", np.int64, 1024),
    ],
    align=True,
)
"""Plane n holds the squares whose row, or column, has bit n set. `strip_codes` turns the bits of two rows into four
digits of each of the four blocks across them, sixteen bits to a block."""


def describe(geometry: Any, rules: Rules) -> None:
    """Fills a `GEOMETRY` record."""
    board = rules.board
    geometry["per_row"] = board.per_row
    geometry["squares"] = board.all
    geometry["unused_bits"] = 64 - board.all.bit_length()
    geometry["kings_fly"] = rules.kings_fly
    geometry["backwards"] = board.all * rules.men_capture_backwards
    cells = [(board.bit[square], board.size - 1 - row, column) for square, (row, column) in board.cells.items()]
    geometry["advance_planes"] = [sum(bit for bit, advance, _ in cells if advance >> plane & 1) for plane in range(4)]
    geometry["column_planes"] = [sum(bit for bit, _, column in cells if column >> plane & 1) for plane in range(4)]
    strips = np.arange(1024)
    geometry["strip_codes"] = sum(
        (strips & board.bit[1 + digit // 2 * board.per_row + (block + digit % 2) % board.per_row] != 0) * 3**digit
        << 16 * block
        for block in range(ACROSS)
        for digit in range(4)
    )


@inlined
def _turned_round(geometry: Any, squares: int) -> int:
    return int(reversed_bits(squares << 1) >> (geometry.unused_bits - 1) & geometry.squares)


@compiled
def _list_patterns(geometry: Any, own: int, other: int, layer: int, terms: Any, count: int) -> int:
    stride = 2 * geometry.per_row + 1
    upper = geometry.strip_codes[own & 1023] + 2 * geometry.strip_codes[other & 1023]
    first = layer * LAYER
    for _ in range(geometry.per_row - 1):
        own >>= stride
        other >>= stride
        lower = geometry.strip_codes[own & 1023] + 2 * geometry.strip_codes[other & 1023]
        codes = upper + 81 * lower
        for block in range(ACROSS):
            terms[count + block] = first + block * CODES + (codes >> 16 * block & 0xFFFF)
        count += ACROSS
        first += ACROSS * CODES
        upper = lower
    return count


@inlined
def _plane_sum(planes: Any, men: int) -> int:
    low = popcount(men & planes[0]) + 2 * popcount(men & planes[1])
    return low + 4 * popcount(men & planes[2]) + 8 * popcount(men & planes[3])


@inlined
def _balance(geometry: Any, men: int) -> int:
    """How far the men lean to the right, where half of `COUNTS` is upright."""
    last_column: int = 2 * geometry.per_row - 1
    return (2 * _plane_sum(geometry.column_planes, men) - last_column * popcount(men) + COUNTS) >> 1


@inlined
def _exposed(geometry: Any, other: int, empty: int, shift: int) -> int:
    """The squares that men playing downwards could jump along one diagonal."""
    return int((other << shift & empty >> shift) | (other >> shift & empty << shift & geometry.backwards))


@inlined
def _safe_steps(geometry: Any, men: int, other: int, empty: int) -> int:
    left, right = geometry.per_row + 1, geometry.per_row
    leftwards = men >> left & empty & ~(other << left | _exposed(geometry, other, empty, right))
    rightwards = men >> right & empty & ~(other << right | _exposed(geometry, other, empty, left))
    return popcount(leftwards) + popcount(rightwards)


@compiled
def _safe_king_moves(geometry: Any, kings: int, other: int, empty: int) -> int:
    reached = exposed = 0
    for shift in range(geometry.per_row, geometry.per_row + 2):
        exposed |= _exposed(geometry, other, empty | kings, shift)
        up, down = kings >> shift & empty, kings << shift & empty
        reached |= up | down
        while geometry.kings_fly and up | down:
            up, down = up >> shift & empty, down << shift & empty
            reached |= up | down
    return popcount(reached & ~exposed)


@inlined
def _tally(kind: int, own: int, other: int) -> int:
    return PATTERNS + (kind * COUNTS + max(0, min(own, COUNTS - 1))) * COUNTS + max(0, min(other, COUNTS - 1))


@compiled
def list_terms(geometry: Any, own: int, other: int, kings: int, from_top: bool, terms: Any) -> int:
    """Writes the position's terms, and says how many there are. `from_top` is whether the mover plays downwards."""
    own_turned, other_turned = _turned_round(geometry, own), _turned_round(geometry, other)
    kings_turned = _turned_round(geometry, kings) if kings else 0
    if from_top:
        own, other, kings, own_turned, other_turned, kings_turned = (
            own_turned, other_turned, kings_turned, own, other, kings,
        )  # fmt: skip
    empty, empty_turned = geometry.squares ^ own ^ other, geometry.squares ^ own_turned ^ other_turned
    men, other_men = own & ~kings, other_turned & ~kings_turned
    steps = _safe_steps(geometry, men, other, empty)
    tempo = _plane_sum(geometry.advance_planes, men) - _plane_sum(geometry.advance_planes, other_men)
    level = popcount(own) if popcount(own) == popcount(other) else 0
    terms[0] = _tally(MEN, popcount(men), popcount(other_men))
    terms[1] = _tally(STEPS, steps, _safe_steps(geometry, other_men, own_turned, empty_turned))
    terms[2] = _tally(TEMPO, COUNTS // 2 + tempo, COUNTS // 2 - tempo)
    terms[3] = _tally(BALANCE, _balance(geometry, men), _balance(geometry, other_men))
    terms[4] = _tally(OPPOSITION + (popcount((own | other) & geometry.advance_planes[0]) & 1), level, level)
    count = _list_patterns(geometry, men, other & ~kings, MEN_LAYER, terms, 5)
    if not kings:
        return count

    own_kings, other_kings = popcount(own & kings), popcount(other & kings)
    beside = MEN_BESIDE_KINGS + 4 * min(own_kings, 3) + min(other_kings, 3)
    terms[count] = _tally(KINGS, own_kings, other_kings)
    terms[count + 1] = _tally(beside, popcount(men), popcount(other_men))
    terms[count + 2] = _tally(
        KING_MOVES,
        _safe_king_moves(geometry, own & kings, other, empty),
        _safe_king_moves(geometry, other_turned & kings_turned, own_turned, empty_turned),
    )
    count += 3
    if own_kings:
        count = _list_patterns(geometry, own & kings, other, OWN_KINGS_LAYER, terms, count)
    if other_kings:
        count = _list_patterns(geometry, own, other & kings, OTHER_KINGS_LAYER, terms, count)
    return count
