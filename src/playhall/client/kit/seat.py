"""A bot's seat in one match of a hall."""

import asyncio
import random
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Protocol

from playhall.client.client import Client
from playhall.client.kit.turn import Fault, Turn
from playhall.client.match import Match
from playhall.games.quoting import quoted
from playhall.protocol import Refused
from playhall.protocol.events import State

PATIENCE_SECONDS = 300
"""How long a bot may think where no clock would stop it."""
_RETRY_SECONDS = 1
_UNTIMED_BUDGET = 1.0
_MOVES_TO_GO = 40
_LONGEST_MOVE = 1000


class MoveSource(Protocol):
    """What chooses the moves of one match."""

    async def start(self) -> None: ...

    async def ask(self, turn: Turn) -> str: ...

    async def close(self) -> None: ...


@dataclass(eq=False)
class Seat:
    client: Client
    match: Match
    source: MoveSource
    say: Callable[[str], object]
    warn: Callable[[str], object]
    _reference: dict[str, Any] | None = None

    def __post_init__(self) -> None:
        self._seat = self.match.seat or 0

    async def play(self) -> None:
        """Until the match is over, or out of reach."""
        match, chores = self.match, []
        try:
            await match.until(lambda state: state.status != "waiting")
            rivals = ", ".join(each.name for seat, each in enumerate(match.info.players) if each and seat != self._seat)
            self.say(f"Playing {match.info.game} against {rivals}.")
            chores = [asyncio.create_task(self._move_or_resign(rivals)), asyncio.create_task(self._claim_if_left())]
            await match.until(lambda _: match.over)
            self.say(f"{self._result()} against {rivals} ({match.state.outcome and match.state.outcome.reason}).")
        except (ConnectionError, Refused) as error:
            self.warn(f"A match of {match.info.game} is out of reach: {error}")
        finally:
            for chore in chores:
                chore.cancel()
            await asyncio.gather(*chores, return_exceptions=True)
            await self.source.close()

    def _result(self) -> str:
        winners = self.match.state.outcome.winners if self.match.state.outcome else ()
        return "Won" if self._seat in winners else "Lost" if winners else "No winner"

    async def _move_or_resign(self, rivals: str) -> None:
        try:
            await self.source.start()
            self._reference = await self._fetch_reference()
            async for state in self.match.turns():
                await self._move(state)
        except Fault as fault:
            await self.source.close()
            self.warn(f"Resigning against {rivals}, as the bot {fault}")
            while not self.match.over:
                with suppress(ConnectionError, Refused):
                    await self.match.resign()
                    return
                await asyncio.sleep(_RETRY_SECONDS)

    async def _fetch_reference(self) -> dict[str, Any] | None:
        info = self.match.info
        while True:
            try:
                return info.reference or dict(
                    await self.client.get(f"/api/games/{info.game}/reference", **info.options)
                )
            except Refused as refusal:
                if refusal.code not in ("unavailable", "rate_limited"):
                    return None
            except ConnectionError:
                pass
            await asyncio.sleep(_RETRY_SECONDS)

    async def _move(self, state: State) -> None:
        match, turn = self.match, self._turn(state)
        try:
            async with asyncio.timeout(None if state.clocks and self._seat in state.running else PATIENCE_SECONDS):
                move = await self.source.ask(turn)
        except TimeoutError:
            raise Fault("time", f"gave no move in {PATIENCE_SECONDS} s") from None
        late = match.state.played[self._seat] != state.played[self._seat]
        # After a take-back the move is for another position. In real time a late order is better than none.
        if late and match.info.takebacks:
            return
        await match.until(lambda _: match.my_turn)
        try:
            await match.move(move[:_LONGEST_MOVE])
        except Refused as refusal:
            if refusal.code in ("unavailable", "rate_limited"):
                await asyncio.sleep(_RETRY_SECONDS)
            elif not late and refusal.code not in ("stale", "not_your_turn", "forbidden", "unauthorized"):
                raise Fault("illegal_move", f"played {quoted(move)}: {refusal}") from None

    def _turn(self, state: State) -> Turn:
        info, left, budget = self.match.info, None, _UNTIMED_BUDGET
        if round_ms := info.options.get("round_ms"):
            left = int(round_ms) / 1000
            budget = left / 2
        elif state.clocks and info.clock:
            left = state.clocks[self._seat] / 1000
            budget = min(left / _MOVES_TO_GO + 0.75 * info.clock.increment, left / 4)
        return Turn(
            match=info.match,
            game=info.game,
            seat=self._seat,
            seats=len(info.players),
            view=state.view,
            legal=state.legal,
            moves=list(self.match.moves),
            time_left=left,
            budget=budget,
            start=info.position,
            options=info.options,
            reference=self._reference,
            seed=random.getrandbits(31),
        )

    async def _claim_if_left(self) -> None:
        """Otherwise each person who walks away would keep one of the bot's places for good."""
        while True:
            await self.match.until(lambda state: state.may_claim(self._seat))
            with suppress(ConnectionError, Refused):
                await self.match.claim()
            await asyncio.sleep(_RETRY_SECONDS)
