"""The engine's help on an analysis board: a position's best lines, and its verdict on a move that someone tries."""

import pickle
from collections import deque
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Annotated, Any

from aiohttp import web
from msgspec import Meta, Struct

from playhall.engines.analysis import can_analyse
from playhall.engines.best_lines import BestLine
from playhall.games import Game
from playhall.hall.core.clock import Millis
from playhall.hall.core.recently_used import RecentlyUsed
from playhall.hall.matches.positions import OPENING_MOVES, Position, position_of
from playhall.hall.people.person import Person
from playhall.protocol import Refused
from playhall.protocol.archive import Line
from playhall.server.core.allowances import Allowances
from playhall.server.core.runtime import HallRuntime
from playhall.server.http.answers import json_response
from playhall.server.http.archive.executor import ArchiveExecutor
from playhall.server.http.archive.frames import states_along
from playhall.server.http.engine_help import ask_engine, named_caller
from playhall.server.http.inputs import decoded, from_query, game_in_path
from playhall.server.workers.analysis_jobs import LEAST_SEARCH_MS, Analyse, Found
from playhall.server.workers.analysis_turns import ENGINE_MS_PER_SECOND, AnalysisTurns

STEPS_MS = (90, 300, 1_000)
"""The search at each step. In a crowd, everyone's together take about as long as the last."""
KEPT_ANSWERS = 2_000
_WORTH_AGAIN = 1.5
"""How many times a kept answer's time a new search must get."""


class Asked(Struct):
    step: Annotated[int, Meta(ge=0, lt=len(STEPS_MS))] = 0
    judge: bool = False


@dataclass(frozen=True, slots=True)
class Question:
    job: Analyse
    key: bytes
    """Of the whole state, since the moves before a position decide which repetitions draw."""
    positions: frozenset[Position]
    """What fair play must allow."""


def question_for(game: Game[Any], line: Line, judge: bool, level: int) -> Question:
    """Every position on the way counts, or a variation from one's own match would be open after a few moves.

    As in a review, merely passing through the opening does not.
    """
    positions, last = [], deque[tuple[str | None, Any]](maxlen=2)
    for move, state in states_along(game, line):
        positions.append(position_of(game, state))
        last.append((move, state))
    if judge and not line.moves:
        raise Refused.because("bad_request", "nothing_to_judge")
    job = Analyse(game.id, last[0][1], level, last[1][0]) if judge else Analyse(game.id, last[-1][1], level)
    opening = OPENING_MOVES + 1 if line.position is None else 0
    judged = frozenset(positions[opening:] + positions[-1 - judge :])
    return Question(job, sha256(pickle.dumps(job)).digest(), judged)


class BestLinesRoutes:
    """Each request is one short search, so nothing is worked out for a position that its reader has left."""

    def __init__(self, runtime: HallRuntime, executor: ArchiveExecutor) -> None:
        self._runtime = runtime
        self._executor = executor
        self._fair_play = runtime.dispatcher.queries.fair_play
        self._turns = AnalysisTurns(Allowances(ENGINE_MS_PER_SECOND))
        self._kept = RecentlyUsed[bytes, Found](KEPT_ANSWERS)

    def routes(self) -> list[web.RouteDef]:
        return [web.post("/api/games/{id}/analyse", self._analyse)]

    async def _analyse(self, request: web.Request) -> web.Response:
        runtime, caller = self._runtime, await named_caller(self._runtime, request)
        game = game_in_path(request, runtime.games)
        if not can_analyse(game):
            raise Refused.because("bad_request", "no_analysis")
        asked, line = from_query(request, Asked), decoded(await request.read() or b"{}", Line)
        level = runtime.engines.best_level(game.id)
        question = await self._executor.run(caller.id, question_for, game, line, asked.judge, level)
        await runtime.dispatcher.peek(
            lambda hall, now: self._fair_play.require_help_allowed(caller, game.id, question.positions, now)
        )
        found = await self._found(request, caller, question, STEPS_MS[asked.step])
        # A match may have begun or moved on meanwhile.
        lines = await runtime.dispatcher.peek(lambda hall, now: self._allowed_lines(caller, question, found, now))
        if judged := found.judgement:
            return json_response({"level": level, "mark": judged.mark, "before": judged.before, "after": judged.after})
        step = max(asked.step, sum(ms <= found.allowed_ms for ms in STEPS_MS) - 1)
        return json_response({"level": level, "step": step, "steps": len(STEPS_MS), "lines": lines})

    def _allowed_lines(self, caller: Person, question: Question, found: Found, now: Millis) -> list[BestLine]:
        """A line stops where it reaches a position that is closed to the caller."""
        game = question.job.game
        self._fair_play.require_help_allowed(caller, game, question.positions, now)
        return [
            replace(line, moves=line.moves[: 1 + self._fair_play.count_open(caller, game, positions, now)])
            for line, positions in zip(found.lines, found.positions, strict=True)
        ]

    async def _found(self, request: web.Request, caller: Person, question: Question, wanted_ms: float) -> Found:
        if kept := self._recalled(question, wanted_ms):
            return kept
        person, job = caller.account.maker or caller.id, question.job
        async with self._turns.turn(person):
            if request.transport is None or request.transport.is_closing():
                raise Refused.because("rate_limited", "engine_superseded")
            budget_ms = min(wanted_ms, max(LEAST_SEARCH_MS, STEPS_MS[-1] / self._turns.crowd))
            if kept := self._recalled(question, budget_ms):
                return kept
            found: Found = await ask_engine(self._runtime, job, job.level, budget_ms, background=True)
            self._turns.charge(person, found.ms)
            # A search that gave way to a computer player may know less than the one before it.
            return self._kept.put(question.key, self._recalled(question, found.allowed_ms) or found)

    def _recalled(self, question: Question, ms: float) -> Found | None:
        """The kept answer, unless a search of this length would be much better."""
        if (kept := self._kept.get(question.key)) is None:
            return None
        return kept if kept.judgement or ms < _WORTH_AGAIN * kept.allowed_ms else None
