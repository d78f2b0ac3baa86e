"""Looking a position up in the endgame table.

The table's first byte is the most pieces that it covers. Every other is the value of a position for its mover:
0 for a draw, `plies` for a win and `~plies` for a loss. `plies` is how long the loser can put off the end, or a move
after which every count towards a draw begins afresh. So a win stands while each count has that many plies left.
"""

from itertools import product
from math import comb
from pathlib import Path
from typing import Any

import numpy as np

from playhall.engines.compiled import tables
from playhall.engines.compiled.board import KNOWN_WIN, UNKNOWN, WIN
from playhall.engines.compiled.jit import byte_at, compiled, inlined, lowest_bit, popcount
from playhall.games.draughts import DraughtsGame
from playhall.games.draughts.rules import Rules

MOST_PIECES = 4
TOO_LONG = 127
"""The `plies` of a win that a count may cut short even from a fresh start."""

_PIECE_WORK = 3
"""A man that captures backwards is two rows further from crowning, and the capture must still count as progress."""
_POINTS_FOR_WORK = 100
_MOST_POINTS = 5_000

FIELDS: list[Any] = [
    ("table_pieces", "i8"),  # 0 until there is a table.
    ("table_address", "i8"),
    ("table_starts", "i8", (MOST_PIECES, MOST_PIECES)),  # By the mover's number of pieces, and the other's.
    ("table_sides", "i8", (MOST_PIECES,)),  # How many ranks a side with so many pieces has.
    # These two are by seat, by whether the piece is a king, and by its bit.
    ("table_terms", "i4", (2, 2, 64, MOST_PIECES)),  # What it adds to its side's rank, from each place in the order.
    ("table_work", "i1", (2, 2, 64)),  # Each capture and each step of a man lowers a position's sum of these.
]

_mapped: dict[Path, memoryview] = {}
"""A record holds only an address, so a table stays mapped for as long as the process runs."""


def load(record: Any, game: DraughtsGame) -> None:
    """Begin to use the game's table, if it has been built."""
    if record["table_pieces"]:
        return
    path = tables.table_path(game.id)
    if table := _mapped.get(path) or tables.map_table(game.id):
        values = np.frombuffer(_mapped.setdefault(path, table), np.int8)
        lay_out(record, game.rules, int(values[0]))
        record["table_address"], record["table_pieces"] = values.ctypes.data, values[0]


def placements(rules: Rules, seat: int) -> list[tuple[int, int, int]]:
    """Each way to place one piece, as its bit, 1 for a king, and its work. The order is the same from either seat."""
    board = rules.board
    squares = sorted(board.square, reverse=seat != rules.top)
    kings = [(bit, 1, _PIECE_WORK) for bit in squares]
    rows_to_go = [board.size - 1 - index // board.per_row for index in range(board.count)]
    return kings + [(bit, 0, _PIECE_WORK + rows) for bit, rows in zip(squares, rows_to_go, strict=True) if rows]


def lay_out(record: Any, rules: Rules, pieces: int) -> int:
    """Write where each position is in a table of up to so many pieces, and return the table's length."""
    for seat in (0, 1):
        for number, (bit, is_king, work) in enumerate(placements(rules, seat)):
            piece = seat, is_king, bit.bit_length() - 1
            record["table_terms"][piece] = [comb(number, place) for place in range(MOST_PIECES)]
            record["table_work"][piece] = work
    sides = [comb(len(placements(rules, 0)), count) for count in range(MOST_PIECES)]
    record["table_sides"], length = sides, 1
    for own, other in product(range(1, pieces), repeat=2):
        if own + other <= pieces:
            record["table_starts"][own, other] = length
            length += sides[own] * sides[other]
    return length


@inlined
def _rank(board: Any, pieces: int, kings: int, seat: int) -> int:
    """A side's number among all with as many pieces, in the combinatorial number system."""
    rank = placed = 0
    for is_king in range(1, -1, -1):
        group = pieces & (kings if is_king else ~kings)
        count = popcount(group)
        place, step = (placed + 1, 1) if seat == board.top else (placed + count, -1)
        while group:
            rank += board.table_terms[seat, is_king, lowest_bit(group), place]
            group &= group - 1
            place += step
        placed += count
    return rank


@inlined
def index_of(board: Any, own: int, other: int, kings: int, turn: int) -> int:
    """A position shares its place with the one that has the board turned round and the colours swapped."""
    start: int = board.table_starts[popcount(own), popcount(other)]
    row: int = _rank(board, own, kings, turn) * board.table_sides[popcount(other)]
    return start + row + _rank(board, other, kings, turn ^ 1)


@inlined
def value_of(board: Any, position: Any) -> int:
    if not position.own:
        return ~0
    return byte_at(board.table_address, index_of(board, position.own, position.other, position.kings, position.turn))


@inlined
def plies_left(board: Any, quiet: int, countdowns: int) -> int:
    """How long the count that is nearest to a draw has to run."""
    left: int = board.quiet_plies - quiet
    while countdowns:
        if countdowns & 255:
            left = min(left, (countdowns & 255) - 1)
        countdowns >>= 8
    return left


@inlined
def look_up(board: Any, at: int) -> int:
    position = board.positions[at]
    return UNKNOWN if popcount(position.own | position.other) > board.table_pieces else _score(board, at)


@compiled
def _score(board: Any, at: int) -> int:
    """A win's score rises with every ply of the winner's best play, so whoever follows the scores gets to the end."""
    position = board.positions[at]
    value = value_of(board, position)
    if value == 0:
        return 0
    plies = max(value, ~value)
    if plies == 0:
        return -WIN
    if plies > plies_left(board, position.quiet, position.countdowns) or _may_repeat(board, at, plies):
        return UNKNOWN
    work = _work(board, position.own, position.kings, position.turn)
    work += _work(board, position.other, position.kings, position.turn ^ 1)
    score = KNOWN_WIN + _MOST_POINTS - _POINTS_FOR_WORK * work - plies
    return score if value > 0 else -score


@inlined
def _work(board: Any, pieces: int, kings: int, seat: int) -> int:
    work = 0
    while pieces:
        bit = lowest_bit(pieces)
        work += board.table_work[seat, kings >> bit & 1, bit]
        pieces &= pieces - 1
    return work


@inlined
def _may_repeat(board: Any, at: int, plies: int) -> bool:
    """Whether a position nearer to the end has come up so often that passing through it again would draw."""
    first = max(at - board.positions[at].quiet, 0)
    for later in range(first + 4, at):
        position, occurrences = board.positions[later], 1
        for earlier in range(later - 4, first - 1, -2):
            if board.positions[earlier].own == position.own and board.positions[earlier].other == position.other:
                occurrences += 1
        if occurrences >= board.occurrences - 1:
            value = value_of(board, position)
            if value and max(value, ~value) < plies:
                return True
    return False
