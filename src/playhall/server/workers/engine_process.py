"""The engines' jobs, as a worker process does them."""

from collections.abc import Iterator, Mapping
from functools import partial
from math import inf
from random import Random
from time import monotonic
from typing import Any

from msgspec import Struct

from playhall.engines import choose_from_view, choose_move
from playhall.engines.analysis import SHOWN_PLIES, analyst_for, can_analyse
from playhall.engines.review import Judgement, review
from playhall.engines.strongest import load_engines
from playhall.games import Game
from playhall.hall.core.outbox import ComputerTurn
from playhall.protocol.values import Options
from playhall.puzzles import Puzzle
from playhall.server.core.installed_games import load_with
from playhall.server.workers.analysis_jobs import Analyse, Found, analyse
from playhall.server.workers.process import TimeLimit
from playhall.server.workers.puzzle_jobs import MakePuzzle, SearchMatch, find_puzzle


class Judge(Struct, frozen=True):
    """Judge a match's moves from number `start` on: one, and as many more as there is time for."""

    game: str
    position: str | None
    seed: int
    options: Options
    moves: list[tuple[int, str]]
    start: int
    level: int | None = None


class Advise(Struct, frozen=True):
    """Find the best line for someone's turn. In a game with no analyst, that is only a move."""

    turn: ComputerTurn

    @property
    def game(self) -> str:
        return self.turn.game


class LoadEngines(Struct, frozen=True):
    """Load the compiled engines, so that no later job spends its time on that."""


Job = ComputerTurn | Judge | Advise | Analyse | MakePuzzle | SearchMatch | LoadEngines


class EngineHandler:
    def __init__(self, resources: Mapping[str, Any]) -> None:
        self._resources = dict(resources)
        self._games: dict[str, Game[Any]] = {}

    def __call__(self, job: Job, limit: TimeLimit) -> Iterator[str | list[str] | list[Judgement] | Found | Puzzle]:
        if isinstance(job, LoadEngines):
            load_engines()
            yield ""
            return
        game = self._games[job.game] = self._games.get(job.game) or load_with(job.game, self._resources)
        limit.began = monotonic()
        match job:
            case ComputerTurn():
                yield _choose(game, job, limit)
            case Advise():
                yield _advise(game, job.turn, limit)
            case Analyse():
                yield analyse(game, job, limit)
            case MakePuzzle() | SearchMatch():
                yield find_puzzle(game, job, limit)
            case Judge():
                yield list(_judge(game, job, limit))


def _choose(game: Game[Any], turn: ComputerTurn, limit: TimeLimit) -> str:
    """The engine's clock leaps ahead when the time is up, since the limit may change."""
    game = game.with_word_list(turn.words) if turn.words else game
    choose = partial(choose_from_view, options=turn.options) if game.has_secrets else partial(choose_move)
    choose = partial(choose, budget_ms=limit.ms + 1, rng=Random(), clock=lambda: inf if limit.is_up() else monotonic())
    return choose(game, turn.known, turn.seat, turn.level)


def _advise(game: Game[Any], turn: ComputerTurn, limit: TimeLimit) -> list[str]:
    if not can_analyse(game):
        return [_choose(game, turn, limit)]
    analyst = analyst_for(game, turn.level)
    limit.began = monotonic()  # Loading an engine must not use up its time.
    [line] = analyst.lines(turn.known, late=limit.is_up)
    return list(line.moves[:SHOWN_PLIES])


def _judge(game: Game[Any], job: Judge, limit: TimeLimit) -> Iterator[Judgement]:
    state = game.start(position=job.position, seed=job.seed, seats=2, options=job.options)
    for judgement in review(game, state, job.moves, job.start, job.level):
        yield judgement
        if limit.is_up():
            return
