"""Plays checkers through the `getmove` of an engine library for CheckerBoard, such as Simple Checkers."""

import re
from collections.abc import Sequence
from ctypes import CDLL, byref, c_double, c_int, create_string_buffer
from time import process_time
from typing import Any

from playhall.client.kit.engine_program import Answer
from playhall.client.kit.turn import Fault
from playhall.games import Game
from playhall.games.draughts import Checkers

_COLOURS = {"W": 1, "B": 2}
_MAN, _KING = 4, 8
_BUFFER_BYTES = 1024
"""Room for the engine's status line, and for its description of a move."""


def _cells(position: str) -> list[int]:
    """The engine's board, file by file, with Black's double corner at the end of the first row."""
    cells = [0] * 64
    for listed in position.split(":")[1:]:
        for king, square in re.findall("(K?)([0-9]+)", listed):
            row, place = divmod(int(square) - 1, 4)
            cells[8 * (2 * (3 - place) + row % 2) + row] = _COLOURS[listed[0]] | (_KING if king else _MAN)
    return cells


class CheckerBoardEngine:
    """It runs in this process. The interface takes a position and no history."""

    def __init__(self, library: str, game: Game[Any]) -> None:
        if not isinstance(game, Checkers):
            raise ValueError(f"A CheckerBoard engine plays checkers, not {game.id}.")
        self._game, self._getmove = game, CDLL(library).getmove

    def new_game(self) -> None:
        pass

    def cpu_seconds(self) -> float:
        return process_time()

    def answer(self, state: Any, moves: Sequence[str], seconds: float) -> Answer:
        game, position = self._game, self._game.position(state)
        board = (c_int * 64)(*_cells(position))
        status, described = create_string_buffer(_BUFFER_BYTES), create_string_buffer(_BUFFER_BYTES)
        self._getmove(board, _COLOURS[position[0]], c_double(seconds), status, byref(c_int(0)), 0, 0, described)
        nodes = re.search(rb"nodes ([0-9]+)", status.value)
        for move in game.legal(state, state.turn) or ():
            if _cells(game.position(game.play(state, state.turn, move))) == list(board):
                return Answer(move, int(nodes[1]) if nodes else None)
        raise Fault("illegal_move", f"made no legal move in {position}")

    def close(self) -> None:
        pass
