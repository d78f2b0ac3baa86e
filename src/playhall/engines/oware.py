"""What an Oware position is worth."""

from playhall.games.oware import Oware, OwareState
from playhall.games.oware.board import PITS, ROWS, SOWN, sow

CAPTURED = 50
IN_ROW = 4
PLAYABLE_PIT = 6
BIG_PIT = 25
"""For holding a pit that goes all the way round, and so may capture a long run."""


class OwareEvaluation:
    def __init__(self, game: Oware) -> None:
        self._game = game

    def score(self, state: OwareState) -> int:
        return self._side(state, state.turn) - self._side(state, 1 - state.turn)

    def captures(self, state: OwareState) -> list[str]:
        return [move for move in state.moves if self._captures(state, move)]

    def _side(self, state: OwareState, seat: int) -> int:
        row = state.pits[ROWS[seat]]
        shape = IN_ROW * sum(row) + PLAYABLE_PIT * (6 - row.count(0)) + BIG_PIT * (max(row) >= 12)
        return CAPTURED * state.stores[seat] + shape

    def _captures(self, state: OwareState, move: str) -> bool:
        pit = PITS.index(move)
        last = SOWN[pit][state.pits[pit]][-1]
        if last // 6 == state.turn or not 2 <= sow(state.pits, pit)[last] <= 3:
            return False
        return self._game.play(state, state.turn, move).stores != state.stores
