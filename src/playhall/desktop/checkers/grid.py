"""Where the numbered squares lie, in the units of the canvas."""

from dataclasses import dataclass

from pygame import FRect, Vector2

FRAME = FRect(20, 20, 600, 600)
SQUARES = FRAME.inflate(-24, -24)


@dataclass(frozen=True, slots=True)
class Grid:
    """`size` squares along a side. `flipped` puts square 1 at the bottom."""

    size: int
    flipped: bool

    @property
    def side(self) -> float:
        return SQUARES.width / self.size

    @property
    def squares(self) -> range:
        return range(1, self.size * self.size // 2 + 1)

    def box(self, square: int) -> FRect:
        row, place = divmod(len(self.squares) - square if self.flipped else square - 1, self.size // 2)
        column = 2 * place + 1 - row % 2
        return FRect(SQUARES.x + column * self.side, SQUARES.y + row * self.side, self.side, self.side)

    def centre(self, square: int) -> Vector2:
        return Vector2(self.box(square).center)

    def square_at(self, point: Vector2) -> int | None:
        return next((square for square in self.squares if self.box(square).collidepoint(point)), None)
