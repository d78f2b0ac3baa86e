"""Judging the moves of a finished match. The effort is counted in positions, so every machine judges alike."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from math import tanh
from random import Random
from typing import Any

from playhall.engines.montecarlo import MonteCarlo
from playhall.engines.player import EVALUATIONS, can_play
from playhall.engines.search import DECIDED, NODES_A_LOOK, Search
from playhall.games import Game

MARKS = {"blunder": 0.2, "mistake": 0.12, "inaccuracy": 0.06}
"""The least share of the points that a move must throw away to get each mark."""
_NODES = 6_000
_DEEPEST = 40
_PLAYOUTS = 2_000
_PLAYOUT_LOOKS = 1_000


@dataclass(frozen=True, slots=True)
class Judgement:
    """`before` and `after` are seat 0's expected share of the points: with the best move, and with the one played."""

    seat: int
    move: str
    before: float
    after: float
    lead: float | None
    """Seat 0's lead after the move, in men or seeds. None for a forced win, and in a game with no evaluation."""
    mark: str | None
    better: str | None


def can_review(game: Game[Any]) -> bool:
    return 2 in game.seats and not game.has_secrets and can_play(game)


def review(game: Game[Any], state: Any, moves: Sequence[tuple[int, str]], start: int = 0) -> Iterator[Judgement]:
    """Judges each seat's move, from number `start` on. `state` is the one before the first of all the moves."""
    for number, (seat, move) in enumerate(moves):
        if number >= start:
            yield _judge(game, state, seat, move)
        state = game.replay(state, seat, move)


def _judge(game: Game[Any], state: Any, seat: int, move: str) -> Judgement:
    weigh = _by_search if game.id in EVALUATIONS else _by_playouts
    best, best_chance, chance, lead = weigh(game, state, seat, move)
    best_chance = max(best_chance, chance)
    mark = next((mark for mark, loss in MARKS.items() if best_chance - chance >= loss), None)
    before, after = (round(1 - each if seat else each, 3) for each in (best_chance, chance))
    return Judgement(seat, move, before, after, -lead if seat and lead else lead, mark, best if mark else None)


def _by_search(game: Game[Any], state: Any, seat: int, move: str) -> tuple[str, float, float, float | None]:
    evaluation, looks = EVALUATIONS[game.id](game), count(1)
    search = Search(game, evaluation, lambda: next(looks) * NODES_A_LOOK > _NODES, selective=True)
    # The move played goes first, so that another takes its place only by being better.
    best = search.best(state, seat, dict.fromkeys([move, *(game.legal(state, seat) or ())], 0), _DEEPEST)
    score = best.score if best.move == move else search.worth(state, seat, move, best.depth)
    best_chance, chance = (0.5 + tanh(each / (2 * evaluation.clear_lead)) / 2 for each in (best.score, score))
    return best.move, best_chance, chance, round(score / evaluation.piece, 1) if abs(score) < DECIDED else None


def _by_playouts(game: Game[Any], state: Any, seat: int, move: str) -> tuple[str, float, float, None]:
    def explored(state: Any, seat: int) -> tuple[str, float]:
        looks = count()
        tree = MonteCarlo(game, state, seat, Random(0), lambda: next(looks) > _PLAYOUT_LOOKS)
        best = tree.best_move(_PLAYOUTS)
        return best, tree.chance(best)

    best, best_chance = explored(state, seat)
    if best == move:
        return best, best_chance, best_chance, None
    # The tree spends little on a move that it dislikes, so the move played gets a tree of its own.
    after = game.replay(state, seat, move)
    if outcome := game.outcome(after):
        return best, best_chance, float(seat in outcome.winners) if outcome.winners else 0.5, None
    mover = game.to_move(after)[0]
    _, chance = explored(after, mover)
    return best, best_chance, chance if mover == seat else 1 - chance, None
