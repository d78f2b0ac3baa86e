"""Sowing and capturing on packed rows. A row is six bytes of one integer, with its first pit lowest.

`own` is always the row of the side to move, so one set of tables serves both seats.
"""

import numpy as np

from playhall.engines.compiled.jit import inlined
from playhall.games.oware.board import SEEDS, SOWN

_ONES = 0x01_01_01_01_01_01
_SIGN = 0x80


def packed(pits: bytes) -> int:
    return int.from_bytes(pits, "little")


def _sowing(pit: int, seeds: int) -> tuple[int, int, int]:
    sown = SOWN[pit][seeds]
    added = bytes(sown.count(target) for target in range(12))
    reached = max(0, sown[-1] - 5) if seeds else 0
    own, other = packed(added[:6]) - (seeds << 8 * pit), packed(added[6:])
    return own, other, packed(bytes([_SIGN] * reached))


_SOWINGS = np.array([[_sowing(pit, seeds) for pit in range(6)] for seeds in range(SEEDS + 1)], np.int64)
"""By seeds and pit: what each row gains, and the sign bits of the other row's pits up to the last seed."""


@inlined
def seeds_in(row: int, pit: int) -> int:
    return row >> 8 * pit & 63


@inlined
def running_totals(row: int) -> int:
    """A row in which each pit holds its own seeds and those of the pits before it."""
    return row * _ONES


@inlined
def total(row: int) -> int:
    return seeds_in(running_totals(row), 5)


@inlined
def added_by(pit: int, seeds: int) -> tuple[int, int]:
    return _SOWINGS[seeds, pit, 0], _SOWINGS[seeds, pit, 1]


@inlined
def can_sow(own: int, other: int, pit: int, must_feed: bool) -> bool:
    return seeds_in(own, pit) >= (6 - pit if other == 0 and must_feed else 1)


@inlined
def captured(own: int, other: int, pit: int, spares_whole_row: bool) -> int:
    """The part of the other row, once sown, that a move takes."""
    seeds = seeds_in(own, pit)
    sown = other + _SOWINGS[seeds, pit, 1]
    # A pit's sign bit is set if it holds neither two nor three, and then spreads to the pits before it.
    safe = ((sown & 0x7E * _ONES ^ 2 * _ONES) + 0x7F * _ONES) & _SOWINGS[seeds, pit, 2]
    safe |= safe >> 8
    safe |= safe >> 16
    safe |= safe >> 32
    taken: int = sown & ((_SOWINGS[seeds, pit, 2] ^ safe) >> 7) * 3
    return 0 if taken == sown and spares_whole_row else taken


@inlined
def rows_after(own: int, other: int, pit: int, taken: int) -> tuple[int, int]:
    """The rows as the next mover sees them."""
    at_home, across = added_by(pit, seeds_in(own, pit))
    return other + across - taken, own + at_home
