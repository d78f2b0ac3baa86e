"""The search's hooks for Oware.

A move is its pit in three bits and that pit's seeds in six, and from bit 12 on the part of the row that it captures.
"""

from playhall.engines.compiled import board as hooks
from playhall.engines.compiled.board import KNOWN_WIN, UNKNOWN, WIN, Moves, Record
from playhall.engines.compiled.jit import inlined
from playhall.engines.compiled.oware.evaluation import SEED, foretold
from playhall.engines.compiled.oware.record import BOARD
from playhall.engines.compiled.oware.rows import can_sow, captured, rows_after, seeds_in, total
from playhall.engines.compiled.oware.table import final_margin

_TAKEN = 12
_SHORTEST_CYCLE = 12
"""Before a position comes back, every pit has been sown into, and so has been played."""
_NEAR = 9
"""A table does not say how soon a match is lost, so within so many plies the search looks for itself."""
_TRUST = 3 * SEED
"""A margin from the table is surer than the same margin from the network."""


def coded(pit: int, seeds: int, taken: int) -> int:
    return pit | seeds << 3 | taken << _TAKEN


_coded = inlined(coded)


@hooks.generate.implemented_for(BOARD)
def generate(board: Record, at: int, moves: Moves) -> int:
    own, other, count = board.positions[at].own, board.positions[at].other, 0
    for pit in range(5, -1, -1):
        moves[count] = _coded(pit, seeds_in(own, pit), captured(own, other, pit, board.spares_whole_row))
        count += can_sow(own, other, pit, board.must_feed)
    return count


@hooks.generate_captures.implemented_for(BOARD)
def generate_captures(board: Record, at: int, moves: Moves) -> int:
    own, other, count = board.positions[at].own, board.positions[at].other, 0
    for pit in range(6):
        taken = captured(own, other, pit, board.spares_whole_row)
        moves[count] = _coded(pit, seeds_in(own, pit), taken)
        count += taken != 0
    return count


@hooks.capture_size.implemented_for(BOARD)
def capture_size(board: Record, at: int, move: int) -> int:
    return total(move >> _TAKEN)


@hooks.play.implemented_for(BOARD)
def play(board: Record, at: int, move: int) -> None:
    before, after = board.positions[at], board.positions[at + 1]
    gain = total(move >> _TAKEN)
    after.own, after.other = rows_after(before.own, before.other, move & 7, move >> _TAKEN)
    after.lead, after.seeds = -before.lead - gain, before.seeds - gain
    after.quiet = 0 if gain else before.quiet + 1


@hooks.key.implemented_for(BOARD)
def key(board: Record, at: int) -> int:
    position = board.positions[at]
    mixed: int = (position.own + (position.lead << 48)) * 0x2545F4914F6CDD1D
    mixed = ((mixed ^ mixed >> 32 & 0xFFFFFFFF) + position.other) * 0x5851F42D4C957F2D
    mixed = (mixed ^ mixed >> 32 & 0xFFFFFFFF) * 0x2545F4914F6CDD1D
    return int(mixed ^ mixed >> 32 & 0xFFFFFFFF)


@inlined
def _sign(margin: int) -> int:
    return (margin > 0) - (margin < 0)


@inlined
def _swept(board: Record, at: int) -> int:
    position = board.positions[at]
    margin: int = position.lead + total(position.own) - total(position.other)
    return SEED * margin if board.plays_for_seeds else WIN * _sign(margin)


@hooks.outcome.implemented_for(BOARD)
def outcome(board: Record, at: int) -> int:
    position = board.positions[at]
    if board.plays_for_seeds:
        if position.seeds <= board.table_seeds:
            return SEED * final_margin(board, at)
    elif abs(position.lead) > position.seeds:
        return WIN * _sign(position.lead)
    for back in range(_SHORTEST_CYCLE, position.quiet + 1, 2):
        if board.positions[at - back].own == position.own and board.positions[at - back].other == position.other:
            return _swept(board, at)
    return UNKNOWN


@hooks.outcome_without_moves.implemented_for(BOARD)
def outcome_without_moves(board: Record, at: int) -> int:
    return _swept(board, at)


@hooks.look_up.implemented_for(BOARD)
def look_up(board: Record, at: int) -> int:
    """Only just after a capture. Later the past matters, and the search must find the way to the next capture."""
    position = board.positions[at]
    if position.seeds > board.table_seeds or position.quiet:
        return UNKNOWN
    margin = final_margin(board, at)
    if margin and at - board.root < _NEAR:
        return UNKNOWN
    if position.seeds <= board.exact_seeds:
        return _sign(margin) * (KNOWN_WIN + SEED * abs(margin))
    return SEED * margin + _TRUST * _sign(margin)


@hooks.is_threatened.implemented_for(BOARD)
def is_threatened(board: Record, at: int) -> bool:
    """With a row empty the match may be over, which the network cannot see."""
    return bool(board.positions[at].own == 0 or board.positions[at].other == 0)


@hooks.evaluate.implemented_for(BOARD)
def evaluate(board: Record, at: int) -> int:
    position = board.positions[at]
    score: int = SEED * position.lead + foretold(board, at)
    if position.seeds > board.table_seeds:
        return score
    margin = final_margin(board, at)
    return SEED * margin + (_TRUST - SEED) * _sign(margin) + ((score - SEED * margin) >> 4)
