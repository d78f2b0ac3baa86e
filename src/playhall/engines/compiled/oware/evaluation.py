"""A small network that foretells how many more of the seeds on the board the mover will get than the other side.

Each pit's count picks a row of weights, and so does the number of seeds on the board. The rows are added, what is
negative is dropped, and the rest is weighed by the phase. `scripts/training/oware.py` writes the weights.
"""

from collections.abc import Callable
from functools import reduce
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any, cast

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic
from numpy.typing import NDArray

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


def _weighed(typing: Any, rows: Any, output: Any) -> Any:
    """The network itself, as whole vectors. From a loop the compiler makes narrow ones, which take twice as long."""
    narrow, wide = ir.VectorType(ir.IntType(16), UNITS), ir.VectorType(ir.IntType(32), UNITS)

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        def vector(row: Any) -> Any:
            start = context.make_array(output)(context, builder, row).data
            return builder.load(builder.bitcast(start, narrow.as_pointer()), align=2)

        picked = (vector(builder.extract_value(values[0], row)) for row in range(len(rows)))
        added, zeros = reduce(builder.add, picked), narrow(None)
        kept = builder.select(builder.icmp_signed(">", added, zeros), added, zeros)
        products = builder.mul(builder.sext(kept, wide), builder.sext(vector(values[1]), wide))
        summing = ir.FunctionType(wide.element, [wide])
        add_up = builder.module.declare_intrinsic(f"llvm.vector.reduce.add.v{UNITS}i32", (), summing)
        return builder.call(add_up, [products])

    return types.int32(rows, output), emit


_network = cast(Callable[..., int], intrinsic(_weighed))


@inlined
def _picked(weights: NDArray[np.int16], row: int) -> tuple[NDArray[np.int16], ...]:
    most = COUNTS - 1
    return (
        weights[0, min(seeds_in(row, 0), most)],
        weights[1, min(seeds_in(row, 1), most)],
        weights[2, min(seeds_in(row, 2), most)],
        weights[3, min(seeds_in(row, 3), most)],
        weights[4, min(seeds_in(row, 4), most)],
        weights[5, min(seeds_in(row, 5), most)],
    )


@inlined
def foretold(board: Record, at: int) -> int:
    position = board.positions[at]
    seeds: int = position.seeds & 63  # The compiler then knows that it is no index from the end.
    rows = _picked(board.by_pit[:6], position.own) + _picked(board.by_pit[6:], position.other)
    margin = _network((*rows, board.by_seeds[seeds]), board.output[seeds // PHASE_SEEDS]) >> OUTPUT_BITS
    return max(-SEED * seeds, min(margin, SEED * seeds))
