"""A match as one client knows it."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from datetime import datetime
from typing import Any

from msgspec.structs import replace

from playhall.protocol import Refused, events
from playhall.protocol.values import OfferKind

_RETRY_SECONDS = 0.5


class Match:
    """Made by `Client`, which keeps it current. `info` is the latest `match` event and `state` the latest `state`."""

    def __init__(self, info: events.Match, state: events.State, request: Callable[..., Awaitable[Any]]) -> None:
        self.id = info.match
        self.info = info
        self.state = state
        self.moves = list(info.moves)
        self._request = request
        self._changed = asyncio.Event()
        self._failure: Exception | None = None
        self._lag = 0
        self._turn_arrived = time.monotonic()

    @property
    def seat(self) -> int | None:
        return self.info.seat

    @property
    def my_turn(self) -> bool:
        return self.seat in self.state.to_move

    @property
    def days(self) -> int | None:
        """The days that each move may take, in a slow match."""
        return self.info.days

    @property
    def due(self) -> datetime | None:
        """When the seat to move loses a slow match on time, with outages and holidays counted."""
        return self.state.due

    @property
    def over(self) -> bool:
        return self.state.status == "over"

    async def until(self, condition: Callable[[events.State], object]) -> events.State:
        """Wait for a state that meets the condition, which may be the present one. Some may go by unseen.

        Raises `Refused` (`match_over`) once the match has ended, unless a change of the rematch offer would meet it.
        """
        while not condition(self.state):
            if self._failure:
                raise self._failure
            if self.over and not any(map(condition, self._afterwards())):
                raise Refused("forbidden", "match_over", "The match is over, so that can no longer happen.")
            await self._changed.wait()
        return self.state

    async def turns(self) -> AsyncIterator[events.State]:
        """The state whenever it is this seat's move, until the match is over. Move before asking for the next."""
        while True:
            await self.until(lambda _: self.my_turn or self.over)
            if self.over:
                return
            yield self.state

    async def move(self, move: str) -> None:
        """Play a move, and return once `state` shows it. It is sent again until the hall has stored or refused it.

        With a clock, the hall is told how long this client has had the turn, and refunds the rest as lag.
        In real time, it is aimed as many rounds ahead as went by while the last `stale` one was on its way.
        """
        seat = self.seat or 0
        before = self.state.played[seat]
        n = before + self._lag
        while True:
            try:
                await self._request("move", match=self.id, n=n, move=move, **self._thinking_time())
                break
            except ConnectionError:
                if self._failure:
                    raise
            except Refused as refusal:
                if refusal.reason == "stale" and self.info.real_time:
                    self._lag = self.state.played[seat] - before
                    if n > self.state.played[seat]:
                        before = self.state.played[seat]
                        n = before + self._lag
                        continue
                if refusal.reason != "storage_stalled":
                    raise
                await asyncio.sleep(_RETRY_SECONDS)
        await self.until(lambda state: state.played[seat] > n)

    async def resign(self) -> None:
        """Give up the match, or cancel it if it is still waiting."""
        await self._request("resign", match=self.id)

    async def abort(self) -> None:
        await self._request("abort", match=self.id)

    async def claim(self) -> None:
        await self._request("claim", match=self.id)

    async def offer(self, kind: OfferKind) -> None:
        await self._request("offer", match=self.id, kind=kind)

    async def accept(self, kind: OfferKind) -> None:
        await self._request("accept", match=self.id, kind=kind)

    async def decline(self, kind: OfferKind) -> None:
        await self._request("decline", match=self.id, kind=kind)

    def _thinking_time(self) -> dict[str, int]:
        """Up to this moment, so that a move which is sent again counts the wait as its own."""
        return {"think_ms": round((time.monotonic() - self._turn_arrived) * 1000)} if self.state.clocks else {}

    def _turn(self) -> tuple[bool, int]:
        return self.my_turn, self.state.played[self.seat or 0]

    def _afterwards(self) -> list[events.State]:
        """The states that may still follow the end."""
        state = self.state
        if state.outcome and state.outcome.reason in ("cancelled", "expired"):
            return []
        seats = range(len(self.info.players))
        parties = [(*seats[first:], *seats[:first])[: more + 1] for first in seats for more in seats]
        offers = [[], *([events.OpenOffer("rematch", party)] for party in parties)]
        return [replace(state, seq=state.seq + 1, offers=each) for each in offers]

    def _update(self, info: events.Match | None, state: events.State) -> None:
        turn = self._turn()
        if info:
            self.info, self.moves = info, list(info.moves)
        if state.last and state.ply > len(self.moves):
            self.moves.append(state.last)
        self.state, self._failure = state, None
        if self._turn() != turn:
            self._turn_arrived = time.monotonic()
        self._wake()

    def _fail(self, error: Exception) -> None:
        """No more states will come."""
        self._failure = error
        self._wake()

    def _wake(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()
