"""Reads a described board, or says what is wrong with it."""

import re
from collections.abc import Sequence
from itertools import product
from typing import get_args

from msgspec import ValidationError, json

from playhall.games.described import Board, Cell, Colour, Mark, Shape, Style

MOST_BYTES = 128 * 1024
LEAST_GAP = 0.75
"""Between two cells, either across or down."""

_CHOICES = {"shape": Shape, "colour": Colour, "mark": Mark, "style": Style}
_decode = json.Decoder(Board).decode


class BadBoard(ValueError):
    """The text says where the fault is. It quotes no value, as that could be a secret."""


def read_board(encoded: bytes) -> Board:
    """The board of a view, which is given as JSON."""
    if len(encoded) > MOST_BYTES:
        raise BadBoard(f"the view is over {MOST_BYTES // 1024} KiB as JSON")
    try:
        board = _decode(encoded)
    except ValidationError as error:
        raise BadBoard(_without_values(str(error))) from None
    _check_names(board)
    _check_gaps(board.cells)
    return board


def _without_values(message: str) -> str:
    if choice := re.search(rf"^Invalid enum value .* - at `\$\.(\S*?({'|'.join(_CHOICES)}))`$", message, re.DOTALL):
        return f"`{choice[1]}` must be one of {', '.join(get_args(_CHOICES[choice[2]]))}"
    return message[0].lower() + message[1:].replace("- at `$.", "at `")


def _check_names(board: Board) -> None:
    places: dict[str, int] = {}
    for index, cell in enumerate(board.cells):
        if places.setdefault(cell.name, index) != index:
            raise BadBoard(f"`cells[{places[cell.name]}]` and `cells[{index}]` have the same name")
    names = set(places)
    for field, groups in ("clicks", [clicks.cells for clicks in board.clicks]), ("lines", board.lines):
        for index, group in enumerate(groups):
            if not names.issuperset(group):
                raise BadBoard(f"`{field}[{index}]` names a cell that is not in `cells`")


def _check_gaps(cells: Sequence[Cell]) -> None:
    # Squares as wide as the gap hold one cell each, so only the squares around a cell need a look.
    squares: dict[tuple[int, int], int] = {}
    for index, cell in enumerate(cells):
        x, y = int(cell.x / LEAST_GAP), int(cell.y / LEAST_GAP)
        for square in squares.keys() & product((x - 1, x, x + 1), (y - 1, y, y + 1)):
            other = cells[squares[square]]
            if abs(other.x - cell.x) < LEAST_GAP and abs(other.y - cell.y) < LEAST_GAP:
                raise BadBoard(
                    f"`cells[{squares[square]}]` and `cells[{index}]` overlap: "
                    f"they must be at least {LEAST_GAP} apart, across or down"
                )
        squares[x, y] = index
