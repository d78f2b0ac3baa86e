"""A draughts match between two moves."""

from typing import NamedTuple

from playhall.games.draughts.moves import Move
from playhall.games.interface import Outcome


class Played(NamedTuple):
    move: Move
    crowned: bool


class DraughtsState(NamedTuple):
    pieces: tuple[int, int]
    """Each seat's squares, men and kings together."""
    kings: int
    turn: int
    moves: tuple[Move, ...]
    routes: tuple[Move, ...]
    outcome: Outcome | None
    last: Played | None
    history: tuple[tuple[int, int], ...]
    """`pieces` before each move since the last capture or move of a man, the latest first."""
    endgame_left: int | None
    """The plies left to beat a lone king, or None where no such limit runs."""
