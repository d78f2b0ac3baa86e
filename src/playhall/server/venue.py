"""The parts of a running hall, wired together."""

import asyncio
import logging
import os
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from random import SystemRandom
from typing import Any, TypeVar

from sqlalchemy import Engine

from playhall import engines
from playhall.engines.review import can_review
from playhall.hall.context import HOLD_MS, Context
from playhall.hall.door import Hall
from playhall.hall.outbox import PairRound, Think
from playhall.hall.people.person import Person, token_digest
from playhall.hall.stored import Found, Needs
from playhall.hall.tournaments.stored import Pair
from playhall.protocol import Refused
from playhall.protocol.events import Notice, Record
from playhall.server.computers import Computers
from playhall.server.halltime import HallTime, calendar_ms
from playhall.server.library import installed_games
from playhall.server.limits import Limits
from playhall.server.pairer import Pairer
from playhall.server.passwords import Passwords
from playhall.server.pipeline import Pipeline, unavailable
from playhall.server.replayer import Replayer
from playhall.server.settings import Settings
from playhall.server.switchboard import Switchboard
from playhall.server.workers import Workers
from playhall.store import reads
from playhall.store.database import cause

log = logging.getLogger(__name__)

T = TypeVar("T")


def _unreadable() -> Refused:
    return Refused("unavailable", "storage_stalled", "The hall cannot read its data just now.")


class Venue:
    def __init__(
        self, settings: Settings, engine: Engine, resources: Mapping[str, Any], switchboard: type[Switchboard]
    ) -> None:
        self.settings = settings
        self.games = games = installed_games(resources)
        self.computer_games = {id for id, game in games.items() if engines.can_play(game)}
        self.reviewed_games = {id for id in self.computer_games if can_review(games[id])}
        self.limits = Limits(settings)
        self.passwords = Passwords()
        self.replayer = Replayer(games)
        self.closing = False
        self.time = HallTime()
        context = Context(games, self.computer_games, settings, SystemRandom(), calendar_ms)
        recovery = reads.recover(engine)
        self.hall = Hall(context, recovery, self.time.now())
        log.info("The hall opens with %d unfinished matches.", len(recovery.matches))
        workers = settings.computer_workers or max(1, min(4, (os.cpu_count() or 2) - 1))
        self.workers = Workers(workers, resources)
        self._computers = Computers(self.workers, self.hall.awaits, self._computer_move)
        self.switchboard = switchboard(self._computers.think, self._halt)
        self._pairer = Pairer(self._paired)
        self.switchboard.pairing_wanted.listen(self._pairer.pair)
        self.pipeline = Pipeline(self.hall, self.time, engine, self.switchboard)
        # Moves that come and go by the bus take several turns of the loop each way, and time enough already.
        self.pipeline.cadence.may_rush = settings.role is None
        self._engine = engine
        self._readers = ThreadPoolExecutor(2, "reader")

    async def read(self, query: Callable[..., T], *arguments: Any) -> T:
        """Run one of the store's queries off the event loop."""
        self.pipeline.cadence.stir()
        try:
            return await asyncio.get_running_loop().run_in_executor(self._readers, query, self._engine, *arguments)
        except Exception as error:
            log.error("Cannot read from the database: %s", cause(error))
            raise _unreadable() from None

    async def find(self, needs: Needs) -> Found:
        # People and matches in memory are ahead of the store, but counts and lists come from the store alone.
        listing = needs.leaderboard or needs.rating_history or needs.finished_for
        if needs.tally or needs.log or listing or needs.search is not None:
            await self.settle()
        began = self.time.now()
        found = await self.read(reads.find, needs)
        if self.time.now() - began > HOLD_MS * 0.75:
            # What the hall knew better may have left its memory meanwhile.
            raise _unreadable()
        return found

    async def caller(self, token: str) -> Person:
        """The token's owner, if `hello` would let them in."""
        return self.hall.reading.caller(token, await self.find(Needs(token=token_digest(token))))

    async def record(self, id: str, caller: Person | None) -> Record:
        """A match as the caller may see it, once all of that is on disk."""
        reading = self.hall.reading
        found = Found() if reading.is_in_memory(id) or not id.isascii() else await self.find(Needs(match=id))
        record = reading.record(id, caller, found)
        await self.settle()
        return record

    async def settle(self) -> None:
        """Wait until all that the hall has done so far is on disk."""
        if not await self.pipeline.settled():
            raise unavailable()

    async def send_everyone_home(self) -> None:
        """Nobody is stored as having left, so that the time until the next start counts against no name or sign-in."""
        self.closing = True
        await self._computers.close()
        await self._pairer.close()
        await self.pipeline.settled()
        self.switchboard.broadcast(Notice("shutting_down", "The hall is stopping. Matches go on when it is back."))
        self.switchboard.hang_up()

    async def close(self) -> None:
        await self._computers.close()
        await self._pairer.close()
        await self.pipeline.settled()
        await self.pipeline.close()
        self.passwords.close()
        self._readers.shutdown(cancel_futures=True)

    def _halt(self, match: str) -> None:
        self.hall.halt(match, self.time.now())
        self.pipeline.kick()

    def _paired(self, request: PairRound, pairs: list[Pair]) -> None:
        self.hall.paired(request, pairs, self.time.now())
        self.pipeline.kick()

    def _computer_move(self, turn: Think, move: str) -> None:
        self.hall.computer_move(turn, move, self.time.now())
        self.pipeline.kick()
