"""The five levels, and which games they play."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from time import monotonic
from typing import Any

from playhall.engines.draughts import DraughtsEvaluation
from playhall.engines.oware import OwareEvaluation
from playhall.engines.search import Evaluation, Search
from playhall.engines.swarm import choose_order
from playhall.engines.words import choose_word
from playhall.games import Game
from playhall.games.interface import OptionValue, View
from playhall.games.swarm.game import Swarm
from playhall.games.words import Words


@dataclass(frozen=True, slots=True)
class Level:
    depth: int
    noise: int
    """The most by which a move is overrated at random, where a man or two seeds are worth 100."""
    plays_out_captures: bool = True


LEVELS = {
    1: Level(depth=1, noise=180, plays_out_captures=False),
    2: Level(depth=2, noise=90),
    3: Level(depth=4, noise=25),
    4: Level(depth=6, noise=8),
    5: Level(depth=100, noise=3),
}

EVALUATIONS: dict[str, Callable[[Any], Evaluation]] = {
    "oware": OwareEvaluation,
    "oware-simple": OwareEvaluation,
    "checkers": DraughtsEvaluation,
    "checkers-casual": DraughtsEvaluation,
    "draughts": DraughtsEvaluation,
}


def can_play(game: Game[Any]) -> bool:
    """Whether the game is a word duel or Swarm, for `choose_from_view`, or lists its moves and has no secrets."""
    if game.has_secrets:
        return isinstance(game, Words | Swarm)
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
) -> str:
    """A legal move, found within the budget. Raises `ValueError` for an unknown level or a seat with no listed move."""
    deadline = clock() + budget_ms / 1000
    _check_level(level)
    moves = list(game.legal(state, seat) or ())
    if not moves:
        raise ValueError(f"Seat {seat} has no listed move to choose.")
    if len(moves) == 1:
        return moves[0]
    rng.shuffle(moves)
    if game.id not in EVALUATIONS:
        return _one_move_ahead(game, state, seat, moves, lambda: clock() >= deadline)
    strength = LEVELS[level]
    search = Search(game, EVALUATIONS[game.id](game), lambda: clock() >= deadline, strength.plays_out_captures)
    return search.best_move(state, seat, {move: rng.randint(0, strength.noise) for move in moves}, strength.depth)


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
    if not isinstance(game, Words):
        raise ValueError(f"No computer plays {game.name} from a view.")
    return choose_word(game, view, seat, level, game.start(options=options).classic, rng, lambda: clock() >= deadline)


def _check_level(level: int) -> None:
    if level not in LEVELS:
        raise ValueError(f"Levels run from {min(LEVELS)} to {max(LEVELS)}, not {level}.")


def _one_move_ahead(game: Game[Any], state: Any, seat: int, moves: list[str], late: Callable[[], bool]) -> str:
    """A move that wins at once, or else one that does not lose at once."""
    safe = None
    for move in moves:
        outcome = game.outcome(game.play(state, seat, move))
        if outcome is not None and seat in outcome.winners:
            return move
        if safe is None and (outcome is None or not outcome.winners):
            safe = move
        if late():
            break
    return moves[0] if safe is None else safe
