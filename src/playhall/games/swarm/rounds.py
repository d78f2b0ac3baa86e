"""A round in the hall: every team steps at once, and then every cell checks itself at once."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from playhall.games.interface import Outcome
from playhall.games.swarm.grid import EMPTY
from playhall.games.swarm.march import march
from playhall.games.swarm.orders import DIRECTIONS
from playhall.games.swarm.rules import dies, ending
from playhall.games.swarm.state import Cell, Order, State, Teams, Terrain


def resolved(state: State) -> State:
    """The state once this round's orders are carried out."""
    lots = Random(f"{state.seed} {state.round}")
    orders = [order or Order() for order in state.orders]
    wishes: dict[int, int] = {}
    for seat, order in enumerate(orders):
        places = [cell.place for cell in state.teams[seat]]
        wishes.update(zip(places, _wishes(state, seat, places, order, lots), strict=True))
    arrivals = _granted(wishes, lots)
    moved = tuple(tuple(Cell(id, arrivals.get(place, place)) for id, place in team) for team in state.teams)
    teams, fallen = survivors(state.terrain, moved)
    quiet = 0 if any(fallen) else state.quiet + 1
    return replace(
        state,
        teams=teams,
        fallen=fallen,
        orders=(None,) * len(teams),
        targets=tuple(
            standing_target(last, order) if team else None
            for last, order, team in zip(state.targets, orders, teams, strict=True)
        ),
        round=state.round + 1,
        quiet=quiet,
        public_moves=state.moves,
        outcome=outcome_of(teams, quiet),
    )


def standing_target(last: int | None, order: Order | None) -> int | None:
    """The target that a missing order would repeat, after this one."""
    return last if order is None or order.steps else order.target


def survivors(terrain: Terrain, teams: Teams) -> tuple[Teams, Teams]:
    """The cells that live, and those that die."""
    grid = terrain.grid(teams)
    fallen = tuple(tuple(cell for cell in team if dies(grid, cell.place)) for team in teams)
    if any(fallen):
        teams = tuple(
            tuple(cell for cell in team if cell not in dead) for team, dead in zip(teams, fallen, strict=True)
        )
    return teams, fallen


def outcome_of(teams: Teams, quiet: int) -> Outcome | None:
    end = ending({team: len(cells) for team, cells in enumerate(teams, 1)}, quiet)
    return None if end is None else Outcome(() if end.winner is None else (end.winner - 1,), end.reason)


def _wishes(state: State, seat: int, places: list[int], order: Order, lots: Random) -> list[int]:
    if order.steps and places:
        return [_beside(state.terrain, place, letter) for place, letter in zip(places, order.steps, strict=True)]
    if order.target is None:
        return places
    others = (cell.place for other, team in enumerate(state.teams) if other != seat for cell in team)
    return march(state.terrain, places, others, order.target, lots)


def _beside(terrain: Terrain, place: int, letter: str) -> int:
    """Where the step leads. Into a wall or off the board, it leads nowhere."""
    across, down = DIRECTIONS[letter]
    x, y = place % terrain.width + across, place // terrain.width + down
    inside = 0 <= x < terrain.width and 0 <= y < terrain.height
    return y * terrain.width + x if inside and terrain.tiles[y * terrain.width + x] == EMPTY else place


def _granted(wishes: dict[int, int], lots: Random) -> dict[int, int]:
    """The steps that are made. Each tile is promised by lot, and entered if it is empty or once its cell has left."""
    movers = sorted((place for place, wish in wishes.items() if wish != place), key=lambda _: lots.random())
    promised = {wishes[place]: place for place in movers}
    arrivals = {}
    for tile in [tile for tile in promised if tile not in wishes]:
        while tile in promised:
            arrivals[promised[tile]] = tile
            tile = promised[tile]
    return arrivals
