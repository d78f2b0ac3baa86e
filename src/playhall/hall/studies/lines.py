"""Playing a chapter's moves by the rules."""

from collections.abc import Iterable
from typing import Any

from playhall.games import Game, IllegalMove
from playhall.hall.core.computations import LinePlayed, PlayedLine


def line_played(game: Game[Any], request: LinePlayed) -> PlayedLine:
    return played_from(game, game.start(position=request.position, options=dict(request.options)), request.moves)


def played_from(game: Game[Any], state: Any, moves: Iterable[str]) -> PlayedLine:
    """A move must be written as the game writes it, or one move could be in the tree under two names."""
    seats = []
    for move in moves:
        movers = game.to_move(state)
        try:
            if not movers or game.parse(state, movers[0], move) != move:
                break
            state = game.replay(state, movers[0], move)
        except IllegalMove:
            break
        seats.append(movers[0])
    return PlayedLine(seats, state)
