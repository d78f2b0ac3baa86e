"""Reads the endgame table, which has a byte for every way to lay a few seeds in the pits.

Its low four bits count the seeds that the mover gets, and its high four those that the other side gets.
"""

from math import comb

import numpy as np
from numpy.typing import NDArray

from playhall.engines.compiled.board import Record
from playhall.engines.compiled.jit import byte_at, inlined
from playhall.engines.compiled.oware.rows import running_totals, seeds_in, total

MOST_SEEDS = 15
FIELDS = [
    ("table_address", "i8"),
    ("table_seeds", "i8"),  # 0 without a table.
    ("exact_seeds", "i8"),  # With more, the entries are estimates, as `table_builder` explains.
]

RANKS = np.array([[comb(seeds + pit, pit + 1) for seeds in range(MOST_SEEDS + 2)] for pit in range(12)], np.int32)
"""By pit and number of seeds: the ways to lay fewer seeds in the pits up to that one."""


def attach(record: Record, table: NDArray[np.uint8]) -> None:
    """The caller keeps the table alive. Its last byte is `exact_seeds`."""
    record["table_address"], record["exact_seeds"] = table.ctypes.data, table[-1]
    record["table_seeds"] = RANKS[11].tolist().index(len(table) - 1) - 1


@inlined
def index(own: int, other: int) -> int:
    """Counts the positions off, those with fewer seeds first."""
    near, far = running_totals(own), running_totals(other + total(own))
    found = 0
    for pit in range(6):
        found += RANKS[pit, seeds_in(near, pit)] + RANKS[pit + 6, seeds_in(far, pit)]
    return found


@inlined
def final_margin(board: Record, at: int) -> int:
    position = board.positions[at]
    entry = byte_at(board.table_address, index(position.own, position.other))
    return int(position.lead + (entry & 15) - (entry >> 4 & 15))
