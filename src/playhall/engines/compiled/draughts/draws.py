"""Repetition and the counts towards a draw, as `games/draughts/draws.py` has them."""

from itertools import product
from typing import Any

from playhall.engines.compiled.draughts.record import INDEX, VICTIMS_SHIFT
from playhall.engines.compiled.jit import compiled, inlined, popcount
from playhall.games.draughts.board import bits
from playhall.games.draughts.rules import Rules

_COUNTDOWNS = 4
_MANY_PIECES = 8
_MANY_KINGS = 3
"""No countdown tells this many pieces or kings from more."""
_ONES = int.from_bytes(bytes([1] * _COUNTDOWNS), "little")

FIELDS: list[Any] = [
    ("occurrences", "i8"),
    ("quiet_plies", "i8"),
    ("long_diagonal", "i8"),
    ("has_countdowns", "?"),
    ("restarts_with_material", "i1", (_COUNTDOWNS,)),
    ("outlasts_its_limit", "i1", (_COUNTDOWNS,)),
    # Packed countdowns, by whether the smaller side is on the long diagonal, its pieces, the other's, and its kings.
    ("limits", "u4", (2, _MANY_PIECES + 1, _MANY_PIECES + 1, _MANY_KINGS + 1)),
]


def load(record: Any, rules: Rules) -> None:
    """Write the game's draws, by asking each countdown what it does in every kind of ending."""
    countdowns, diagonal = rules.draws.countdowns, rules.board.long_diagonal()
    record["occurrences"] = rules.draws.occurrences
    record["quiet_plies"] = rules.draws.quiet_plies
    record["long_diagonal"] = diagonal
    record["has_countdowns"] = bool(countdowns)
    for index, countdown in enumerate(countdowns):
        record["restarts_with_material"][index] = countdown.left(1, 2, material_changed=True) == 2
        record["outlasts_its_limit"][index] = countdown.left(1, None, material_changed=True) == 1
    on, off = list(bits(diagonal)), list(bits(rules.board.all ^ diagonal))
    counts = range(1, _MANY_PIECES + 1)
    for is_on, few, many, crowned in product((0, 1), counts, counts, range(1, _MANY_KINGS + 1)):
        fewer, more = (on if is_on else off)[:few], off[-many:]
        kings = fewer[0] + sum(more[:crowned])
        limits = tuple(countdown.limit(sum(fewer), sum(more), kings) for countdown in countdowns)
        record["limits"][is_on, few, many, crowned] = packed(limits)


def packed(plies_left: tuple[int | None, ...]) -> int:
    """A state's `plies_left` as a position's `countdowns`."""
    return int.from_bytes(bytes(0 if left is None else max(left, 0) + 1 for left in plies_left), "little")


@inlined
def count_ply(board: Any, at: int, move: int) -> None:
    """Write the counts of `positions[at + 1]`, whose pieces this move has placed."""
    before, after = board.positions[at], board.positions[at + 1]
    victims, was_king = move >> VICTIMS_SHIFT, before.kings >> (move & INDEX) & 1
    after.quiet = 0 if victims else (before.quiet + 1) * was_king
    after.countdowns = 0
    if board.has_countdowns and (before.countdowns or (after.kings & after.own and after.kings & after.other)):
        crowned = not was_king and after.kings != before.kings
        after.countdowns = countdowns_of(board, after, before.countdowns, victims != 0 or crowned)


@compiled
def countdowns_of(board: Any, position: Any, before: int, material_changed: bool) -> int:
    fewer, more, kings = position.own, position.other, position.kings
    if popcount(fewer) > popcount(more):
        fewer, more = more, fewer
    limits = 0
    if fewer & kings and more & kings:
        few, many = min(popcount(fewer), _MANY_PIECES), min(popcount(more), _MANY_PIECES)
        is_on = int(fewer & board.long_diagonal != 0)
        limits = board.limits[is_on, few, many, min(popcount(more & kings), _MANY_KINGS)]
    if not before:
        return limits
    after = 0
    for index in range(_COUNTDOWNS):
        left, running = limits >> 8 * index & 255, before >> 8 * index & 255
        if running and not (material_changed and board.restarts_with_material[index]):
            running = max(running - 1, 1)
            left = min(left, running) if left else running * board.outlasts_its_limit[index]
        after |= left << 8 * index
    return after


@inlined
def is_drawn(board: Any, at: int) -> bool:
    """Whether a count or a repetition ends the match here. Coming back to a position of the search is enough."""
    position = board.positions[at]
    if position.countdowns:
        # A count that has run out is a byte of 1, which this turns to 0 and then finds by its borrow.
        run_out = position.countdowns ^ _ONES
        if run_out - _ONES & ~run_out & _ONES << 7:
            return True
    if position.quiet < 4:
        return False
    occurrences = 1
    for earlier in range(at - 4, max(at - position.quiet, 0) - 1, -2):
        if board.positions[earlier].own == position.own and board.positions[earlier].other == position.other:
            occurrences += 1
            if earlier >= board.root or occurrences >= board.occurrences:
                return True
    return bool(position.quiet >= board.quiet_plies)
