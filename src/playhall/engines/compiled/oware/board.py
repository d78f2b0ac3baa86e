"""Python's side of an Oware board."""

from typing import Any

import numpy as np

from playhall.engines.compiled.board import LONGEST_PAST, Board, Selectivity
from playhall.engines.compiled.oware import evaluation, table
from playhall.engines.compiled.oware.moves import coded
from playhall.engines.compiled.oware.record import BOARD
from playhall.engines.compiled.oware.rows import packed
from playhall.engines.compiled.tables import map_table
from playhall.games import Game
from playhall.games.oware import Oware, OwareState
from playhall.games.oware.board import PITS, ROWS, sow

_NOTED = 13
"""The bytes of a position in a state's history."""
_CACHE_LINE = 64


class OwareBoard(Board):
    selectivity = Selectivity(probe_margin=30, static_margin=100, table_from=2)

    def __init__(self, game: Game[Any]) -> None:
        assert isinstance(game, Oware)
        self._game = game
        self._table: memoryview | None = None
        # The weights come first, and are read quickest from the start of a cache line.
        space = np.zeros(BOARD.itemsize + _CACHE_LINE, np.uint8)
        self.record = space[-space.ctypes.data % _CACHE_LINE :][: BOARD.itemsize].view(BOARD)[0]
        self.record["must_feed"], self.record["spares_whole_row"] = game.must_feed, game.spares_whole_row
        evaluation.load(self.record, game.id)

    def load(self, state: OwareState) -> int:
        history = state.history[-_NOTED * LONGEST_PAST :]
        line = [*(history[start + 1 : start + _NOTED] for start in range(0, len(history), _NOTED)), state.pits]
        for at, pits in enumerate(line):
            turn = (state.turn + len(line) - 1 - at) % 2
            lead = state.stores[turn] - state.stores[1 - turn]
            self.record["positions"][at] = packed(pits[ROWS[turn]]), packed(pits[ROWS[1 - turn]]), lead, sum(pits), at
        return len(line) - 1

    def code(self, state: OwareState, move: str) -> int:
        pit, across = PITS.index(move), ROWS[1 - state.turn]
        taken = packed(sow(state.pits, pit)[across]) - packed(self._game.replay(state, state.turn, move).pits[across])
        return coded(pit % 6, state.pits[pit], taken)

    def open_table(self) -> None:
        if self._table is None and (mapped := map_table(self._game.id)) is not None:
            self._table = mapped
            table.attach(self.record, np.frombuffer(mapped, np.uint8))
