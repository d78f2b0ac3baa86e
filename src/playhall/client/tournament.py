"""A tournament as one client knows it."""

from __future__ import annotations

import re
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from playhall.client.match import Match
from playhall.protocol import Refused, events
from playhall.protocol.tournaments import Action, Board, BoardResult, Standing

if TYPE_CHECKING:
    from playhall.client.client import Client


def named_by(key: str) -> dict[str, str]:
    """The field that names a tournament, from its code, its id or its link."""
    if re.fullmatch(r"[0-9]{1,6}", code := "".join(key.split())):
        return {"code": code}
    return {"tournament": key.strip().rpartition("/tournament/")[2].partition("/")[0]}


class Tournament:
    """Made by `Client`, which keeps it current. `state` is the latest `tournament` event, and `boards` has them all.

    In an arena it has only those of the latest event: this person's last few, and the leaders'.
    """

    def __init__(self, state: events.Tournament, client: Client) -> None:
        self.id = state.tournament
        self.state = state
        self.boards: dict[int, Board] = {}
        self._client = client

    @property
    def over(self) -> bool:
        return self.state.status in ("finished", "cancelled")

    @property
    def me(self) -> Standing | None:
        """This person's line in the standings."""
        own = self._client.user.id
        return next((each for each in self.state.standings if each.user and each.user.id == own), None)

    @property
    def entered(self) -> bool:
        return (me := self.me) is not None and me.status in ("in", "absent")

    @property
    def field_size(self) -> int:
        """How many have entered. The standings of a large arena do not hold them all."""
        return max(self.state.field_size, len(self.state.standings))

    @property
    def match(self) -> Match | None:
        """The match that this person is playing in it, or in a slow league the most urgent."""
        return next(iter(self._playing()), None)

    async def until(self, condition: Callable[[events.Tournament], object]) -> events.Tournament:
        """Wait for a state that meets the condition, which may be the present one. Some may go by unseen."""
        await self._client.until(lambda: condition(self.state))
        return self.state

    async def matches(self) -> AsyncIterator[Match]:
        """Each of this person's matches as it begins, until the tournament is over or they are out of it.

        In a live league it says that they are ready whenever it has no match to give.
        """
        given: set[str] = set()
        while self.entered and not self.over:
            seen = self.state, self._playing()
            if match := next((each for each in self._playing() if each.id not in given), None):
                given.add(match.id)
                yield match
                continue
            if self.match is None and self._is_missed():
                with suppress(ConnectionError, Refused):
                    await self.ready()
            await self._client.until(partial(self._differs_from, *seen))

    async def ready(self, board: int | None = None, ready: bool = True) -> None:
        """Wait to play one board of a league, or any of this person's."""
        await self._client.request("ready", tournament=self.id, board=board, ready=ready)

    async def leave(self) -> None:
        """Withdraw, or in an arena take a break."""
        await self._client.request("leave_tournament", tournament=self.id)

    async def resume(self) -> None:
        """Come back from a break in an arena."""
        await self._client.request("enter_tournament", tournament=self.id)

    async def start(self, round: int = 1) -> None:
        await self.organise("start", round=round)

    async def decide(self, board: int, result: BoardResult, *, forfeit: bool = False) -> None:
        await self.organise("decide", board=board, result=result, forfeit=forfeit)

    async def organise(self, action: Action, **fields: Any) -> None:
        await self._client.request("organise", tournament=self.id, action=action, **fields)

    def _playing(self) -> list[Match]:
        own = *self._client.live_matches, *self._client.slow_matches
        return [match for match in own if match.info.tournament == self.id]

    def _differs_from(self, state: events.Tournament, playing: list[Match]) -> bool:
        return self.state is not state or self._playing() != playing

    def _is_missed(self) -> bool:
        """Whether a league has a board in the hall at which this person is not yet waiting."""
        me, online = self.me, {each.entrant for each in self.state.standings if each.user}
        if me is None or not self.state.traits.deadlines or self.state.terms.days or self.state.status != "running":
            return False
        own = (each for each in self.boards.values() if me.entrant in each.players and online.issuperset(each.players))
        return any(not (each.result or each.match or me.entrant in each.ready) for each in own)

    def _update(self, state: events.Tournament) -> None:
        self.state = state
        if state.traits.timed:
            self.boards.clear()
        self.boards.update((board.board, board) for board in state.boards)
