"""What a student's tactic is told about one cell, and the words that it may answer with."""

from __future__ import annotations

from functools import cached_property

from playhall.games.swarm.grid import EMPTY, WALL, Grid
from playhall.games.swarm.paths import first_steps

Spot = tuple[int, int]

STEPS = {"stay": (0, 0), "up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


class CellView:
    """A spot is `(x, y)`, from `(0, 0)` at the top left. docs/teacher/swarm-course.md describes each member."""

    def __init__(self, grid: Grid, place: int, target: int | None, quiet: int) -> None:
        self._grid, self._place = grid, place
        self.x, self.y = grid.xy(place)
        self.team = grid.tiles[place]
        self.width, self.height = grid.width, grid.height
        self.target = None if target is None else grid.xy(target)
        self.quiet = quiet

    def tile(self, x: int, y: int) -> int:
        """0 if it is empty, -1 for a wall or off the board, or else the team of the cell on it."""
        return self._grid.tiles[self._grid.place(x, y)] if 0 <= x < self.width and 0 <= y < self.height else WALL

    @cached_property
    def steps(self) -> dict[str, Spot]:
        """The steps that are open, each with the spot that it leads to."""
        spots = {step: (self.x + across, self.y + down) for step, (across, down) in STEPS.items()}
        return {step: spot for step, spot in spots.items() if step == "stay" or self.tile(*spot) == EMPTY}

    @cached_property
    def friends(self) -> list[Spot]:
        return [self._grid.xy(place) for place in self._others if self._grid.tiles[place] == self.team]

    @cached_property
    def enemies(self) -> list[Spot]:
        return [self._grid.xy(place) for place in self._others if self._grid.tiles[place] != self.team]

    def towards(self, x: int, y: int) -> list[str]:
        """The steps that begin a shortest way round the walls to a tile beside this one. None once it is there."""
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise ValueError(f"({x}, {y}) is off the board.")
        grid = self._grid
        onward = first_steps(grid, self._place, grid.place(x, y), max(self.width, self.height))
        return [step for step, spot in self.steps.items() if grid.place(*spot) in onward]

    @cached_property
    def _others(self) -> list[int]:
        """The places of all other cells, the nearest first."""
        places = [place for place, tile in enumerate(self._grid.tiles) if tile > 0 and place != self._place]
        return sorted(places, key=lambda place: self._grid.distance(self._place, place))
