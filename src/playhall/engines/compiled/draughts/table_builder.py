"""Retrograde analysis of draughts endings. `table.py` says what the values mean.

Every move but a king's step lowers a position's work, so positions are solved in the order of their work. Among
those of equal work, a position whose value changes has those a king's step before it looked at again.
"""

from collections import defaultdict
from itertools import combinations, combinations_with_replacement
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from playhall.engines.compiled.board import MOST_MOVES
from playhall.engines.compiled.draughts.board import DraughtsBoard
from playhall.engines.compiled.draughts.draws import count_ply, countdowns_of
from playhall.engines.compiled.draughts.moves import capturers, list_moves, move_pieces
from playhall.engines.compiled.draughts.table import (
    MOST_PIECES,
    TOO_LONG,
    index_of,
    lay_out,
    placements,
    plies_left,
    value_of,
)
from playhall.engines.compiled.jit import compiled, inlined, lowest_bit, popcount
from playhall.games.draughts import DraughtsGame
from playhall.games.draughts.rules import Rules

_NEARLY_OVER = 3
"""A countdown's byte with two plies left, which no fresh count has."""


class _Progress(NamedTuple):
    values: NDArray[np.int8]
    seen: NDArray[np.uint8]
    """A bit for each position that has been valued, is not waiting in the queue, and could change."""
    queue: NDArray[np.int64]
    """A ring of `own`, `other`, `kings` and `turn`."""
    ends: NDArray[np.int64]
    """How many positions have left the queue, and how many have joined it."""
    moves: NDArray[np.int64]


class _Kind(NamedTuple):
    """A king's step leaves a side of the same kind."""

    pieces: int
    kings: int
    work: int


def build(game: DraughtsGame, pieces: int = MOST_PIECES) -> NDArray[np.int8]:
    board = DraughtsBoard(game).record
    values = np.zeros(lay_out(board, game.rules, pieces), np.int8)
    values[0], board["table_address"] = pieces, values.ctypes.data
    sides = _sides(game.rules, pieces - 1)
    pairs = [pair for pair in combinations_with_replacement(sides, 2) if pair[0].pieces + pair[1].pieces <= pieces]
    longest_queue = max(2 * len(sides[first]) * len(sides[second]) for first, second in pairs)
    progress = _Progress(
        values,
        seen=np.zeros(len(values) // 8 + 1, np.uint8),
        queue=np.zeros((longest_queue, 4), np.int64),
        ends=np.zeros(2, np.int64),
        moves=np.zeros(MOST_MOVES, np.int64),
    )
    for first, second in sorted(pairs, key=lambda pair: pair[0].work + pair[1].work):
        # Positions with a forced capture go first: they never change, and they decide many others.
        for forced in (True, False):
            for mover, waiter in {(first, second), (second, first)}:
                _sweep(board, progress, sides[mover], sides[waiter], forced)
        _empty_queue(board, progress)
    return values


def _sides(rules: Rules, most: int) -> dict[_Kind, NDArray[np.int64]]:
    """Every way to place one side: its pieces and its kings for seat 0, then the same turned round for seat 1."""
    both = [
        (bit, bit * is_king, turned, turned * is_king, is_king, work)
        for (bit, is_king, work), (turned, _, _) in zip(placements(rules, 0), placements(rules, 1), strict=True)
    ]
    sides = defaultdict(list)
    for count in range(1, most + 1):
        for chosen in combinations(both, count):
            *side, kings, work = map(sum, zip(*chosen, strict=True))
            if side[0].bit_count() == count:
                sides[_Kind(count, kings, work)].append(side)
    return {kind: np.array(found, np.int64) for kind, found in sides.items()}


@compiled
def _sweep(board: Any, progress: Any, movers: Any, waiters: Any, forced: bool) -> None:
    for waiter in range(len(waiters)):
        for mover in range(len(movers)):
            own, other, kings = movers[mover, 0], waiters[waiter, 2], movers[mover, 1] | waiters[waiter, 3]
            if not own & other and forced == (board.must_capture and capturers(board, own, other, kings, 0) != 0):
                _revise(board, progress, own, other, kings, 0, not forced)


@compiled
def _empty_queue(board: Any, progress: Any) -> None:
    ends = progress.ends
    while ends[0] < ends[1]:
        entry = progress.queue[ends[0] % len(progress.queue)]
        ends[0] += 1
        _revise(board, progress, entry[0], entry[1], entry[2], entry[3], True)
    ends[0] = ends[1] = 0


@compiled
def _revise(board: Any, progress: Any, own: int, other: int, kings: int, turn: int, may_change: bool) -> None:
    position = board.positions[0]
    position.own, position.other, position.kings, position.turn = own, other, kings, turn
    index, value = index_of(board, own, other, kings, turn), _best_value(board, progress.moves)
    if may_change:
        progress.seen[index >> 3] |= 1 << (index & 7)
    if value != progress.values[index]:
        progress.values[index] = value
        _queue_steps_back(board, progress, other, own, kings, turn ^ 1)


@inlined
def _best_value(board: Any, moves: Any) -> int:
    """The value of `positions[0]`, by what is known so far of those after it."""
    position, after = board.positions[0], board.positions[1]
    fresh = countdowns_of(board, position, 0, False) if board.has_countdowns else 0
    position.countdowns = _worst_countdowns(board, position, fresh) if board.has_countdowns else 0
    quickest_win, slowest_loss, draws = TOO_LONG + 1, 0, False
    for index in range(list_moves(board, 0, moves)):
        move_pieces(board, 0, moves[index])
        value = value_of(board, after)
        if value == 0:
            draws = True
            continue
        plies = max(value, ~value)
        if plies < TOO_LONG:
            plies = 1 if _restarts_counts(board, moves[index]) else plies + 1
        if value < 0:
            quickest_win = min(quickest_win, plies)
        else:
            slowest_loss = max(slowest_loss, plies)
    allowed = plies_left(board, 0, fresh)
    if quickest_win <= TOO_LONG:
        return quickest_win if quickest_win <= allowed else TOO_LONG
    return 0 if draws else ~(slowest_loss if slowest_loss <= allowed else TOO_LONG)


@inlined
def _worst_countdowns(board: Any, position: Any, fresh: int) -> int:
    """Each countdown that could be running, nearly over. One that outlasts its limit still has its lone king."""
    own, other, kings = position.own, position.other, position.kings
    lone_king = (popcount(own) == 1 and own & kings != 0) or (popcount(other) == 1 and other & kings != 0)
    worst = 0
    for index in range(len(board.outlasts_its_limit)):
        if fresh >> 8 * index & 255 or (lone_king and board.outlasts_its_limit[index]):
            worst |= _NEARLY_OVER << 8 * index
    return worst


@inlined
def _restarts_counts(board: Any, move: int) -> bool:
    after = board.positions[1]
    count_ply(board, 0, move)
    if after.quiet or not after.countdowns:
        return not after.quiet
    return bool(after.countdowns == countdowns_of(board, after, 0, False))


@inlined
def _queue_steps_back(board: Any, progress: Any, own: int, other: int, kings: int, turn: int) -> None:
    """Queue each position from which a king of `own` could have stepped to where it is."""
    empty, movers = board.squares ^ own ^ other, own & kings
    while movers:
        king = lowest_bit(movers)
        movers &= movers - 1
        for step in (board.short, board.short + 1, -board.short, -board.short - 1):
            origin = king + step
            while origin >= 0 and empty >> origin & 1:
                moved = 1 << king | 1 << origin
                _queue(board, progress, own ^ moved, other, kings ^ moved, turn)
                origin = origin + step if board.kings_fly else -1


@inlined
def _queue(board: Any, progress: Any, own: int, other: int, kings: int, turn: int) -> None:
    index = index_of(board, own, other, kings, turn)
    if progress.seen[index >> 3] >> (index & 7) & 1:
        progress.seen[index >> 3] ^= 1 << (index & 7)
        entry = progress.queue[progress.ends[1] % len(progress.queue)]
        entry[0], entry[1], entry[2], entry[3] = own, other, kings, turn
        progress.ends[1] += 1
