"""Positions as fair play compares them: those around a slow match, and those that a review would judge."""

from collections.abc import Hashable, Iterator
from itertools import islice
from typing import Any

from playhall.games import Game
from playhall.games.checked import CheckedGame, GameFault
from playhall.hall.core.computations import PositionsAround
from playhall.hall.matches.match import Match
from playhall.protocol.events import Record

Position = Hashable
"""The text that a game writes for a state, or the state itself in a game that has no such text."""

OPENING_MOVES = 6
"""Most games pass through the same first few positions, so merely passing through one is no help."""
MOST_AHEAD = 300


def position_of(game: Game[Any], state: Any) -> Position:
    return game.position(state) or state


def request_for_positions(match: Match) -> PositionsAround | None:
    """None for a match that closes no position: one with secrets, or one that is still at the usual start."""
    sheet, setup = match.sheet, match.sheet.setup
    if match.game.has_secrets or (setup.position is None and not sheet.steps):
        return None
    before, present = (match.state_after(max(0, len(sheet.steps) - back)) for back in (1, 0))
    start = match.game.start(position=None, seed=sheet.opened.seed, seats=setup.seats, options=setup.options)
    return PositionsAround(setup.game, start, before, present)


def positions_around(game: Game[Any], request: PositionsAround) -> frozenset[Position]:
    """The present position, the one before, and those up to two moves ahead, each also with the seats swapped.

    The usual start is never among them.
    """
    game = CheckedGame.of(game)
    try:
        one_ahead = list(islice(_after_each_move(game, request.present), MOST_AHEAD))
        two_ahead = islice((after for state in one_ahead for after in _after_each_move(game, state)), MOST_AHEAD)
        states = request.before, request.present, *one_ahead, *two_ahead
        return _either_way_round(game, *states) - _either_way_round(game, request.start)
    except (GameFault, ValueError):
        # A game that fails here is aborted when it fails in play.
        return frozenset()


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


def _either_way_round(game: Game[Any], *states: Any) -> frozenset[Position]:
    swapped = filter(None, map(game.swapped_position, states))
    return frozenset(position_of(game, state) for state in states).union(swapped)


def _after_each_move(game: Game[Any], state: Any) -> Iterator[Any]:
    return (game.replay(state, seat, move) for seat in game.to_move(state) for move in game.legal(state, seat) or ())
