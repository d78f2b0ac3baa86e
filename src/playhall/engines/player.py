"""The levels, and which games they play."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from time import monotonic
from typing import Any

from playhall.engines import compiled
from playhall.engines.draughts import DraughtsEvaluation
from playhall.engines.montecarlo import MonteCarlo
from playhall.engines.oware import OwareEvaluation
from playhall.engines.search import Evaluation, Search
from playhall.engines.spelling import choose_spelling
from playhall.engines.strongest import STRONGEST, choose_strongest
from playhall.engines.swarm import choose_order
from playhall.engines.words import choose_word
from playhall.games import Game
from playhall.games.interface import OptionValue, View
from playhall.games.spelling import SpellingTest
from playhall.games.swarm.game import Swarm
from playhall.games.words import Words


@dataclass(frozen=True, slots=True)
class Level:
    """A weak level errs as people do: it looks less far, misjudges quiet moves, and now and then moves in haste."""

    depth: int
    noise: int
    """The most by which a move is overrated at random, where a man or two seeds are worth 100."""
    haste: float
    """The chance of looking only half as far, and not to the end of an exchange."""
    playouts: int
    """For a game that has no evaluation."""


LEVELS = {
    1: Level(depth=1, noise=100_000, haste=1, playouts=0),  # Any move will do, unless one ends the match.
    2: Level(depth=2, noise=90, haste=0.3, playouts=20),
    3: Level(depth=3, noise=55, haste=0.2, playouts=100),
    4: Level(depth=4, noise=12, haste=0.02, playouts=600),
    5: Level(depth=100, noise=2, haste=0, playouts=50_000),
}
"""The levels that every game has. `STRONGEST` is above them, for the games that have a compiled engine."""
BEGINNER = 1
BEGINNER_CARE = {
    "oware": 0.08,
    "oware-simple": 0.09,
    "checkers": 0.21,
    "checkers-casual": 0,
    "draughts": 0.26,
    "russian": 0.27,
    "brazilian": 0.28,
    "italian": 0.23,
}
"""The share of its moves that level 1 plays as level 2 would. Random play then wins about a third of its games."""
OPENING_NOISE = 14
"""The least noise until the first capture, so that no level keeps to one opening."""

EVALUATIONS: dict[str, Callable[[Any], Evaluation]] = {
    "oware": OwareEvaluation,
    "oware-simple": OwareEvaluation,
    "checkers": DraughtsEvaluation,
    "checkers-casual": DraughtsEvaluation,
    "draughts": DraughtsEvaluation,
    "russian": DraughtsEvaluation,
    "brazilian": DraughtsEvaluation,
    "italian": DraughtsEvaluation,
}


def can_play(game: Game[Any]) -> bool:
    """Whether the game is a word game or Swarm, for `choose_from_view`, or lists its moves and has no secrets."""
    if game.has_secrets:
        return isinstance(game, Words | SpellingTest | Swarm)
    state = game.start(seats=game.seats[0])
    return all(game.legal(state, seat) is not None for seat in game.to_move(state))


def choose_move(
    game: Game[Any],
    state: Any,
    seat: int,
    level: int,
    *,
    budget_ms: float,
    rng: Random,
    clock: Callable[[], float] = monotonic,
    varied: bool = True,
) -> str:
    """A legal move, found within the budget. Raises `ValueError` for an unknown level or a seat with no listed move.

    Level 6 varies its first moves, unless `varied` is false.
    """
    deadline = clock() + budget_ms / 1000
    if level != STRONGEST or game.id not in compiled.GAMES:
        _check_level(level)
    moves = list(game.legal(state, seat) or ())
    if not moves:
        raise ValueError(f"Seat {seat} has no listed move to choose.")
    if len(moves) == 1:
        return moves[0]
    rng.shuffle(moves)
    if level == STRONGEST:
        return choose_strongest(game, state, moves if varied else [], budget_ms / 1000, clock)
    strength = LEVELS[level]
    if game.id not in EVALUATIONS:
        return MonteCarlo(game, state, seat, rng, lambda: clock() >= deadline).best_move(strength.playouts)
    if level == BEGINNER and rng.random() < BEGINNER_CARE[game.id]:
        strength = LEVELS[BEGINNER + 1]
    evaluation, hasty = EVALUATIONS[game.id](game), rng.random() < strength.haste
    noise = max(strength.noise, OPENING_NOISE * evaluation.is_opening(state))
    search = Search(
        game, evaluation, lambda: clock() >= deadline, plays_out_captures=not hasty, selective=level == max(LEVELS)
    )
    depth = (strength.depth + 1) // 2 if hasty else strength.depth
    return search.best(state, seat, {move: rng.randint(0, noise) for move in moves}, depth).move


def choose_from_view(
    game: Game[Any],
    view: View,
    seat: int,
    level: int,
    *,
    options: Mapping[str, OptionValue] | None,
    budget_ms: float,
    rng: Random,
    clock: Callable[[], float] = monotonic,
) -> str:
    """A move in a game with secrets, from the view of a seat that may move. `game` has the match's resources."""
    deadline = clock() + budget_ms / 1000
    _check_level(level)
    if isinstance(game, Swarm):
        return choose_order(view, seat, level, rng, lambda: clock() >= deadline)
    if isinstance(game, SpellingTest):
        return choose_spelling(game, view, seat, level, rng)
    if not isinstance(game, Words):
        raise ValueError(f"No computer plays {game.name} from a view.")
    return choose_word(game, view, seat, level, game.start(options=options).classic, rng, lambda: clock() >= deadline)


def _check_level(level: int) -> None:
    if level not in LEVELS:
        raise ValueError(f"Levels run from 1 to {max(LEVELS)}, or to {STRONGEST} in Oware and draughts, not {level}.")
