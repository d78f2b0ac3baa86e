"""All that a search writes, in one record, and the operations on its tables."""

import numpy as np

from playhall.engines.compiled.board import MOST_MOVES, MOST_PLIES, MOVE_NAME, Record, Selectivity
from playhall.engines.compiled.jit import inlined
from playhall.engines.line import DECIDED

DEEPEST = 100
NO_MOVE = -1
AT_LEAST, AT_MOST = 1, 2
"""What a stored score says of the true one. An exact score has both bits."""
CERTAIN = 1 << 12
"""A move's history is its recent share of successes, out of this."""
_ENTRIES = 1 << 20

_ENTRY = np.dtype(
    [("key", "i8"), ("score", "i2"), ("move", "i2"), ("depth", "i1"), ("bound", "i1"), ("age", "i2")], align=True
)
_LINE = np.dtype([("length", "i8"), ("score", "i8"), ("nodes", "i8"), ("moves", "i8", MOST_PLIES)], align=True)
MEMORY = np.dtype(
    [
        ("table", _ENTRY, _ENTRIES),
        ("user", "u8"),  # The engine whose positions the table holds.
        ("age", "i8"),
        ("nodes", "i8"),
        ("node_limit", "i8"),  # Another thread stops the search by lowering this.
        ("finished", "i8"),  # The greatest depth that has been searched to its end.
        ("reached", "i8"),  # The greatest depth that has a line.
        *((name, "i8") for name in Selectivity._fields),
        ("history", "i2", (2, MOVE_NAME + 1)),
        ("moves", "i8", (MOST_PLIES, MOST_MOVES)),
        ("merits", "i4", (MOST_PLIES, MOST_MOVES)),
        ("by_ply", _LINE, MOST_PLIES + 1),
        ("by_depth", _LINE, DEEPEST + 1),
    ],
    align=True,
)


@inlined
def is_stopped(memory: Record) -> bool:
    """The first depth is always finished, so that there is a move."""
    return bool(memory.nodes >= memory.node_limit and memory.finished > 0)


@inlined
def entry_for(memory: Record, key: int) -> Record:
    """The entry with this key, or else the one that it should replace: of its two places, the older or shallower."""
    first, second = memory.table[key & (_ENTRIES - 2)], memory.table[key & (_ENTRIES - 2) | 1]
    if first.key == key:
        return first
    if second.key == key or (first.age == memory.age and (second.age != memory.age or second.depth <= first.depth)):
        return second
    return first


@inlined
def store(memory: Record, key: int, depth: int, score: int, bound: int, move: int) -> None:
    entry = entry_for(memory, key)
    if entry.key != key or move != NO_MOVE:
        entry.move = move
    entry.key, entry.depth, entry.score, entry.bound, entry.age = key, depth, score, bound, memory.age


@inlined
def further(score: int, plies: int) -> int:
    """A proven result's score, as seen from so many plies earlier."""
    if score > DECIDED:
        return score - plies
    return score + plies if score < -DECIDED else score


@inlined
def next_move(memory: Record, ply: int, tried: int, count: int) -> int:
    """Brings the most promising of the moves not yet tried to the front of them."""
    moves, merits = memory.moves[ply], memory.merits[ply]
    best = tried
    for index in range(tried + 1, count):
        if merits[index] > merits[best]:
            best = index
    moves[tried], moves[best] = moves[best], moves[tried]
    merits[best] = merits[tried]
    move: int = moves[tried]
    return move


@inlined
def learn(memory: Record, ply: int, side: int, best: int) -> None:
    """The move numbered `best` succeeded, after those before it had failed."""
    history, moves = memory.history[side], memory.moves[ply]
    history[moves[best] & MOVE_NAME] += (CERTAIN - history[moves[best] & MOVE_NAME]) >> 5
    for index in range(best):
        history[moves[index] & MOVE_NAME] -= history[moves[index] & MOVE_NAME] >> 5


@inlined
def lead_line(line: Record, move: int, rest: Record) -> None:
    line.moves[0], line.length = move, rest.length + 1
    for index in range(rest.length):
        line.moves[index + 1] = rest.moves[index]
