"""The one way to ask the strongest engine at hand for a state's best lines, and what their scores promise."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from dataclasses import replace
from math import inf, tanh
from time import monotonic
from typing import Any

from playhall.engines import compiled, search
from playhall.engines.background_tables import start_building
from playhall.engines.line import DECIDED, Line
from playhall.engines.player import EVALUATIONS, LEVELS
from playhall.engines.strongest import STRONGEST, prepare_engines
from playhall.games import Game

SHOWN_PLIES = 8
"""How much of a line a review or a hint gives. Its far end rests on little search."""
_DEEPEST = 100
_NODES_TO_GO_ON = 5_000
STEEPNESS = {"draughts": 1.5, "oware": 0.15}
"""The logarithm of the odds that a lead of one man or seed gives, by the compiled evaluations.

That of draughts is set in training. Oware's is fitted afterwards, to the games of players who err as people do:
`python -m bench.computer.chances --games 150 --level 3`.
"""
BEST_PLAY_STEEPNESS = STEEPNESS | {"oware": 0.35}
"""The same where nobody slips, fitted without `--level`."""

OnDepth = Callable[[Line], None] | None


class Analyst(ABC):
    """One game's engine, for one thread at a time. What it learns in one search may speed up the next."""

    level: int
    """The computer player whose engine this is."""
    quick_nodes: int
    """How many positions it searches in some hundredths of a second."""

    def __init__(self, game: Game[Any], clear_lead: float, best_play_lead: float) -> None:
        self.game = game
        self._clear_lead = clear_lead
        self._best_play_lead = best_play_lead

    def lines(
        self,
        state: Any,
        count: int = 1,
        *,
        seconds: float = inf,
        nodes: int | None = None,
        depth: int | None = None,
        late: Callable[[], bool] = lambda: False,
        among: Collection[str] | None = None,
        on_depth: OnDepth = None,
    ) -> list[Line]:
        """The best lines, best first, that begin with different moves of `among`. There is none if the match is over.

        They share `seconds` and `nodes` equally, and `late` stops them all. Each is at least one ply deep.
        `on_depth` hears the line so far as each search gets deeper.
        """
        moves = [move for move in self.game.legal(state, state.turn) or () if among is None or move in among]
        count, began, found = min(count, len(moves)), monotonic(), []
        for number in range(1, count + 1):

            def is_late(due: float = began + seconds * number / count) -> bool:
                return monotonic() >= due or late()

            found.append(self._search(state, moves, is_late, nodes and max(1, nodes // count), depth, on_depth))
            moves.remove(found[-1].moves[0])
        return sorted(found, key=lambda line: -line.score)

    def chance(self, score: int) -> float:
        """The share of the points, from 0 to 1, that a mover with this score can expect."""
        return _share(score, self._clear_lead)

    def chance_with_best_play(self, score: int) -> float:
        """The same if neither side slips, which is how a puzzle is judged."""
        return _share(score, self._best_play_lead)

    @abstractmethod
    def forget(self) -> None:
        """After this, the same searches by `nodes` or `depth` give the same lines."""

    @abstractmethod
    def _search(
        self,
        state: Any,
        moves: list[str],
        late: Callable[[], bool],
        nodes: int | None,
        depth: int | None,
        on_depth: OnDepth,
    ) -> Line: ...


class CompiledAnalyst(Analyst):
    level = STRONGEST
    quick_nodes = 100_000

    def __init__(self, game: Game[Any]) -> None:
        from playhall.engines.compiled.engine import engine_for

        self._engine = engine_for(game)
        self._engine.board.open_table()  # Checking a table's bytes must not use up the first search's time.
        super().__init__(game, 100 / STEEPNESS[game.family], 100 / BEST_PLAY_STEEPNESS[game.family])

    def forget(self) -> None:
        self._engine.forget()

    def _search(
        self,
        state: Any,
        moves: list[str],
        late: Callable[[], bool],
        nodes: int | None,
        depth: int | None,
        on_depth: OnDepth,
    ) -> Line:
        line = self._engine.search(state, late=late, nodes=nodes, depth=depth, among=moves, on_depth=on_depth)
        return replace(line, moves=self._continued(state, line.moves, min(line.depth, SHOWN_PLIES)))

    def _continued(self, state: Any, moves: tuple[str, ...], plies: int) -> tuple[str, ...]:
        """A search's line stops where it enters an endgame table, which may be after one move."""
        if len(moves) >= plies:
            return moves
        for move in moves:
            state = self.game.play(state, state.turn, move)
        if self.game.outcome(state):
            return moves
        return moves + self._continued(
            state, self._engine.search(state, nodes=_NODES_TO_GO_ON).moves, plies - len(moves)
        )


class PythonAnalyst(Analyst):
    level = max(LEVELS)
    quick_nodes = 4_000

    def __init__(self, game: Game[Any]) -> None:
        evaluation = EVALUATIONS[game.id](game)
        clear_lead = 100 * evaluation.clear_lead / evaluation.piece
        super().__init__(game, clear_lead, clear_lead)

    def forget(self) -> None:
        """Each search begins afresh."""

    def _search(
        self,
        state: Any,
        moves: list[str],
        late: Callable[[], bool],
        nodes: int | None,
        depth: int | None,
        on_depth: OnDepth,
    ) -> Line:
        evaluation, bonuses = EVALUATIONS[self.game.id](self.game), dict.fromkeys(moves, 0)
        verdict = None

        def stops() -> bool:
            return verdict is not None and (tree.nodes >= (nodes or inf) or tree.is_full() or late())

        def line_of(found: search.Verdict) -> Line:
            score = round(100 * found.score / evaluation.piece)
            if abs(found.score) > search.DECIDED:
                score = (2 * DECIDED - search.plies_to_end(found.score)) * (1 if found.score > 0 else -1)
            return Line(tree.line(state, state.turn, found), score, found.depth, tree.nodes)

        def tell(found: search.Verdict) -> None:
            if on_depth:
                on_depth(line_of(found))

        tree: search.Search = search.Search(self.game, evaluation, stops, selective=True)
        verdict = tree.best(state, state.turn, bonuses, 1)
        deeper = tree.best(state, state.turn, bonuses, depth or _DEEPEST, tell)
        return line_of(deeper if deeper.depth > 1 else verdict)


def _share(score: int, clear_lead: float) -> float:
    return float(score > 0) if abs(score) >= DECIDED else 0.5 + tanh(score / (2 * clear_lead)) / 2


def can_analyse(game: Game[Any]) -> bool:
    return game.id in EVALUATIONS


def strongest_level(game_id: str) -> int:
    """The level whose engine can start on this game now, with nothing to compile."""
    return STRONGEST if game_id in compiled.GAMES and compiled.is_ready() else max(LEVELS)


def analyst_for(game: Game[Any], level: int | None = None) -> Analyst:
    """For a game that `can_analyse`: that level's engine, or else the strongest."""
    return CompiledAnalyst(game) if (level or strongest_level(game.id)) == STRONGEST else PythonAnalyst(game)


def prepared_analyst(game: Game[Any], tell: Callable[[str], object]) -> Analyst:
    """For a program with no hall: level 6, compiled first if need be, or else level 5. `tell` hears of either."""
    try:
        prepare_engines(tell)
    except ValueError as error:
        tell(f"Level 5 is standing in. {error}")
        return PythonAnalyst(game)
    analyst = CompiledAnalyst(game)
    start_building(game.id)
    return analyst
