"""Swarm in the hall: two to four seats, each ordering a team, in simultaneous rounds.

Choices made here: a cell may follow another onto the tile that it leaves, but two cannot swap; the deaths of a round
happen together, so cells can kill each other; the cells of a seat that forfeits leave the board.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from types import MappingProxyType
from typing import TypeVar

from playhall.games.interface import Game, IllegalMove, Option, OptionValue, Outcome, View, highest
from playhall.games.swarm import drawing
from playhall.games.swarm.checkpoints import checkpoint_of, restored
from playhall.games.swarm.layout import lay_out
from playhall.games.swarm.orders import order_text, read_order
from playhall.games.swarm.rounds import outcome_of, resolved, standing_target, survivors
from playhall.games.swarm.rules import QUIET_LIMIT
from playhall.games.swarm.state import Order, State, Teams
from playhall.locales import Message

T = TypeVar("T")


class Swarm(Game[State]):
    name = "Swarm"
    seats = (2, 3, 4)
    options = MappingProxyType(
        {
            "size": Option(20, (14, 20, 30, 40)),
            "cells": Option(8, (4, 8, 16, 24)),
            "walls": Option(0, (0, 10, 20, 30)),
            "round_ms": Option(500, (250, 500, 1000, 2000)),
        }
    )
    has_secrets = True
    real_time = True

    def start(
        self,
        *,
        position: str | None = None,
        seed: int = 0,
        seats: int = 2,
        options: Mapping[str, OptionValue] | None = None,
    ) -> State:
        chosen = {name: int(value) for name, value in self.checked_options(seats, options).items()}
        if position is None:
            size = chosen["size"]
            grid, homes = lay_out(size, size, seats, chosen["cells"], chosen["walls"] / 100, Random(seed))
            terrain, teams = drawing.terrain_of(grid), drawing.numbered(homes)
        else:
            terrain, teams = drawing.read_position(position, seats)
        teams, fallen = survivors(terrain, teams)
        nothing = (None,) * seats
        return State(terrain, seed, chosen["round_ms"], teams, nothing, nothing, fallen, outcome=outcome_of(teams, 0))

    def to_move(self, state: State) -> tuple[int, ...]:
        if state.outcome:
            return ()
        return tuple(seat for seat, team in enumerate(state.teams) if team and state.orders[seat] is None)

    def legal(self, state: State, seat: int) -> list[str] | None:
        return None if seat in self.to_move(state) else []

    def parse(self, state: State, seat: int, text: str) -> str:
        return order_text(state.terrain.width, read_order(state.terrain, text))

    def play(self, state: State, seat: int, move: str) -> State:
        self.check_turn(state, seat)
        order, count = read_order(state.terrain, move), len(state.teams[seat])
        if order.steps and len(order.steps) != count:
            message = Message("error.step_count", count=count, given=len(order.steps))
            raise IllegalMove("step_count", message, params={"count": count})
        return self._settled(replace(state, orders=_with(state.orders, seat, order), moves=state.moves + 1))

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def view(self, state: State, seat: int | None) -> View:
        width, targets = state.terrain.width, state.targets
        if seat is not None:
            targets = _with(targets, seat, standing_target(targets[seat], state.orders[seat]))
        rows = drawing.rows_of(state.terrain, state.teams)
        return {
            "board": "swarm",
            "rows": rows,
            "cells": _listed(state.teams, width),
            "fallen": _listed(state.fallen, width),
            "targets": [None if target is None else [target % width, target // width] for target in targets],
            "score": [len(team) for team in state.teams],
            "round": state.round,
            "round_ms": state.round_ms,
            "quiet": state.quiet,
            "quiet_limit": QUIET_LIMIT,
            "text": "\n".join([*drawing.with_rulers(rows), "", *_caption(state, seat, targets)]),
        }

    def position(self, state: State) -> str:
        return "/".join(drawing.rows_of(state.terrain, state.teams))

    def forfeit(self, state: State, seat: int, reason: str) -> State:
        teams = _with(state.teams, seat, ())
        outcome = outcome_of(teams, state.quiet)
        if outcome and outcome.winners:
            return self.end(state, Outcome(outcome.winners, reason))
        orders, targets = _with(state.orders, seat, None), _with(state.targets, seat, None)
        return self._settled(replace(state, teams=teams, orders=orders, targets=targets, outcome=outcome))

    def leaders(self, state: State) -> tuple[int, ...]:
        return highest([len(team) for team in state.teams])

    def end(self, state: State, outcome: Outcome) -> State:
        return replace(state, outcome=outcome)

    def visible(self, state: State, index: int, viewer: int | None) -> bool:
        return index < state.public_moves or state.outcome is not None

    def finished(self, state: State, seat: int) -> bool:
        return not state.teams[seat]

    def deadline_ms(self, state: State) -> int:
        return state.round_ms

    def default_move(self, state: State, seat: int) -> str:
        return order_text(state.terrain.width, Order(state.targets[seat]))

    def checkpoint(self, state: State) -> str | None:
        return checkpoint_of(state)

    def from_checkpoint(self, start: State, text: str) -> State:
        return restored(start, text)

    def _settled(self, state: State) -> State:
        return state if state.outcome or self.to_move(state) else resolved(state)


def _with(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


def _listed(teams: Teams, width: int) -> list[list[list[int]]]:
    return [[[place % width, place // width, id] for id, place in team] for team in teams]


def _caption(state: State, seat: int | None, targets: tuple[int | None, ...]) -> list[str]:
    counts = ", ".join(f"team {team}: {len(cells)}" for team, cells in enumerate(state.teams, 1))
    lines = [f"Round {state.round}. Cells of {counts}."]
    if seat is not None and state.teams[seat] and not state.outcome:
        lines.append(f"You are team {seat + 1}, on {order_text(state.terrain.width, Order(targets[seat]))}.")
        lines.append("Order TARGET X Y (across, down) or HOLD.")
    return lines
