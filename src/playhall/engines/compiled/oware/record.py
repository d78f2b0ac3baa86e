"""The layout of an Oware board."""

import numpy as np

from playhall.engines.compiled.board import STACK
from playhall.engines.compiled.oware import evaluation, table

POSITION = np.dtype(
    [
        ("own", "i8"),
        ("other", "i8"),
        ("lead", "i4"),  # The mover's store less the other's.
        ("seeds", "i4"),  # On the board.
        ("quiet", "i8"),  # Plies since the last capture.
    ],
    align=True,
)
BOARD = np.dtype(
    [
        *evaluation.FIELDS,
        *table.FIELDS,
        ("positions", POSITION, STACK),
        ("root", "i8"),
        ("must_capture", "?"),
        ("must_feed", "?"),
        ("spares_whole_row", "?"),
        ("plays_for_seeds", "?"),  # For training: no majority ends the match, and a result is its margin.
    ],
    align=True,
)
