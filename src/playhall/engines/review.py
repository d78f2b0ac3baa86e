"""Judging the moves of a finished match. The effort is counted in positions, so a busy machine judges alike."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from random import Random
from typing import Any, NamedTuple

from playhall.engines.analysis import SHOWN_PLIES, Analyst, analyst_for, can_analyse
from playhall.engines.line import DECIDED, Line
from playhall.engines.montecarlo import MonteCarlo
from playhall.engines.player import can_play
from playhall.games import Game

MARKS = {"blunder": 0.2, "mistake": 0.12, "inaccuracy": 0.06}
"""The least share of the points that a move must throw away to get each mark."""
SETTLED = 0.9
"""A side that can expect this share of the points is taken to have won."""
CONFIRMATION = 4
"""How many times the first search a suspected mistake gets, and the best other move too."""
_SUSPECT = 0.04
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
    line: tuple[str, ...]
    """The best play from the position before the move. For a marked move it begins with `better`."""


class Prospect(NamedTuple):
    """Where a move leads, for its player."""

    line: tuple[str, ...]
    chance: float
    lead: float | None = None


def can_review(game: Game[Any]) -> bool:
    return 2 in game.seats and not game.has_secrets and can_play(game)


def review(
    game: Game[Any], state: Any, moves: Sequence[tuple[int, str]], start: int = 0, level: int | None = None
) -> Iterator[Judgement]:
    """Judges each seat's move from number `start` on, with that level's engine or else the strongest.

    `state` is the one before the first of all the moves.
    """
    weigh = partial(_by_search, analyst_for(game, level)) if can_analyse(game) else partial(_by_playouts, game)
    for number, (seat, move) in enumerate(moves):
        if number >= start:
            yield _judgement(seat, *weigh(state, seat, move))
        state = game.replay(state, seat, move)


def mark_for(best_chance: float, chance: float) -> str | None:
    """A move that leaves a won match won, or that is played in a lost one, is no mistake."""
    if chance >= SETTLED or best_chance <= 1 - SETTLED:
        return None
    return next((mark for mark, loss in MARKS.items() if best_chance - chance >= loss), None)


def _judgement(seat: int, rival: Prospect, played: Prospect) -> Judgement:
    best = rival if rival.chance > played.chance else played
    mark, lead = mark_for(best.chance, played.chance), -played.lead if seat and played.lead else played.lead
    before, after = (round(1 - each.chance if seat else each.chance, 3) for each in (best, played))
    better = best.line[0] if mark else None
    return Judgement(seat, played.line[0], before, after, lead, mark, better, best.line[:SHOWN_PLIES])


def _by_search(analyst: Analyst, state: Any, seat: int, move: str) -> tuple[Prospect, Prospect]:
    """The best move or the best other one, and the move played."""

    def prospect(line: Line) -> Prospect:
        lead = round(line.score / 100, 1) if abs(line.score) < DECIDED else None
        return Prospect(line.moves, analyst.chance(line.score), lead)

    analyst.forget()
    nodes = analyst.quick_nodes
    [best] = [played] = analyst.lines(state, nodes=nodes)
    if best.moves[0] != move:
        [played] = analyst.lines(state, nodes=nodes, depth=best.depth, among=[move])
    if analyst.chance(best.score) - analyst.chance(played.score) >= _SUSPECT:
        others = set(analyst.game.legal(state, seat) or ()) - {move}
        [best], [played] = (analyst.lines(state, nodes=CONFIRMATION * nodes, among=each) for each in (others, [move]))
    return prospect(best), prospect(played)


def _by_playouts(game: Game[Any], state: Any, seat: int, move: str) -> tuple[Prospect, Prospect]:
    def explored(state: Any, seat: int) -> tuple[str, float]:
        looks = count()
        tree = MonteCarlo(game, state, seat, Random(0), lambda: next(looks) > _PLAYOUT_LOOKS)
        best = tree.best_move(_PLAYOUTS)
        return best, tree.chance(best)

    best, best_chance = explored(state, seat)
    rival = Prospect((best,), best_chance)
    if best == move:
        return rival, rival
    # The tree spends little on a move that it dislikes, so the move played gets a tree of its own.
    after = game.replay(state, seat, move)
    if outcome := game.outcome(after):
        return rival, Prospect((move,), float(seat in outcome.winners) if outcome.winners else 0.5)
    mover = game.to_move(after)[0]
    _, chance = explored(after, mover)
    return rival, Prospect((move,), chance if mover == seat else 1 - chance)
