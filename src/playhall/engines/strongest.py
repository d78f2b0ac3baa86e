"""Level 6: the compiled engines, with a little variety in the opening. Numba is imported only once one is used."""

from collections.abc import Callable
from functools import cache
from random import Random
from typing import Any

from playhall.games import Game, load

STRONGEST = 6
HOW_TO_INSTALL = 'Run pip install -e ".[engines]" in a checkout, or else pip install numba filelock'
VARIED_PLIES = 3
VARIETY = 10
"""How much worse than the best an opening move may seem, in hundredths of a man or a seed."""


def choose_strongest(game: Game[Any], state: Any, moves: list[str], share_used: Callable[[], float]) -> str:
    """The first of `moves` that is nearly the best, early in a game that began as usual. Otherwise the best.

    `share_used` is how much of the time has gone, from 0 to 1.
    """
    from playhall.engines.compiled.engine import engine_for

    engine = engine_for(game)
    if not moves or game.position(state) not in _openings(game.id):
        return engine.search(state, late=lambda: share_used() >= 1).moves[0]
    best = engine.search(state, late=lambda: share_used() >= 0.25)
    for move in moves[: moves.index(best.moves[0])]:
        line = engine.search(state, late=lambda: share_used() >= 1, depth=best.depth, among=[move])
        if line.depth >= best.depth and line.score >= best.score - VARIETY:
            return move
    return best.moves[0]


@cache
def _openings(id: str) -> set[str | None]:
    game = load(id)
    states = latest = [game.start(seats=2)]
    for _ in range(VARIED_PLIES - 1):
        latest = [
            game.play(state, seat, move)
            for state in latest
            for seat in game.to_move(state)
            for move in game.legal(state, seat) or ()
        ]
        states = states + latest
    return {game.position(state) for state in states}
