"""Many matches that keep moving through a fault, and all that their players were told."""

import asyncio
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from random import Random

from playhall.client import Client, Clock
from playhall.games import load
from playhall.protocol.events import State
from tests.live import eventually

BASE_MS = 3_600_000
GAMES = ["oware", "checkers", "draughts", "oware-simple", "checkers-casual"]


class Witness(AsyncExitStack):
    def __init__(self, pause):
        """Each player waits for up to `pause` seconds before a move."""
        super().__init__()
        self.moves = defaultdict(dict)
        self.clocks = defaultdict(dict)
        self.outcomes = {}
        self.checked_after_restart = 0
        self._pause = pause
        self._last_moved = {}
        self._tasks = []

    async def seat(self, url, matches):
        async def table(number):
            pair = [await self.guest(url, f"{side}{number}") for side in "AB"]
            first = await pair[0].create(GAMES[number % len(GAMES)], clock=Clock(BASE_MS / 1000))
            return zip(pair, (first, await pair[1].join(invite=first.info.invite)), strict=True)

        for start in range(0, matches, 10):
            for seats in await asyncio.gather(*map(table, range(start, min(matches, start + 10)))):
                for client, match in seats:
                    self._last_moved[client] = 0
                    self.run(self._keep_playing(client, match))

    async def guest(self, url, name):
        client = await self.enter_async_context(Client(url, name=name))
        self.run(self._listen(client.events()))
        return client

    def run(self, coroutine):
        self._tasks.append(asyncio.create_task(coroutine))
        self.callback(self._tasks[-1].cancel)

    async def everyone_moves(self):
        since = time.monotonic()
        await eventually(lambda: any(task.done() for task in self._tasks) or min(self._last_moved.values()) > since)
        for task in self._tasks:
            assert not task.done(), task.result()

    def stop(self):
        for task in self._tasks:
            task.cancel()

    def check(self, id, game, moves, winners):
        """Against what is stored: every move that anyone saw is there, once and in its place."""
        assert all(moves[ply - 1] == move for ply, move in self.moves[id].items())
        assert len(moves) <= max(self.moves[id]) + 1
        rules = load(game)
        state = rules.start()
        for move in moves:
            state = rules.play(state, move["seat"], move["move"])
        if id in self.outcomes:
            assert winners == list(self.outcomes[id].winners)
            assert self.outcomes[id].reason == "resignation" or winners == list(rules.outcome(state).winners)

    def charged_ms(self, id):
        return 2 * BASE_MS - sum(self.clocks[id][max(self.clocks[id])])

    async def _listen(self, events):
        plies = {}
        async for state in events:
            if isinstance(state, State) and state.last:
                assert state.ply >= plies.get(state.match, 0)
                plies[state.match] = state.ply
                self._hear(state)

    def _hear(self, state):
        move = {"seat": state.last.seat, "move": state.last.move}
        assert self.moves[state.match].setdefault(state.ply, move) == move
        # The first state with a move has the clocks as they were stored with it.
        stored = self.clocks[state.match].setdefault(state.ply, state.clocks)
        if state.away and not state.running and not state.outcome:
            assert all(now >= then for now, then in zip(state.clocks, stored, strict=True))
            self.checked_after_restart += 1
        if state.outcome:
            self.outcomes[state.match] = state.outcome

    async def _keep_playing(self, client, match):
        """Move at random, and play a rematch after each end."""
        rng = Random(client.user.name)
        while True:
            async for state in match.turns():
                await asyncio.sleep(rng.uniform(0, self._pause))
                await match.move(rng.choice(state.legal))
                self._last_moved[client] = time.monotonic()
            while not client.matches:
                await asyncio.gather(match.offer("rematch"), asyncio.sleep(0.1), return_exceptions=True)
            match = await client.next_match()
