"""A board for each kind of view."""

from playhall.terminal.boards.board import Board, Frame
from playhall.terminal.boards.described import DescribedBoard
from playhall.terminal.boards.draughts import DraughtsBoard
from playhall.terminal.boards.fallback import FallbackBoard
from playhall.terminal.boards.oware import OwareBoard
from playhall.terminal.boards.spelling import SpellingBoard
from playhall.terminal.boards.swarm import SwarmBoard
from playhall.terminal.boards.words import WordsBoard

__all__ = ["Board", "Frame", "board_for"]

_BOARDS: dict[str, type[Board]] = {
    "oware": OwareBoard,
    "draughts": DraughtsBoard,
    "words": WordsBoard,
    "spelling": SpellingBoard,
    "swarm": SwarmBoard,
    "described": DescribedBoard,
}


def board_for(frame: Frame) -> Board:
    return _BOARDS.get(str(frame.view.get("board")), FallbackBoard)(frame)
