"""Computer players for Swarm. They see only their seat's view, so never another's order."""

from array import array
from collections import Counter
from collections.abc import Callable
from functools import partial
from random import Random

from playhall.games.interface import View
from playhall.games.swarm.grid import EMPTY, Grid
from playhall.games.swarm.orders import order_text
from playhall.games.swarm.paths import first_steps
from playhall.games.swarm.rules import killer
from playhall.games.swarm.state import Order
from playhall.games.swarm.tactics import PATIENCE, Tactic, greedy, lookahead
from playhall.games.swarm.team_orders import leaders_target, order_by, planned, read_view, steps_text

_HEAD_START_MS = 2000
"""How long the computer stands still at the start, while people find their teams."""
_STRAYING = {1: 0.55, 2: 0.12}
"""By level, the chance that a cell steps at random."""
_GUESSES = (lookahead, greedy, lookahead, None, lookahead, greedy, lookahead)
"""How level 5 imagines that the others play. None stands still."""


def choose_order(view: View, seat: int, level: int, rng: Random, late: Callable[[], bool]) -> str:
    """Levels 1 and 2 straggle, 3 charges as a pack, 4 plays the default tactic, and 5 plans as a team."""
    if view["round"] * view["round_ms"] < _HEAD_START_MS:
        return "HOLD"
    if level in _STRAYING:
        return order_by(partial(_wandering_step, _STRAYING[level]), view, seat, rng)
    if level == 3:
        grid, teams = read_view(view)
        return order_text(grid.width, Order(leaders_target(grid, teams, seat)))
    if level == 4:
        return order_by(lookahead, view, seat, rng)
    return _best_reply(view, seat, rng, late)


def _wandering_step(straying: float, grid: Grid, cell: int, target: int | None, quiet: int, rng: Random) -> int:
    steps = grid.steps(cell)
    if rng.random() < straying:
        return rng.choice([cell, *steps])
    return cell if target is None else rng.choice(first_steps(grid, cell, target, grid.width) or [cell])


def _best_reply(view: View, seat: int, rng: Random, late: Callable[[], bool]) -> str:
    """The tactics' plans, improved cell by cell to trade best against several guesses at the others' steps."""
    (grid, teams), quiet = read_view(view), view["quiet"]
    own, enemies = teams[seat], [cell for other, team in enumerate(teams) if other != seat for cell in team]
    plan = planned(lookahead, grid, teams, seat, quiet, rng)
    front = [index for index, cell in enumerate(own) if any(grid.distance(cell, enemy) <= 4 for enemy in enemies)]
    if not front:
        return steps_text(grid, own, plan)
    guesses = []
    for tactic in _GUESSES:
        guesses.append(_predicted_grid(tactic, grid, teams, seat, quiet, rng))
        if late():
            break
    trade = _Trade(guesses, seat + 1, loss=1.2 if quiet < 2 * PATIENCE else 0.4)
    plans = [
        trade.improved(grid, own, start, front) for start in (plan, planned(greedy, grid, teams, seat, quiet, rng))
    ]
    return steps_text(grid, own, max(plans, key=trade.worth))


def _predicted_grid(
    tactic: Tactic | None, grid: Grid, teams: list[list[int]], seat: int, quiet: int, rng: Random
) -> Grid:
    """A board with only the other teams on it, after their steps."""
    tiles = array("b", bytes(len(grid.tiles)))
    for other, team in enumerate(teams):
        if team and other != seat:
            for place in planned(tactic, grid, teams, other, quiet, rng) if tactic else team:
                tiles[place] = other + 1
    return Grid(grid.width, grid.height, tiles)


class _Trade:
    """Weighs the kills that a plan makes against the cells that it loses, over all the guesses."""

    def __init__(self, guesses: list[Grid], team: int, loss: float) -> None:
        self._guesses = guesses
        self._team = team
        self._loss = loss
        self._prospects: dict[int, tuple[int, list[tuple[int, int]]]] = {}

    def worth(self, plan: list[int]) -> float:
        prospects = [self._exposure(place) for place in plan]
        touched = Counter(enemy for _, enemies in prospects for enemy in enemies)
        return sum(count >= 2 for count in touched.values()) - self._loss * sum(deaths for deaths, _ in prospects)

    def improved(self, grid: Grid, cells: list[int], plan: list[int], front: list[int]) -> list[int]:
        best = self.worth(plan)
        for index in front * 2:
            for place in [cells[index], *grid.sides(cells[index])]:
                if grid.tiles[place] in (EMPTY, self._team) and place not in plan:
                    other = [*plan[:index], place, *plan[index + 1 :]]
                    if (worth := self.worth(other)) > best:
                        plan, best = other, worth
        return plan

    def _exposure(self, place: int) -> tuple[int, list[tuple[int, int]]]:
        """In how many guesses a cell here dies, and the enemies that it touches, each with its guess's number."""
        if place not in self._prospects:
            guesses, around = self._guesses, self._guesses[0].neighbours(place)
            deaths = sum(killer(guess, place, self._team) is not None for guess in guesses)
            touched = [(number, near) for number, guess in enumerate(guesses) for near in around if guess.tiles[near]]
            self._prospects[place] = deaths, touched
        return self._prospects[place]
