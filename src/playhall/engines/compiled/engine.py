"""A compiled engine, as Python uses it."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cache
from threading import Thread
from typing import Any

import numpy as np

from playhall.engines.compiled.board import MOST_MOVES, Board, Record
from playhall.engines.compiled.draughts.board import DraughtsBoard
from playhall.engines.compiled.memory import CERTAIN, DEEPEST, MEMORY
from playhall.engines.compiled.oware.board import OwareBoard
from playhall.engines.compiled.search import deepen
from playhall.engines.line import Line
from playhall.games import Game, load

_LOOK_SECONDS = 0.001
_NO_LIMIT = 2**62
_NODES_FOR_A_LINE = 2_000
_BOARDS: dict[str | None, Callable[[Any], Board]] = {"oware": OwareBoard, "draughts": DraughtsBoard}
"""By the game's family."""


class Engine:
    """One game's search, for one thread at a time. What it learns in one search speeds up the next."""

    def __init__(self, game: Game[Any], memory: Record = None) -> None:
        """Engines may share a `memory`. Each then forgets what it has learnt when another searches."""
        self.game = game
        self.board = _BOARDS[game.family](game)
        self.memory = _new_memory() if memory is None else memory
        self.forget()
        deepen(self.board.record, self.memory, 0, 0)  # Loads the code now, and not within a search's time.

    def forget(self) -> None:
        """After this, a search that is limited by nodes or depth gives the same line every time."""
        self.memory["user"] = id(self)
        self.memory["table"].view(np.int64).fill(0)
        self.memory["history"].fill(CERTAIN // 2)
        for name, value in self.board.selectivity._asdict().items():
            self.memory[name] = value

    def search(
        self,
        state: Any,
        *,
        late: Callable[[], bool] | None = None,
        nodes: int | None = None,
        depth: int | None = None,
        among: Collection[str] | None = None,
        on_depth: Callable[[Line], None] | None = None,
    ) -> Line:
        """The best line that begins with one of `among`, at the first limit. Raises `ValueError` for no move."""
        board, memory = self.board, self.memory
        moves = [move for move in self._legal(state) if among is None or move in among][:MOST_MOVES]
        if not moves:
            raise ValueError("There is no move to choose.")
        if memory["user"] != id(self):
            self.forget()
        board.open_table()
        board.record["root"] = board.load(state)
        memory["moves"][0, : len(moves)] = [board.code(state, move) for move in moves]
        memory["node_limit"], memory["finished"] = min(nodes or _NO_LIMIT, _NO_LIMIT), 0
        thread = Thread(target=deepen, args=(board.record, memory, len(moves), max(1, min(depth or DEEPEST, DEEPEST))))
        thread.start()
        try:
            told = 0
            while thread.is_alive() and not (late and late()):
                thread.join(_LOOK_SECONDS)
                if on_depth and told < (finished := int(memory["finished"])):
                    on_depth(self._line(state, told := finished))
        finally:
            memory["node_limit"] = 0
            thread.join()
        line = self._line(state, int(memory["reached"]), int(memory["nodes"]))
        if len(line.moves) == 1 and line.depth > memory["finished"]:
            # The move had just beaten its window when the search stopped, which proves no line.
            memory["node_limit"] = _NODES_FOR_A_LINE
            deepen(board.record, memory, 1, line.depth - 1)
            return replace(line, moves=self._line(state, int(memory["finished"])).moves)
        return line

    def _legal(self, state: Any) -> list[str]:
        return list(self.game.legal(state, state.turn) or ())

    def _line(self, state: Any, depth: int, nodes: int | None = None) -> Line:
        found, moves = self.memory["by_depth"][depth], []
        for code in found["moves"][: found["length"]].tolist():
            move = next((move for move in self._legal(state) if self.board.code(state, move) == code), None)
            if move is None:
                break
            moves.append(move)
            state = self.game.play(state, state.turn, move)
        return Line(tuple(moves), int(found["score"]), depth, nodes or int(found["nodes"]))


def _new_memory() -> Record:
    return np.zeros(1, MEMORY)[0]


_shared_memory = cache(_new_memory)


@cache
def _kept_engine(game_id: str) -> Engine:
    return Engine(load(game_id), _shared_memory())


def engine_for(game: Game[Any]) -> Engine:
    """The engine that this process keeps for a game. They share one memory, so only one may search at a time."""
    return _kept_engine(game.id)


def compile_engines() -> None:
    for game_id in ("oware", "draughts"):
        _kept_engine(game_id)
