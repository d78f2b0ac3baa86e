"""Positions as fair play compares them: those around a slow match, and those that a review would judge."""

from collections.abc import Hashable, Iterator
from itertools import islice
from typing import Any

from playhall.games import Game
from playhall.hall.matches.match import Match
from playhall.protocol.events import Record

Position = Hashable
"""The text that a game writes for a state, or the state itself in a game that has no such text."""

OPENING_MOVES = 6
"""Most games pass through the same first few positions, so merely passing through one is no help."""
MOST_AHEAD = 300


def position_of(game: Game[Any], state: Any) -> Position:
    return game.position(state) or state


def positions_around(match: Match) -> frozenset[Position]:
    """The present position, the one before, and those up to two moves ahead. The usual start is never among them."""
    game, sheet, setup = match.game, match.sheet, match.sheet.setup
    if setup.position is None and not sheet.steps:
        return frozenset()
    before, present = (match.state_after(max(0, len(sheet.steps) - back)) for back in (1, 0))
    one_ahead = list(islice(_after_each_move(game, present), MOST_AHEAD))
    two_ahead = islice((after for state in one_ahead for after in _after_each_move(game, state)), MOST_AHEAD)
    start = game.start(position=None, seed=sheet.opened.seed, seats=setup.seats, options=setup.options)
    around = frozenset(position_of(game, state) for state in (before, present, *one_ahead, *two_ahead))
    return around - {position_of(game, start)}


def positions_reviewed(game: Game[Any], record: Record) -> list[Position]:
    """Without the opening, unless an imported record stops within it, as a copy of a match under way would."""
    state = game.start(position=record.position, seed=record.seed or 0, seats=2, options=record.options)
    positions = [position_of(game, state)]
    for played in record.moves:
        state = game.replay(state, played.seat, played.move or "")
        positions.append(position_of(game, state))
    if record.position is not None:
        return positions
    return positions[OPENING_MOVES + 1 :] or (positions[-1:] if record.imported else [])


def _after_each_move(game: Game[Any], state: Any) -> Iterator[Any]:
    return (game.replay(state, seat, move) for seat in game.to_move(state) for move in game.legal(state, seat) or ())
