"""The squares of a draughts board: where they lie, and what people call them."""

import re
from dataclasses import dataclass
from typing import Any, Self

Cell = tuple[int, int]
"""A row and a column, from the top left."""


@dataclass(frozen=True, slots=True)
class Squares:
    """The hall numbers them from 1. `cells` and `labels` are in that order, and `size` is the length of a side."""

    size: int
    cells: tuple[Cell, ...]
    labels: tuple[str, ...]
    capture_mark: str

    @classmethod
    def of(cls, view: dict[str, Any]) -> Self:
        """A view leaves out whatever is as in checkers."""
        size = view["size"]
        usual = ((row, column) for row in range(size) for column in range(size) if (row + column) % 2)
        cells = tuple((row, column) for row, column in view.get("cells") or usual)
        labels = tuple(view.get("labels") or map(str, range(1, len(cells) + 1)))
        return cls(size, cells, labels, view.get("capture_mark", "x"))

    @property
    def numbers(self) -> range:
        return range(1, len(self.cells) + 1)

    def cell(self, square: int, flipped: bool) -> Cell:
        """`flipped` is how the seat at the view's `top` sees it."""
        row, column = self.cells[square - 1]
        return (self.size - 1 - row, self.size - 1 - column) if flipped else (row, column)

    def label(self, square: int) -> str:
        return self.labels[square - 1]

    def move_label(self, move: str) -> str:
        """A move as people write it. Text that is no move on this board stays as it is."""
        steps = re.split("[-x]", move)
        labels = dict(zip(map(str, self.numbers), self.labels, strict=True))
        if not all(step in labels for step in steps):
            return move
        return (self.capture_mark if "x" in move else "-").join(labels[step] for step in steps)
