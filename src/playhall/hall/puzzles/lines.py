"""Playing a puzzle's moves by its game's rules."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from playhall.games import Game, IllegalMove
from playhall.hall.matches.positions import Position, position_of
from playhall.protocol import Refused
from playhall.protocol.puzzles import Step
from playhall.puzzles import Puzzle


@dataclass(frozen=True, slots=True)
class Judged:
    verdict: Literal["right", "wrong", "solved", "shown"]
    steps: list[Step]
    legal: list[str]


class PuzzleLines:
    def __init__(self, game: Game[Any], puzzle: Puzzle) -> None:
        self._game = game
        self._puzzle = puzzle
        self.first_position = puzzle.before or puzzle.position
        self._first = game.start(position=self.first_position)
        self._lead_in = [puzzle.last_move] if puzzle.last_move else []
        self._posed = [self._first, *self._states(self._first, self._lead_in)][-1]
        self.seat = game.to_move(self._posed)[0]

    def opening(self) -> list[Step]:
        return [Step(None, None, self._game.view(self._first, None)), *self._steps(self._first, self._lead_in)]

    def legal(self) -> list[str]:
        return self._game.legal(self._posed, self.seat) or []

    def solution(self) -> list[Step]:
        """With the play that follows it."""
        return self._steps(self._posed, self._puzzle.solution + self._puzzle.follow_up)

    def positions(self) -> list[Position]:
        """Those about which the solution tells something."""
        states = self._states(self._posed, self._puzzle.solution + self._puzzle.follow_up)
        return [position_of(self._game, state) for state in (self._posed, *states)]

    def judge(self, moves: Sequence[str]) -> Judged:
        """The verdict on the solver's moves. Any after the first that ends the attempt are ignored."""
        state, solution, steps = self._posed, self._puzzle.solution, list[Step]()
        for ply, text in zip(range(0, len(solution), 2), moves, strict=False):
            move = self._parsed(state, text)
            # Two routes of a capture may take the same pieces, so moves are compared by where they lead.
            reached, main, *equals = (self._reached(state, each) for each in (move, *self._puzzle.accepted(ply)))
            if reached != main or ply + 1 == len(solution):
                return Judged("solved" if reached in (main, *equals) else "wrong", self._steps(state, [move]), [])
            played = move, solution[ply + 1]
            steps, state = self._steps(state, played), self._states(state, played)[-1]
        return Judged("right", steps, self._game.legal(state, self.seat) or [])

    def _parsed(self, state: Any, text: str) -> str:
        try:
            move = self._game.parse(state, self.seat, text)
            self._game.play(state, self.seat, move)
        except IllegalMove as error:
            raise Refused(error.code, error.reason, error.message, error.params) from None
        return move

    def _reached(self, state: Any, move: str) -> Position:
        return position_of(self._game, self._game.replay(state, self.seat, move))

    def _states(self, state: Any, moves: Iterable[str]) -> list[Any]:
        return [state := self._game.replay(state, self._game.to_move(state)[0], move) for move in moves]

    def _steps(self, state: Any, moves: Sequence[str]) -> list[Step]:
        states = [state, *self._states(state, moves)]
        return [
            Step(self._game.to_move(before)[0], move, self._game.view(after, None))
            for move, before, after in zip(moves, states, states[1:], strict=False)
        ]
