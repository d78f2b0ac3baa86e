"""The rules of every game, behind one interface.

>>> game = load("oware")
>>> state = game.play(game.start(), 0, "E")
>>> game.position(state)
'4-4-4-4-0-5-5-5-5-4-4-4-0-0-N'
"""

from playhall.games.described import Board, Cell, Clicks, Counter, Mark, Piece, grid
from playhall.games.interface import Game, IllegalMove, Option, Outcome
from playhall.games.registry import UnknownGame, available, load

__all__ = [
    "Board",
    "Cell",
    "Clicks",
    "Counter",
    "Game",
    "IllegalMove",
    "Mark",
    "Option",
    "Outcome",
    "Piece",
    "UnknownGame",
    "available",
    "grid",
    "load",
]
