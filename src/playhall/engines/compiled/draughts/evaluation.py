"""Judges a quiet position by the trained weights of its terms. `scripts/training/draughts.py` makes the weights.

Each term has two weights: its worth when half of the pieces are gone, and how much more it is worth with a full board.
"""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from playhall.engines.compiled.draughts.terms import GEOMETRY, MOST_TERMS, WEIGHTS, describe, list_terms
from playhall.engines.compiled.jit import compiled, inlined, popcount
from playhall.games.draughts import DraughtsGame

MAN = 256
"""A man's worth in the weights."""
WHOLE = 64
"""One, in phases and shares."""
_LIMIT = 9_000

FIELDS = [
    ("geometry", GEOMETRY),
    ("top_seat", np.int64),
    ("phases", np.int64, 64),
    ("patience", np.int64),
    ("terms", np.uint32, MOST_TERMS),
    ("weights", np.int16, (WEIGHTS, 2)),
]


def weights_file(game: DraughtsGame) -> Path:
    return Path(__file__).with_name("weights") / f"{game.id}.npz"


def save(weights: NDArray[np.int16], path: Path) -> None:
    np.savez_compressed(path, weights=weights.T.copy())


def load(record: Any, game: DraughtsGame) -> None:
    rules = game.rules
    describe(record["geometry"], rules)
    record["top_seat"] = rules.top
    record["phases"] = np.minimum(WHOLE, WHOLE * (np.arange(64) - rules.men) // rules.men)
    record["patience"] = (2 * WHOLE << 8) // (5 * rules.draws.quiet_plies)
    with np.load(weights_file(game)) as file:
        record["weights"] = file["weights"].T


@inlined
def share(geometry: Any, own: int, other: int, kings: int) -> int:
    """How much of a lead counts, out of `WHOLE`. A defender's king draws many endings."""
    more, fewer = (own, other) if popcount(own) > popcount(other) else (other, own)
    lead = popcount(more) - popcount(fewer)
    both_crowned = own & kings != 0 and other & kings != 0
    if not geometry.kings_fly:
        return WHOLE // 2 if both_crowned and lead == 0 and popcount(more) <= 4 else WHOLE
    if popcount(more) <= 3 and (both_crowned or (lead > 0 and fewer & kings != 0)):
        return WHOLE // 8
    return WHOLE // 2 if both_crowned and lead <= 2 else WHOLE


@compiled
def _distance(geometry: Any, hunters: int, prey: int) -> int:
    """The steps from each hunter to its nearest prey, beyond the first two, added up."""
    steps = 0
    short, long = geometry.per_row, geometry.per_row + 1
    for step in range(7):
        prey |= (prey << short | prey >> short | prey << long | prey >> long) & geometry.squares
        if step:
            steps += popcount(hunters & ~prey)
    return steps


@compiled
def evaluate(board: Any, at: int) -> int:
    position, geometry = board.positions[at], board.geometry
    own, other, kings = position.own, position.other, position.kings
    middle = slope = 0
    for index in range(list_terms(geometry, own, other, kings, position.turn == board.top_seat, board.terms)):
        middle += board.weights[board.terms[index], 0]
        slope += board.weights[board.terms[index], 1]
    score = middle * WHOLE + slope * board.phases[popcount(own | other)]
    if kings:
        # The side that leads must get on: its short kings close in, and its lead fades while only kings move.
        if not geometry.kings_fly and popcount(own) > popcount(other):
            score -= _distance(geometry, own & kings, other) * (MAN * WHOLE // 50)
        elif not geometry.kings_fly and popcount(own) < popcount(other):
            score += _distance(geometry, other & kings, own) * (MAN * WHOLE // 50)
        fading = min(WHOLE // 2, position.quiet * board.patience >> 8)
        score = score * share(geometry, own, other, kings) * (WHOLE - fading) // (WHOLE * WHOLE)
    return max(-_LIMIT, min(_LIMIT, (score * 100 + MAN * WHOLE // 2) // (MAN * WHOLE)))
