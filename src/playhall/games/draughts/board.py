"""The board's geometry. A set of squares is an int with one bit for each.

One unused bit follows every two rows. That makes each diagonal step the same shift everywhere on the board, and
a step off the side lands on a bit that is no square.
"""

from collections.abc import Iterator


class Board:
    """The dark squares, numbered from 1 at the top as in PDN."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.per_row = size // 2
        self.count = size * self.per_row
        self.bit = {square: 1 << (square - 1 + (square - 1) // size) for square in range(1, self.count + 1)}
        self.square = {bit: square for square, bit in self.bit.items()}
        self.all = sum(self.square)
        self.down = (self.per_row, self.per_row + 1)
        self.up = (-self.per_row - 1, -self.per_row)

    def rows(self, first: int, count: int = 1) -> int:
        """The squares of these rows, counting from 0 at the top."""
        return sum(self.bit[index + 1] for index in range(first * self.per_row, (first + count) * self.per_row))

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
