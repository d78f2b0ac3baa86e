"""A small network that foretells how many more of the seeds on the board the mover will get than the other side.

Each pit's count picks a row of weights, and so does the number of seeds on the board. The rows are added, what is
negative is dropped, and the rest is weighed by the phase. `scripts/training/oware.py` writes the weights.
"""

from importlib.resources import files
from importlib.resources.abc import Traversable

import numpy as np

from playhall.engines.compiled.board import Record
from playhall.engines.compiled.jit import inlined
from playhall.engines.compiled.oware.rows import seeds_in
from playhall.games.oware.board import SEEDS

SEED = 100
UNITS = 128
COUNTS = 32
"""A fuller pit is taken for one with 31 seeds."""
PHASE_SEEDS = 4
OUTPUT_BITS = 12

FIELDS = [
    ("by_pit", "i2", (12, COUNTS, UNITS)),
    ("by_seeds", "i2", (SEEDS + 1, UNITS)),
    ("output", "i2", (SEEDS // PHASE_SEEDS + 1, UNITS)),
]


def weights_file(game_id: str) -> Traversable:
    return files(__package__) / f"{game_id}.npz"


def load(record: Record, game_id: str) -> None:
    with weights_file(game_id).open("rb") as file, np.load(file) as weights:
        for name, _, _ in FIELDS:
            record[name] = weights[name]


@inlined
def _half(board: Record, row: int, first: int, unit: int) -> int:
    weights, most = board.by_pit, COUNTS - 1
    added: int = (
        weights[first, min(seeds_in(row, 0), most), unit]
        + weights[first + 1, min(seeds_in(row, 1), most), unit]
        + weights[first + 2, min(seeds_in(row, 2), most), unit]
        + weights[first + 3, min(seeds_in(row, 3), most), unit]
        + weights[first + 4, min(seeds_in(row, 4), most), unit]
        + weights[first + 5, min(seeds_in(row, 5), most), unit]
    )
    return added


@inlined
def foretold(board: Record, at: int) -> int:
    position = board.positions[at]
    own, other, seeds = position.own, position.other, position.seeds & 63
    weighed = np.int32(0)
    for unit in range(UNITS):  # The narrow types let the compiler do sixteen units at a time.
        added = np.int16(board.by_seeds[seeds, unit] + _half(board, own, 0, unit) + _half(board, other, 6, unit))
        weighed = np.int32(weighed + max(added, np.int16(0)) * board.output[seeds // PHASE_SEEDS, unit])
    return int(max(-SEED * seeds, min(weighed >> OUTPUT_BITS, SEED * seeds)))
