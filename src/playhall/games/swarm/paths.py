"""Finding the way round walls, by flooding a part of the board that is held as the bits of one integer."""

from __future__ import annotations

from array import array
from collections.abc import Sequence

from playhall.games.swarm.grid import EMPTY, WALL, Grid

_EMPTY_ONLY = b"1" + b"0" * 255
_ALL_BUT_WALLS = b"1" * 255 + b"0"
_FENCE = b"\xff"


def first_steps(grid: Grid, cell: int, target: int, radius: int) -> list[int]:
    """The cell's steps that begin a shortest way to an empty tile beside the target, looking `radius` tiles around.

    Where other cells bar every way, it goes by the walls alone. Empty if it is there already, or sees no way.
    """
    left, top, right, bottom = grid.box(cell, radius)
    width, stride = grid.width, right - left + 1
    window = _FENCE.join(_rows(grid.tiles, range(top * width + left, bottom * width, width), right - left))[::-1]

    def bit(place: int) -> int:
        return 1 << ((place // width - top) * stride + place % width - left)

    x, y = grid.xy(target)
    near_x, near_y = min(max(x, left), right - 1), min(max(y, top), bottom - 1)
    goal = bit(grid.place(near_x, near_y))
    # A target out of sight is stood in for by a wide patch at the edge, which a few walls cannot cover.
    for _ in range(1 if (near_x, near_y) == (x, y) else 3):
        goal = _widened(goal, stride, right - left, bottom - top)
    if goal & bit(cell):
        return []
    steps = {step: bit(step) for step in grid.steps(cell)}
    wanted = sum(steps.values())
    for passable in (_EMPTY_ONLY, _ALL_BUT_WALLS):
        if reached := _flood(goal, int(window.translate(passable), 2), stride, wanted):
            return [step for step, mask in steps.items() if mask & reached]
    return []


def _rows(tiles: Sequence[int], starts: range, length: int) -> list[bytes]:
    if isinstance(tiles, memoryview | array) and tiles.itemsize == 1:
        raw = tiles.tobytes()
        return [raw[start : start + length] for start in starts]
    rows = (tiles[start : start + length] for start in starts)
    return [bytes([255 if tile == WALL else tile != EMPTY for tile in row]) for row in rows]


def _widened(patch: int, stride: int, columns: int, rows: int) -> int:
    inside = ((1 << columns) - 1) * (((1 << stride * rows) - 1) // ((1 << stride) - 1))
    patch = (patch | patch << 1 | patch >> 1) & inside
    return (patch | patch << stride | patch >> stride) & inside


def _flood(start: int, passable: int, stride: int, wanted: int) -> int:
    """Those of the `wanted` bits that a flood from `start` reaches first."""
    front = start & passable if wanted else 0
    while front and not front & wanted:
        passable ^= front
        front = (front << 1 | front >> 1 | front << stride | front >> stride) & passable
    return front & wanted
