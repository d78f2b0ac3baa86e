"""The board, as one flat run of small numbers. A place on it is the index `y * width + x`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

EMPTY = 0
WALL = -1


@dataclass(frozen=True, slots=True)
class Grid:
    """`tiles` holds `EMPTY`, `WALL` or a team's number, from 1. It is not copied, and signed bytes are fastest.

    Neighbours are worked out, not looked up: reading a table would make every forked process copy its pages.
    """

    width: int
    height: int
    tiles: Sequence[int]

    def place(self, x: int, y: int) -> int:
        return y * self.width + x

    def xy(self, place: int) -> tuple[int, int]:
        return place % self.width, place // self.width

    def distance(self, one: int, other: int) -> int:
        """The number of steps between two places, were nothing in the way."""
        width = self.width
        return abs(one % width - other % width) + abs(one // width - other // width)

    def sides(self, place: int) -> list[int]:
        """The places one step away: up, left, right, down."""
        width = self.width
        y, x = divmod(place, width)
        found = []
        if y:
            found.append(place - width)
        if x:
            found.append(place - 1)
        if x + 1 < width:
            found.append(place + 1)
        if y + 1 < self.height:
            found.append(place + width)
        return found

    def steps(self, place: int) -> list[int]:
        """The empty tiles that a cell here may step onto."""
        tiles = self.tiles
        return [side for side in self.sides(place) if tiles[side] == EMPTY]

    def neighbours(self, place: int) -> list[int]:
        """The eight places around this one; fewer at an edge."""
        width = self.width
        y, x = divmod(place, width)
        if 0 < x < width - 1 and 0 < y < self.height - 1:
            up, down = place - width, place + width
            return [up - 1, up, up + 1, place - 1, place + 1, down - 1, down, down + 1]
        left, top, right, bottom = self.box(place, 1)
        around = (row * width + column for row in range(top, bottom) for column in range(left, right))
        return [other for other in around if other != place]

    def box(self, place: int, radius: int) -> tuple[int, int, int, int]:
        """The square around a place, cut to the board: left, top, and just past its right and bottom."""
        y, x = divmod(place, self.width)
        return max(0, x - radius), max(0, y - radius), min(self.width, x + radius + 1), min(self.height, y + radius + 1)
