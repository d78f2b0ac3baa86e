"""Short ways to play through the interface."""

from functools import cache
from random import Random

import pytest

from playhall.games import IllegalMove, load

loaded = cache(load)
BOARD_GAMES = ("oware", "oware-simple", "checkers", "checkers-casual", "draughts", "russian", "brazilian", "italian")


def mover(game, state):
    (seat,) = game.to_move(state)
    return seat


def after(game, position, moves="", by="play"):
    state = game.start(position=position)
    for move in moves.split() if isinstance(moves, str) else moves:
        state = getattr(game, by)(state, mover(game, state), move)
    return state


def legal(game, state):
    return sorted(game.legal(state, 0) + game.legal(state, 1))


def refusal(game, position, move):
    state = game.start(position=position)
    with pytest.raises(IllegalMove) as caught:
        game.play(state, mover(game, state), move)
    return caught.value


def moves_to_24_seeds(oware):
    """From the start of a match of Oware until the side to move holds exactly half the seeds."""
    rng = Random(0)
    while True:
        state, moves = oware.start(), []
        while not state.outcome:
            if state.stores[state.turn] == 24:
                return moves
            moves.append(rng.choice(state.moves))
            state = oware.play(state, state.turn, moves[-1])
