"""How much of its clock a computer player spends on a move."""

LONGEST_MS = 1_000
_MOVES_TO_GO = 30
_RESERVE_MS = 3_000
"""Kept for what every move costs besides thinking, as a game of Oware may last hundreds of moves."""


def thinking_time(left_ms: float | None, increment_ms: float = 0) -> float:
    """In milliseconds. `left_ms` is None in a match with no clock."""
    if left_ms is None:
        return LONGEST_MS
    spare = left_ms - min(_RESERVE_MS, 0.75 * left_ms)
    return min(LONGEST_MS, spare / _MOVES_TO_GO + 0.75 * increment_ms, left_ms / 4)
