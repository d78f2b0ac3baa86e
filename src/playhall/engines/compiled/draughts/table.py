"""The endgame table, which knows no position yet."""

from typing import Any

from playhall.engines.compiled.board import UNKNOWN
from playhall.engines.compiled.jit import inlined
from playhall.games.draughts import DraughtsGame

FIELDS: list[Any] = []


def load(record: Any, game: DraughtsGame) -> None:
    pass


@inlined
def look_up(board: Any, at: int) -> int:
    return UNKNOWN
