"""Tic-tac-toe. A state is nine characters, row by row: X, O, or the number of a free square."""

from collections.abc import Mapping
from typing import Any

from playhall.games import Game, IllegalMove, Outcome

MARKS = "XO"
LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))


class TicTacToe(Game[str]):
    name = "Tic-tac-toe"

    def start(
        self, *, position: str | None = None, seed: int = 0, seats: int = 2, options: Mapping[str, Any] | None = None
    ) -> str:
        self.checked_options(seats, options)
        if position is not None:
            raise ValueError("Tic-tac-toe always starts from an empty grid.")
        return "123456789"

    def to_move(self, state: str) -> tuple[int, ...]:
        return () if self.outcome(state) else (state.count("X") - state.count("O"),)

    def legal(self, state: str, seat: int) -> list[str]:
        return [square for square in state if square not in MARKS] if seat in self.to_move(state) else []

    def play(self, state: str, seat: int, move: str) -> str:
        if move not in self.legal(state, seat):
            raise IllegalMove("not_free", "Choose the number of a free square.")
        return state.replace(move, MARKS[seat])

    def outcome(self, state: str) -> Outcome | None:
        for a, b, c in LINES:
            if state[a] == state[b] == state[c]:
                return Outcome((MARKS.index(state[a]),), "three_in_a_row")
        return Outcome((), "grid_full") if set(state) == set(MARKS) else None

    def view(self, state: str, seat: int | None) -> dict[str, Any]:
        rows = (" | ".join(state[start : start + 3]) for start in (0, 3, 6))
        return {"text": "\n--+---+--\n".join(rows)}
