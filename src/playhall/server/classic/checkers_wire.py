"""Network checkers' wire format. It draws the board with Red at the bottom, where PDN has Red at the top."""

import re

COLOURS = b"R", b"B"
"""By seat."""

_MOVE = re.compile(r"\s*([0-7])\s+([0-7])\s+([0-7])\s+([0-7])\s*", re.ASCII)
_PLACES = [(row, column) for row in range(7, -1, -1) for column in range(7, -1, -1) if (row + column) % 2]
"""The row and column of each square, from square 1."""


def read_move(line: str) -> str | None:
    """`5 2 4 3` as `11-15`. None unless the line names two dark squares."""
    found = _MOVE.fullmatch(line)
    if found is None:
        return None
    row, column, to_row, to_column = map(int, found.groups())
    if (row, column) not in _PLACES or (to_row, to_column) not in _PLACES:
        return None
    separator = "x" if abs(row - to_row) > 1 else "-"
    return f"{_PLACES.index((row, column)) + 1}{separator}{_PLACES.index((to_row, to_column)) + 1}"


def write_move(move: str) -> bytes:
    """A step or a single jump."""
    origin, target = (_PLACES[int(square) - 1] for square in re.split("[-x]", move))
    return b"%d %d %d %d\n" % (*origin, *target)
