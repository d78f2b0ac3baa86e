"""Where the numbered squares lie, in the units of the canvas."""

from dataclasses import dataclass

from pygame import FRect, Vector2

from playhall.wording.squares import Squares

FRAME = FRect(20, 20, 600, 600)
SQUARES = FRAME.inflate(-24, -24)


@dataclass(frozen=True, slots=True)
class Grid:
    """`flipped` puts the view's `top` seat at the bottom."""

    squares: Squares
    flipped: bool

    @property
    def side(self) -> float:
        return SQUARES.width / self.squares.size

    def box(self, square: int) -> FRect:
        row, column = self.squares.cell(square, self.flipped)
        return FRect(SQUARES.x + column * self.side, SQUARES.y + row * self.side, self.side, self.side)

    def centre(self, square: int) -> Vector2:
        return Vector2(self.box(square).center)

    def square_at(self, point: Vector2) -> int | None:
        return next((square for square in self.squares.numbers if self.box(square).collidepoint(point)), None)
