"""The parts of a running hall, wired together."""

import asyncio
import logging
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from random import SystemRandom
from typing import Any, TypeVar

from sqlalchemy import Engine

from playhall import engines
from playhall.engines.review import can_review
from playhall.hall.core.answers import MissingAnswer
from playhall.hall.core.computations import (
    FinalState,
    LinePlayed,
    PasswordFits,
    PasswordHash,
    PositionsAround,
    WordsInText,
)
from playhall.hall.core.context import Context
from playhall.hall.core.outbox import ComputerTurn, Job, PairRound, ReadingTask, SendPush
from playhall.hall.hall import Hall
from playhall.hall.matches.positions import positions_around
from playhall.hall.people.person import Person
from playhall.hall.storage.read_requests import ArchivedMatch, Request, SleepingMatches
from playhall.hall.storage.tournaments import Pair
from playhall.hall.storage.writes import PushSubscription
from playhall.hall.studies.lines import line_played
from playhall.locales import english
from playhall.pasted_words import read_pasted_words
from playhall.protocol import Refused
from playhall.protocol.events import Notice, Record
from playhall.server.core.allowances import Allowances
from playhall.server.core.clock import HallClock, calendar_ms
from playhall.server.core.commit_loop import CommitLoop
from playhall.server.core.dispatcher import Dispatcher, unreadable
from playhall.server.core.fanout import Fanout
from playhall.server.core.installed_games import games_that, has_draughts_board, installed_games
from playhall.server.core.limits import Limits
from playhall.server.core.meter import MeteredThreads
from playhall.server.core.passwords import Passwords
from playhall.server.core.reading_tasks import ReadingTasks
from playhall.server.push.request import https_connection
from playhall.server.push.sender import PushSender
from playhall.server.settings import Settings
from playhall.server.workers.compiled_engines import CompiledEngines, strongest_offer
from playhall.server.workers.computers import Computers
from playhall.server.workers.idle_search import IdleSearch
from playhall.server.workers.pairing import Pairer
from playhall.server.workers.pool import WorkerPool
from playhall.server.workers.replayer import Replayer
from playhall.server.workers.strongest_seat import StrongestSeat
from playhall.store import reads
from playhall.store.dialects import snapshot
from playhall.store.errors import cause

log = logging.getLogger(__name__)

T = TypeVar("T")


class HallRuntime:
    def __init__(self, settings: Settings, engine: Engine, resources: Mapping[str, Any], fanout: type[Fanout]) -> None:
        self.settings = settings
        self.games = games = installed_games(resources)
        self.computer_games = games_that(engines.can_play, games)
        self.strongest = strongest_offer(settings.compiled_engines)
        self.reviewed_games = games_that(can_review, {id: games[id] for id in self.computer_games})
        self.draughts_games = games_that(has_draughts_board, games, "The window leaves a game out")
        self.limits = Limits(settings)
        self.allowances = Allowances(settings.work_ms_per_second)
        self.closing = False
        self._engine = engine
        self._readers = MeteredThreads(2, "reader")
        asyncio.get_running_loop().set_default_executor(MeteredThreads())
        self._passwords = Passwords()
        self._replayer = Replayer(games)

        clock = HallClock()
        with snapshot(engine) as connection:
            reader = partial(reads.answer, connection)
            hall = Hall(
                Context(games, self.computer_games, settings, SystemRandom(), calendar_ms, self.strongest), reader
            )
            hall.run(Hall.recover, clock.now(), reader)
        unfinished = sum(map(hall.queries.matches_that_are, ("waiting", "playing")))
        log.info("The hall opens with %d unfinished matches.", unfinished)

        self.fanout = fanout(self._start_job)
        self._commits = CommitLoop(hall, clock, engine, self.fanout)
        self.stored = self._commits.stored
        self.dispatcher = Dispatcher(hall, clock.now, self._commits, self.fetch)

        workers = settings.computer_workers or max(1, min(4, (os.cpu_count() or 2) - 1))
        self.workers = WorkerPool(workers, resources)
        self.engines = CompiledEngines(self.strongest)
        seating = StrongestSeat(self.engines, self.workers, hall.queries, self._tell_opponents)
        self._computers = Computers(
            self.workers, hall.queries.awaits, self._computer_move, self._move_by_chance, seating.playable
        )
        self.idle_search = IdleSearch(self.dispatcher, self.workers, self.engines, settings.find_puzzles)
        self._pairer = Pairer(self._paired)
        self._reading_tasks = ReadingTasks(self.dispatcher)
        self._push_sender = PushSender(self.fetch, self._drop_push_subscription, https_connection)

    async def fetch(self, request: Request[Any]) -> Any:
        """The answer to one of the hall's requests, found off the event loop."""
        match request:
            case PasswordFits():
                return await self._passwords.fits(request.hash, request.password)
            case PasswordHash():
                return await self._passwords.hash(request.password)
            case WordsInText():
                return await asyncio.to_thread(read_pasted_words, request.text)
            case LinePlayed():
                return await asyncio.to_thread(line_played, self.games[request.game], request)
            case PositionsAround():
                return await asyncio.to_thread(positions_around, self.games[request.game], request)
            case FinalState(sleeping_length=None):
                stored = await self.read(reads.read, ArchivedMatch(request.match))
                return stored and await self._replayer.final_state(stored)
            case FinalState():
                sleeping = await self.read(reads.read, SleepingMatches((request.match,)))
                return await self._replayer.final_state(sleeping[0]) if sleeping else None
        return await self.read(reads.read, request)

    async def read(self, query: Callable[..., T], *arguments: Any) -> T:
        """Run one of the store's queries off the event loop."""
        try:
            return await asyncio.get_running_loop().run_in_executor(self._readers, query, self._engine, *arguments)
        except Exception as error:
            log.error("Cannot read from the database: %s", cause(error))
            raise unreadable() from None

    async def caller(self, token: str) -> Person:
        """The token's owner, if `hello` would let them in."""
        return await self.dispatcher.peek(lambda hall, now: hall.queries.caller(token))

    def user_with_token(self, token: str | None) -> int | None:
        """The id of the token's owner, if the hall can tell without reading the store."""
        if token:
            with suppress(Refused, MissingAnswer):
                return self.dispatcher.tell(lambda hall, now: hall.queries.caller(token)).id
        return None

    async def record(self, id: str, caller: Person | None) -> Record:
        """A match as the caller may see it."""
        return await self.dispatcher.ask(lambda hall, now: hall.queries.record(id, caller, now))

    async def disconnect_everyone(self) -> None:
        """Nobody is stored as having left, so that the time until the next start counts against no name or sign-in."""
        await self._finish_work()
        self.fanout.broadcast(Notice("shutting_down", english("notice.shutting_down")))
        self.fanout.hang_up()

    async def close(self) -> None:
        await self._finish_work()
        await self._commits.close()
        self._passwords.close()
        self._readers.shutdown(cancel_futures=True)

    async def _finish_work(self) -> None:
        self.closing = True
        await self.idle_search.close()
        await self.engines.close()
        await self._computers.close()
        await self._pairer.close()
        await self._reading_tasks.close()
        await self._push_sender.close()
        await self._commits.settled()

    def _start_job(self, job: Job) -> None:
        match job:
            case ComputerTurn():
                self._computers.think(job)
            case PairRound():
                self._pairer.pair(job)
            case ReadingTask():
                self._reading_tasks.run(job)
            case SendPush():
                self._push_sender.send(job)

    def _drop_push_subscription(self, dead: PushSubscription) -> None:
        self.dispatcher.tell(lambda hall, now: hall.drop_push_subscription(dead.user_id, dead.endpoint))

    def _paired(self, request: PairRound, pairs: list[Pair]) -> None:
        self.dispatcher.tell(lambda hall, now: hall.paired(request, pairs, now))

    async def _move_by_chance(self, turn: ComputerTurn) -> str | None:
        return await self.dispatcher.peek(lambda hall, now: hall.queries.fair_play.move_by_chance(turn, now))

    def _tell_opponents(self, turn: ComputerTurn, reason: str) -> bool:
        return self.dispatcher.tell(lambda hall, now: hall.tell_opponents(turn, reason))

    def _computer_move(self, turn: ComputerTurn, move: str | None) -> None:
        self.dispatcher.tell(lambda hall, now: hall.computer_move(turn, move, now))
