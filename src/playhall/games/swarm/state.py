"""A match of Swarm in the hall, as values."""

from __future__ import annotations

from array import array
from dataclasses import dataclass
from typing import NamedTuple

from playhall.games.interface import Outcome
from playhall.games.swarm.grid import Grid


class Terrain(NamedTuple):
    """The board without its cells. `tiles` holds `EMPTY` and `WALL` as signed bytes."""

    width: int
    height: int
    tiles: bytes

    def grid(self, teams: Teams = ()) -> Grid:
        tiles = array("b", self.tiles)
        for team, cells in enumerate(teams, 1):
            for cell in cells:
                tiles[cell.place] = team
        return Grid(self.width, self.height, tiles)


class Cell(NamedTuple):
    """`id` tells a cell from its teammates, for as long as it lives."""

    id: int
    place: int


Teams = tuple[tuple[Cell, ...], ...]
"""Each seat's living cells, the leader first. Seat 0 has team 1."""


class Order(NamedTuple):
    """`steps` has a letter for each cell. Without it the team makes for `target`, and without that it stands still."""

    target: int | None = None
    steps: str | None = None


@dataclass(frozen=True, slots=True)
class State:
    terrain: Terrain
    seed: int
    round_ms: int
    teams: Teams
    orders: tuple[Order | None, ...]
    """This round's, which are secret."""
    targets: tuple[int | None, ...]
    """Each seat's last target, as the round began."""
    fallen: Teams
    """The cells that died in the last round."""
    round: int = 0
    quiet: int = 0
    """Rounds since the last death."""
    moves: int = 0
    public_moves: int = 0
    outcome: Outcome | None = None
