"""Series of games between two players, refereed by our rules, with every budget in CPU time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import mean, stdev
from time import process_time
from typing import Any

from playhall.engines import choose_move
from playhall.games import Game

OPENING_PLIES = 3

Player = Callable[[Any, Sequence[str]], str]
"""From a state, and the moves that led to it, to a move."""


@dataclass(frozen=True, slots=True)
class Score:
    points: list[float]
    """The first player's, game by game. Each two games share an opening."""

    def __str__(self) -> str:
        # The two games of an opening are not independent, so the error is taken over pairs.
        pairs = [mean(self.points[at : at + 2]) for at in range(0, len(self.points), 2)]
        error = stdev(pairs) / sqrt(len(pairs))
        won, drawn, lost = map(self.points.count, (1, 0.5, 0))
        return f"{100 * mean(pairs):.1f} ± {100 * error:.1f}% of {len(self.points)} games (+{won} ={drawn} -{lost})"


def computer(game: Game[Any], level: int, seconds: float, rng: Random) -> Player:
    def choose(state: Any, moves: Sequence[str]) -> str:
        [seat] = game.to_move(state)
        return choose_move(game, state, seat, level, budget_ms=seconds * 1000, rng=rng, clock=process_time)

    return choose


def openings(game: Game[Any], count: int, rng: Random) -> list[list[str]]:
    """Drawn from all that there are. None comes twice before each has come once."""
    lines: list[tuple[list[str], Any]] = [([], game.start())]
    for ply in range(OPENING_PLIES):
        lines = [
            ([*moves, move], game.play(state, ply % 2, move))
            for moves, state in lines
            for move in game.legal(state, ply % 2) or ()
        ]
    rng.shuffle(lines)
    return [lines[number % len(lines)][0] for number in range(count)]


def play(game: Game[Any], players: Sequence[Player], opening: Sequence[str]) -> tuple[int, ...]:
    """The winners."""
    state, moves = game.start(), list[str]()
    while (outcome := game.outcome(state)) is None:
        [seat] = game.to_move(state)
        moves.append(opening[len(moves)] if len(moves) < len(opening) else players[seat](state, moves))
        state = game.play(state, seat, moves[-1])
    return outcome.winners


def series(game: Game[Any], first: Player, second: Player, games: int, rng: Random) -> Score:
    """Each opening is played twice, with the seats swapped."""
    points = []
    for opening in openings(game, max(2, games // 2), rng):
        for seat, players in enumerate([(first, second), (second, first)]):
            winners = play(game, players, opening)
            points.append(float(seat in winners) if winners else 0.5)
    return Score(points)
