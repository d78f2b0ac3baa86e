"""A bot's stay in a hall: it answers challenges and offers, and takes a seat in every match that it is given."""

import asyncio
import logging
import traceback
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from threading import Thread

from playhall.client.client import Client
from playhall.client.kit.runner import checked_move
from playhall.client.kit.seat import MoveSource, Seat
from playhall.client.kit.turn import Choose, Fault, Turn
from playhall.client.match import Match
from playhall.client.tournament import Tournament
from playhall.protocol import Refused
from playhall.protocol.events import Event, State

log = logging.getLogger("playhall.client")

_ANSWERS = {"rematch": "accept", "takeback": "accept", "draw": "decline"}


async def run_bot(client: Client, choose: Choose, *, tournament: str | None = None) -> None:
    """Play as `client` until cancelled, or enter a tournament and play until it is over.

    Each call of `choose` has a thread of its own. If it raises or gives an illegal move, the bot resigns that match,
    and logs why. Raises `Refused` if the hall signs the bot out, or will not let it enter.
    """
    entered = None if tournament is None else await client.enter_tournament(tournament)
    await BotSession(client, lambda: _Threads(choose), log.info, log.warning, entered).run()


@dataclass(eq=False)
class BotSession:
    """In a tournament it declines challenges, so that no rival can keep it busy."""

    client: Client
    new_source: Callable[[], MoveSource]
    say: Callable[[str], object]
    warn: Callable[[str], object]
    tournament: Tournament | None = None
    _seats: dict[str, asyncio.Task[None]] = field(default_factory=dict)
    _connected: bool = True
    _resumed_at: object = None
    """The state of the tournament in which the bot last asked to come back from a break."""

    async def run(self) -> None:
        client = self.client
        offers = asyncio.create_task(self._answer_offers(client.events()))
        try:
            while not self._done():
                await client.until(self._has_work)
                self._report_connection()
                for match in self._matches_without_seat():
                    self._sit(match)
                await self._resume()
                if client.challenges:
                    with suppress(ConnectionError, Refused):
                        challenge, _ = client.challenges.popitem()
                        await client.request("answer", challenge=challenge, accept=self.tournament is None)
            await asyncio.gather(*self._seats.values())
        finally:
            tasks = [offers, *self._seats.values()]
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    def _done(self) -> bool:
        tournament = self.tournament
        return tournament is not None and (tournament.over or not tournament.entered) and not self.client.matches

    def _has_work(self) -> object:
        client = self.client
        reconnected = client.connected != self._connected
        return self._done() or self._matches_without_seat() or client.challenges or reconnected or self._is_on_break()

    def _is_on_break(self) -> bool:
        """An arena gives a break to whoever misses a first move, and a bot wants none."""
        tournament = self.tournament
        if not tournament or not tournament.state.traits.timed or tournament.over:
            return False
        return tournament.state is not self._resumed_at and (me := tournament.me) is not None and me.status == "absent"

    async def _resume(self) -> None:
        if self.tournament and self._is_on_break():
            self._resumed_at = self.tournament.state
            with suppress(ConnectionError, Refused):
                await self.tournament.resume()

    def _matches_without_seat(self) -> list[Match]:
        return [match for match in self.client.matches if match.id not in self._seats]

    def _sit(self, match: Match) -> None:
        self._seats = {id: task for id, task in self._seats.items() if not task.done()}
        seat = Seat(self.client, match, self.new_source(), self.say, self.warn)
        self._seats[match.id] = asyncio.create_task(seat.play())

    def _report_connection(self) -> None:
        if self.client.connected != self._connected:
            self._connected = self.client.connected
            self.say("Connected again." if self._connected else "Disconnected. The bot comes back if it can.")

    async def _answer_offers(self, events: AsyncIterator[Event]) -> None:
        async for event in events:
            if not isinstance(event, State):
                continue
            for offer in event.offers:
                with suppress(ConnectionError, Refused):
                    await self.client.request(_ANSWERS.get(offer.kind, "decline"), match=event.match, kind=offer.kind)


class _Threads:
    """Not a pool's threads: a few calls that never return would use those up, and keep the program from ending."""

    def __init__(self, choose: Choose) -> None:
        self._choose = choose

    async def start(self) -> None:
        pass

    async def ask(self, turn: Turn) -> str:
        answer: Future[str] = Future()
        answer.set_running_or_notify_cancel()
        Thread(target=self._think, args=(turn, answer), daemon=True).start()
        return await asyncio.wrap_future(answer)

    async def close(self) -> None:
        pass

    def _think(self, turn: Turn, answer: Future[str]) -> None:
        try:
            answer.set_result(checked_move(self._choose(turn)))
        except BaseException:
            answer.set_exception(Fault("crash", f"crashed:\n{traceback.format_exc().rstrip()}"))
