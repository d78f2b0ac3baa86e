"""A draughts match between two moves."""

from typing import NamedTuple

from playhall.games.interface import Outcome


class Move(NamedTuple):
    """A step, or one route of a capture. `path` and `captured` hold square numbers; other ints are sets of squares."""

    path: tuple[int, ...]
    text: str
    captured: tuple[int, ...]
    origin: int
    target: int
    victims: int
    crowns: bool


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
    plies_left: tuple[int | None, ...]
    """What is left of each of the game's countdowns to a draw, or None. It is empty while none runs."""
