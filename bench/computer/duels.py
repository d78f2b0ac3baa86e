"""Series of games between two players, refereed by our rules, with every budget in CPU time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from math import sqrt
from random import Random
from statistics import mean, stdev
from time import process_time
from typing import Any

from playhall.engines import choose_move, compiled
from playhall.engines.player import EVALUATIONS
from playhall.engines.search import Search
from playhall.engines.strongest import STRONGEST
from playhall.games import Game

OPENING_PLIES = 3
_JUDGING_PLIES = 5
_MOST_LEAD = 50
"""Half a man, or one seed."""

Player = Callable[[Any, Sequence[str]], str]
"""From a state, and the moves that led to it, to a move."""


@dataclass(frozen=True, slots=True)
class Score:
    points: list[float]
    """The first player's, game by game. Each two games share an opening."""

    def __str__(self) -> str:
        return self.text(errors=1)

    def text(self, errors: float) -> str:
        """With a margin of so many standard errors."""
        # The two games of an opening are not independent, so the error is taken over pairs.
        pairs = [mean(self.points[at : at + 2]) for at in range(0, len(self.points), 2)]
        margin = errors * stdev(pairs) / sqrt(len(pairs))
        won, drawn, lost = map(self.points.count, (1, 0.5, 0))
        return f"{100 * mean(pairs):.1f} ± {100 * margin:.1f}% of {len(self.points)} games (+{won} ={drawn} -{lost})"


def computer(game: Game[Any], level: int, seconds: float, rng: Random) -> Player:
    def choose(state: Any, moves: Sequence[str]) -> str:
        [seat] = game.to_move(state)
        return choose_move(game, state, seat, level, budget_ms=seconds * 1000, rng=rng, clock=process_time)

    return choose


def prepare_strongest(game: Game[Any]) -> None:
    """Compiles level 6, builds its endgame table and loads both, so that none of that is on its clock."""
    from playhall.engines.compiled.tables import build_tables

    compiled.prepare()
    build_tables(game.id)
    computer(game, STRONGEST, 0, Random(0))(game.start(), [])


def _shuffled_lines(game: Game[Any], rng: Random) -> list[tuple[list[str], Any]]:
    """Every opening, with the state that it leads to."""
    lines: list[tuple[list[str], Any]] = [([], game.start())]
    for ply in range(OPENING_PLIES):
        lines = [
            ([*moves, move], game.play(state, ply % 2, move))
            for moves, state in lines
            for move in game.legal(state, ply % 2) or ()
        ]
    rng.shuffle(lines)
    return lines


def openings(game: Game[Any], count: int, rng: Random) -> list[list[str]]:
    """Drawn from all that there are. None comes twice before each has come once."""
    return [moves for moves, _ in islice(cycle(_shuffled_lines(game, rng)), count)]


def balanced_openings(game: Game[Any], count: int, rng: Random) -> list[list[str]]:
    """Openings that lead to different positions, which level 5's search calls about level."""
    evaluation, seat = EVALUATIONS[game.id](game), OPENING_PLIES % 2

    def is_level(state: Any) -> bool:
        bonuses = dict.fromkeys(game.legal(state, seat) or (), 0)
        verdict = Search(game, evaluation, lambda: False).best(state, seat, bonuses, _JUDGING_PLIES)
        return abs(verdict.score) <= _MOST_LEAD

    lines = {game.position(state): (moves, state) for moves, state in _shuffled_lines(game, rng)}
    return list(islice(cycle(moves for moves, state in lines.values() if is_level(state)), count))


def play(game: Game[Any], players: Sequence[Player], opening: Sequence[str]) -> tuple[int, ...]:
    """The winners."""
    state, moves = game.start(), list[str]()
    while (outcome := game.outcome(state)) is None:
        [seat] = game.to_move(state)
        moves.append(opening[len(moves)] if len(moves) < len(opening) else players[seat](state, moves))
        state = game.play(state, seat, moves[-1])
    return outcome.winners


def points_of(seat: int, winners: Sequence[int]) -> float:
    return float(seat in winners) if winners else 0.5


def series(game: Game[Any], first: Player, second: Player, games: int, rng: Random) -> Score:
    """Each opening is played twice, with the seats swapped."""
    points = []
    for opening in openings(game, max(2, games // 2), rng):
        for seat, players in enumerate([(first, second), (second, first)]):
            points.append(points_of(seat, play(game, players, opening)))
    return Score(points)
