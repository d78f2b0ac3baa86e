"""How a position, a move and a game's rules are laid out for compiled code.

Sets of squares have the bits of `games/draughts/board.py`. A move holds, from its lowest bits up, the indexes of its
origin and its target, one bit for a capture that leaves a king on the target, and the victims.
"""

from typing import Any

import numpy as np

from playhall.engines.compiled.board import STACK
from playhall.games.draughts.priority import EARLIEST_KING, LAND_TO_GO_ON, MOST_KINGS, MOST_PIECES, WITH_KING
from playhall.games.draughts.rules import Rules

INDEX = 63
TARGET_SHIFT = 6
KING_SHIFT = 12
VICTIMS_SHIFT = 13
"""No victim stands on the last row, so the victims end below the sign bit."""

POSITION = np.dtype(
    [
        ("own", "i8"),  # The pieces of the side to move, men and kings together.
        ("other", "i8"),
        ("kings", "i8"),
        ("turn", "i8"),
        ("quiet", "i8"),  # The plies since a capture or a man's move.
        ("countdowns", "i8"),  # A byte for each: 0 if it does not run, or else one more than the plies left.
    ],
    align=True,
)

_MOST_ROUTES = 400
"""Unfinished routes that can wait at once: 20 jumps, each with at most 17 squares to land on."""

FIELDS: list[Any] = [
    ("squares", "i8"),
    ("short", "i8"),  # A diagonal step is a shift by this or by one more.
    ("top", "i8"),  # The seat whose men move towards the higher bits.
    ("crowning_rows", "i8", (2,)),
    # These four are masks: all ones or 0. The first three are indexed by seat.
    ("men_move_down", "i8", (2,)),
    ("men_capture_down", "i8", (2,)),
    ("men_capture_up", "i8", (2,)),
    ("kings_safe_from_men", "i8"),
    ("kings_fly", "?"),
    ("must_capture", "?"),
    ("captures_chain", "?"),
    ("crowned_at_once", "?"),
    ("crowned_goes_on", "?"),
    ("lands_to_go_on", "?"),
    # Only the routes of the highest rank are legal. These are what each merit adds to the rank.
    ("rank_of_victim", "i8"),
    ("rank_of_king_capturing", "i8"),
    ("rank_of_king_taken", "i8"),
    ("rank_of_king_taken_first", "i8"),
    ("root", "i8"),
    ("positions", POSITION, (STACK,)),
    ("routes", "i8", (_MOST_ROUTES,)),
    ("ranks", "i8", (_MOST_ROUTES,)),
]

_RANK_BITS = 14


def load(record: Any, rules: Rules) -> None:
    """Write how the game's pieces move."""
    down = [-(seat == rules.top) for seat in (0, 1)]
    record["squares"] = rules.board.all
    record["short"] = rules.board.per_row
    record["top"] = rules.top
    record["crowning_rows"] = [rules.crowning_row(seat) for seat in (0, 1)]
    record["men_move_down"] = down
    record["men_capture_down"] = [mask | -rules.men_capture_backwards for mask in down]
    record["men_capture_up"] = [~mask | -rules.men_capture_backwards for mask in down]
    record["kings_safe_from_men"] = -(not rules.men_capture_kings)
    record["kings_fly"] = rules.kings_fly
    record["must_capture"] = rules.must_capture
    record["captures_chain"] = rules.captures_chain
    record["crowned_at_once"] = rules.crowning.at_once
    record["crowned_goes_on"] = rules.crowning.goes_on
    record["lands_to_go_on"] = LAND_TO_GO_ON in rules.priorities
    rank = {priority: 1 << _RANK_BITS * place for place, priority in enumerate(reversed(rules.priorities))}
    record["rank_of_victim"] = rank.get(MOST_PIECES, 0)
    record["rank_of_king_capturing"] = rank.get(WITH_KING, 0)
    record["rank_of_king_taken"] = rank.get(MOST_KINGS, 0)
    record["rank_of_king_taken_first"] = rank.get(EARLIEST_KING, 0) << _RANK_BITS - 1
