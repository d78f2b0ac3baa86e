"""From a mistake, or from a position that someone has chosen, to a puzzle."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import Any

from msgspec import structs

from playhall.engines.analysis import Analyst
from playhall.engines.puzzles.choices import CHOSEN, FOUND, KEPT, Choice, Searcher, Standard
from playhall.engines.puzzles.story import Story
from playhall.puzzles import Puzzle

DEEPER = 10
"""A puzzle must keep its solution at this many times the search that found it."""
LONGEST = 13
"""The plies within which a puzzle must pay off."""
SWING = 0.2
"""How much chance the mistake must have thrown away."""
NOT_YET_WINNING = 0.66
_LEAST_NODES = 2_000
_OBSCURE = 400
"""What is added to the rating of a chosen position whose solution wins nothing that can be seen."""


class NoPuzzle(Exception):
    """`reason` is `over`, `forced`, `losing` or `unclear`."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class Finder:
    """Effort is counted in positions. Every method raises `Interrupted` once `late` is true."""

    def __init__(self, analyst: Analyst, late: Callable[[], bool] = lambda: False) -> None:
        self.game = analyst.game
        self.search = Searcher(analyst, max(analyst.quick_nodes // 5, _LEAST_NODES), late)
        self.glance = replace(self.search, nodes=self.search.nodes // 5)
        self.deep = replace(self.search, nodes=self.search.nodes * DEEPER)

    def in_match(self, start: Any, moves: Sequence[str], known: Collection[str] = ()) -> Puzzle | None:
        """The match's first puzzle whose id is not `known`."""
        state, chance = start, 0.5
        for move in moves:
            before, state = state, self.game.replay(state, state.turn, move)
            if self.game.outcome(state):
                break
            had, chance = 1 - chance, self.glance.best(state)[1]
            puzzle = self.after_mistake(before, move) if is_swing(had, chance) else None
            if puzzle and puzzle.id not in known and self.holds(puzzle, FOUND):
                return puzzle
        return None

    def after_mistake(self, before: Any, move: str) -> Puzzle | None:
        """A puzzle that has yet to be tried by `holds`."""
        before = self.game.start(position=self.game.position(before))
        state = self.game.start(position=self.game.position(self.game.play(before, before.turn, move)))
        try:
            puzzle = self._solved(state, self.search, FOUND, must_pay=True)
        except NoPuzzle:
            return None
        if not is_swing(1 - self.search.best(before)[1], self.glance.best(state)[1]):
            return None
        return structs.replace(puzzle, before=self.game.position(before), last_move=move)

    def from_position(self, state: Any) -> Puzzle:
        """Whatever led to the position, and with the deep search at once. Raises `NoPuzzle`."""
        if self.game.outcome(state):
            raise NoPuzzle("over")
        self.deep.analyst.forget()
        return self._solved(self.game.start(position=self.game.position(state)), self.deep, CHOSEN, must_pay=False)

    def holds(self, puzzle: Puzzle, standard: Standard = KEPT) -> bool:
        """Whether a fresh, deep search finds the same right moves at each turn, and all the others clearly worse."""
        self.deep.analyst.forget()
        state = self.game.start(position=puzzle.position)
        for ply, move in enumerate(puzzle.solution):
            if ply % 2 == 0 and self._has_choice(state):
                choice = self.deep.choice(state, standard)
                if isinstance(choice, str) or {choice.line.moves[0], *choice.equals} != set(puzzle.accepted(ply)):
                    return False
            state = self.game.play(state, state.turn, move)
        return True

    def _solved(self, start: Any, search: Searcher, standard: Standard, must_pay: bool) -> Puzzle:
        if not self._has_choice(start):
            raise NoPuzzle("forced")
        first = search.choice(start, standard)
        if isinstance(first, str):
            raise NoPuzzle(first)
        line, choices = self._followed(start, first, search, standard)
        payoff = Story(self.game, start, line).payoff()
        if payoff is None or payoff > LONGEST:
            if must_pay:
                raise NoPuzzle("unclear")
            payoff = None
        asked = max(ply for ply in choices if ply < (payoff or 1)) + 1
        story = Story(self.game, start, line[: payoff or asked])
        equals = tuple(choices[ply].equals if ply in choices else () for ply in range(0, asked, 2))
        return Puzzle(
            self.game.id,
            self.game.position(start) or "",
            tuple(line[:asked]),
            story.rating() + (0 if payoff else _OBSCURE),
            story.themes(saves=first.chance < NOT_YET_WINNING),
            equals=equals if any(equals) else (),
            follow_up=tuple(line[asked : payoff or asked + 4]),
        )

    def _followed(
        self, start: Any, first: Choice, search: Searcher, standard: Standard
    ) -> tuple[list[str], dict[int, Choice]]:
        """The best line, and by ply the solver's choices along it, until it pays off or a choice is unclear."""
        line, choices, state = list(first.line.moves), {0: first}, start
        for ply in range(2, LONGEST, 2):
            if ply >= min(len(line), Story(self.game, start, line).payoff() or LONGEST):
                break
            for move in line[ply - 2 : ply]:
                state = self.game.play(state, state.turn, move)
            if self._has_choice(state):
                choice = search.choice(state, standard)
                if isinstance(choice, str):
                    break
                line[ply:], choices[ply] = choice.line.moves, choice
        return line, choices

    def _has_choice(self, state: Any) -> bool:
        return len(self.game.legal(state, state.turn) or ()) > 1


def is_swing(had: float, has: float) -> bool:
    """Whether the opponent's move has taken a player's chance from not yet winning to winning."""
    return had <= NOT_YET_WINNING and has >= max(had + SWING, KEPT.least)
