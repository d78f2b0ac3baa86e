"""The board's geometry. A set of squares is an int with one bit for each.

One unused bit follows every two rows. That makes each diagonal step the same shift everywhere on the board, and
a step off the side lands on a bit that is no square.
"""

from collections.abc import Iterator
from string import ascii_lowercase


class Board:
    """The dark squares, numbered from 1 at the top left as in PDN. A `mirrored` board has its dark corner on the right.

    `labels` are the squares' names as people write them: a1 to h8 on an `algebraic` board, and otherwise the numbers.
    """

    def __init__(self, size: int, *, mirrored: bool = False, algebraic: bool = False) -> None:
        self.size = size
        self.mirrored = mirrored
        self.algebraic = algebraic
        self.per_row = size // 2
        self.count = size * self.per_row
        dark = [(row, column) for row in range(size) for column in range(size) if (row + column) % 2 != mirrored]
        self.cells = dict(enumerate(dark, 1))
        self.labels = {
            square: f"{ascii_lowercase[column]}{size - row}" if algebraic else str(square)
            for square, (row, column) in self.cells.items()
        }
        self.labelled = {label: square for square, label in self.labels.items()}
        self.bit = {square: 1 << (square - 1 + (row + mirrored) // 2) for square, (row, _) in self.cells.items()}
        self.square = {bit: square for square, bit in self.bit.items()}
        self.numeral = {bit: str(square) for square, bit in self.bit.items()}
        self.all = sum(self.square)
        self.down = (self.per_row, self.per_row + 1)
        self.up = (-self.per_row - 1, -self.per_row)

    def rows(self, first: int, count: int = 1) -> int:
        """The squares of these rows, counting from 0 at the top."""
        return sum(self.bit[index + 1] for index in range(first * self.per_row, (first + count) * self.per_row))

    def long_diagonal(self) -> int:
        """The squares from one dark corner to the other."""
        return sum(
            self.bit[square]
            for square, (row, column) in self.cells.items()
            if column == (row if self.mirrored else self.size - 1 - row)
        )

    def turned_round(self, squares: int) -> int:
        """Where these squares are after half a turn of the board."""
        return sum(self.bit[self.count + 1 - self.square[bit]] for bit in bits(squares))

    def ray(self, bit: int, shift: int) -> tuple[int, ...]:
        """The squares from this one, which is left out, to the edge."""
        ray = []
        while bit := (bit << shift if shift > 0 else bit >> -shift) & self.all:
            ray.append(bit)
        return tuple(ray)


def bits(squares: int) -> Iterator[int]:
    """Each square of the set, in ascending order."""
    while squares:
        bit = squares & -squares
        yield bit
        squares ^= bit
