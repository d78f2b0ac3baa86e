"""The engine's help: the review of a finished match, and hints against the computer."""

import asyncio
from dataclasses import dataclass, field, replace
from sys import intern

from aiohttp import web
from msgspec import structs

from playhall.engines import LEVELS, thinking_time
from playhall.engines.review import Judgement
from playhall.engines.strongest import STRONGEST
from playhall.games.checked import CheckedGame, GameFault
from playhall.hall.core.outbox import ComputerTurn
from playhall.hall.core.recently_used import RecentlyUsed
from playhall.hall.matches.positions import positions_reviewed
from playhall.hall.people.person import Person
from playhall.protocol import Refused
from playhall.protocol.events import Record
from playhall.server.core.runtime import HallRuntime
from playhall.server.http.answers import json_response
from playhall.server.http.at_once import AtOnce
from playhall.server.http.engine_help import ask_engine, named_caller
from playhall.server.http.inputs import Paging, from_query
from playhall.server.workers.engine_process import Advise, Judge

HINT_MS = 500
PIECE_MS = 400
"""How long a worker judges moves for one request, if no other waits."""
LONGEST_REVIEW = 2_000
KEPT_REVIEWS = 200
REQUESTS_AT_ONCE = 2
"""For each person, so that a reloaded page is not refused for what its last request still does."""


@dataclass(frozen=True, slots=True)
class KeptReview:
    """What one level's engine has judged of a match."""

    level: int
    judged: list[Judgement] = field(default_factory=list)


class ReviewRoutes:
    """A review is worked out a piece for each request, so it stops when its reader leaves."""

    def __init__(self, runtime: HallRuntime) -> None:
        self._runtime = runtime
        self._fair_play = runtime.dispatcher.queries.fair_play
        self._reviews = RecentlyUsed[str, KeptReview](KEPT_REVIEWS)
        """By match."""
        self._reviewing = asyncio.Lock()
        """All reviews together use one worker at most, and take turns at it."""
        self._hinting = asyncio.Lock()
        self._asking = AtOnce(REQUESTS_AT_ONCE, lambda: Refused.because("rate_limited", "engine_busy"))

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/api/matches/{id}/review", self._review), web.get("/api/matches/{id}/hint", self._hint)]

    async def _review(self, request: web.Request) -> web.Response:
        caller = await named_caller(self._runtime, request)
        start = from_query(request, Paging).start
        with self._asking.counting(caller.account.maker or caller.id):
            record = await self._finished(request.match_info["id"], caller)
            await self._require_may_review(record, caller)
            kept, total = self._kept(record, start), len(record.moves)
            if len(kept.judged) <= start and len(kept.judged) < total:
                async with self._reviewing:
                    await self._judge_more(record, kept, start)
            # A match against a person may have begun meanwhile.
            self._fair_play.require_engine_allowed(caller)
        return json_response({"total": total, "start": start, "level": kept.level, "moves": kept.judged[start:]})

    async def _hint(self, request: web.Request) -> web.Response:
        runtime, id, caller = self._runtime, request.match_info["id"], await named_caller(self._runtime, request)
        with self._asking.counting(caller.account.maker or caller.id):
            await self._turn_to_hint(id, caller)
            # One at a time, so that a class asking together takes no more from computer players than one turn would.
            async with self._hinting:
                turn = await self._turn_to_hint(id, caller)
                budget_ms = min(HINT_MS / self._asking.crowd, thinking_time(turn.time_left_ms, turn.increment_ms))
                level = self._hint_level(turn)
                line = await ask_engine(self._runtime, Advise(structs.replace(turn, level=level)), level, budget_ms)
            self._fair_play.require_engine_allowed(caller)
        await runtime.dispatcher.settle()
        return json_response({"n": turn.n, "move": line[0], "line": line})

    def _hint_level(self, turn: ComputerTurn) -> int:
        """Someone with a clock does not wait for level 6 to be loaded. It is there for their next hint."""
        if not self._runtime.engines.use(turn.game):
            return max(LEVELS)
        if turn.time_left_ms is not None and not self._runtime.workers.has_loaded_worker():
            self._runtime.workers.load_worker()
            return max(LEVELS)
        return STRONGEST

    async def _require_may_review(self, record: Record, caller: Person) -> None:
        game = CheckedGame.of(self._runtime.games[record.game])
        try:
            positions = await asyncio.to_thread(positions_reviewed, game, record)
        except (GameFault, ValueError):
            raise Refused.because("unavailable", "engine_failed") from None
        await self._runtime.dispatcher.peek(
            lambda hall, now: self._fair_play.require_help_allowed(caller, record.game, positions, now)
        )

    async def _turn_to_hint(self, id: str, caller: Person) -> ComputerTurn:
        return await self._runtime.dispatcher.peek(
            lambda hall, now: self._fair_play.turn_to_hint(id, caller, max(LEVELS), now)
        )

    async def _finished(self, id: str, caller: Person) -> Record:
        runtime = self._runtime
        record = await runtime.record(id, caller)
        if record.status != "over":
            raise Refused.because("forbidden", "not_over")
        if record.game not in runtime.reviewed_games or len(record.players) != 2 or len(record.moves) > LONGEST_REVIEW:
            raise Refused.because("bad_request", "no_review")
        return record

    def _kept(self, record: Record, start: int) -> KeptReview:
        """A stronger engine takes over when a reader begins, so that one who is half way gets no mixture."""
        level = self._runtime.engines.best_level(record.game)
        kept = self._reviews.get(record.match) or KeptReview(level)
        has_lost_its_engine = kept.level > level and len(kept.judged) < len(record.moves)
        if (kept.level < level and start == 0) or has_lost_its_engine:
            kept = KeptReview(level)
        return self._reviews.put(record.match, kept)

    async def _judge_more(self, record: Record, kept: KeptReview, start: int) -> None:
        done = len(kept.judged)
        if done <= start and done < len(record.moves):
            moves = [(played.seat, played.move or "") for played in record.moves]
            job = Judge(record.game, record.position, record.seed or 0, record.options, moves, done, kept.level)
            piece = await ask_engine(self._runtime, job, kept.level, PIECE_MS / self._asking.crowd, background=True)
            # Lines repeat the same few moves, which would otherwise be most of what a review keeps.
            kept.judged.extend(replace(each, line=tuple(map(intern, each.line))) for each in piece)
