"""The server is killed at random moments while 50 matches move."""

import asyncio
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from random import Random

import aiohttp
import pytest

from playhall.client import Client, Clock
from playhall.games import load
from playhall.protocol.events import State
from tests.hall_process import HallProcess
from tests.live import eventually

MATCHES, KILLS, BASE_MS = 50, 10, 3_600_000
GAMES = ["oware", "checkers", "draughts", "oware-simple", "checkers-casual"]


class Witness:
    """Everything that any client was told."""

    def __init__(self):
        self.moves = defaultdict(dict)
        self.clocks = defaultdict(dict)
        self.outcomes = {}
        self.checked_after_restart = 0
        self.last_moved = {}

    async def listen(self, events):
        async for state in events:
            if isinstance(state, State) and state.last:
                self.hear(state)

    def hear(self, state):
        move = {"seat": state.last.seat, "move": state.last.move}
        assert self.moves[state.match].setdefault(state.ply, move) == move
        # The first state with a move has the clocks as they were stored with it.
        stored = self.clocks[state.match].setdefault(state.ply, state.clocks)
        if state.away and not state.running and not state.outcome:
            assert all(now >= then for now, then in zip(state.clocks, stored, strict=True))
            self.checked_after_restart += 1
        if state.outcome:
            self.outcomes[state.match] = state.outcome


async def keep_playing(index, client, match, witness):
    """Move at random, and play a rematch after each end, so that 50 matches are always moving."""
    rng = Random(index)
    while True:
        async for state in match.turns():
            await match.move(rng.choice(state.legal))
            witness.last_moved[index] = time.monotonic()
            await asyncio.sleep(rng.uniform(0, 0.03))
        while not client.matches:
            await asyncio.gather(match.offer("rematch"), asyncio.sleep(0.1), return_exceptions=True)
        match = await client.next_match()


@pytest.mark.slow
async def test_no_move_is_lost_or_doubled_and_no_clock_is_charged(tmp_path):
    rng, witness, tasks, uptime = Random(1), Witness(), [], 0
    async with AsyncExitStack() as stack:
        hall = stack.enter_context(HallProcess(tmp_path))
        started = time.monotonic()
        for table in range(MATCHES):
            clients = [await stack.enter_async_context(Client(hall.url, name=f"{side}{table}")) for side in "AB"]
            tasks += [asyncio.create_task(witness.listen(client.events())) for client in clients]
            first = await clients[0].create(GAMES[table % len(GAMES)], clock=Clock(BASE_MS / 1000))
            ends = first, await clients[1].join(invite=first.info.invite)
            for side in 0, 1:
                tasks.append(asyncio.create_task(keep_playing(2 * table + side, clients[side], ends[side], witness)))

        async def everyone_moves():
            since = time.monotonic()
            await eventually(
                lambda: (
                    any(task.done() for task in tasks)
                    or sum(moved > since for moved in witness.last_moved.values()) == 2 * MATCHES
                )
            )
            for task in tasks:
                assert not task.done(), task.result()

        try:
            for _ in range(KILLS):
                await everyone_moves()
                await asyncio.sleep(rng.uniform(0, 0.3))
                hall.kill()
                uptime += time.monotonic() - started
                await asyncio.to_thread(hall.start)
                started = time.monotonic()
            await everyone_moves()
        finally:
            for task in tasks:
                task.cancel()
        hall.kill()
        uptime += time.monotonic() - started
        await stack.aclose()

    with hall:
        async with aiohttp.ClientSession(hall.url) as http:
            records = [await (await http.get(f"/api/matches/{id}")).json() for id in witness.moves]
    games = {id: load(id) for id in GAMES}
    for record in records:
        id, game = record["match"], games[record["game"]]
        assert all(record["moves"][ply - 1] == move for ply, move in witness.moves[id].items())
        assert len(record["moves"]) <= max(witness.moves[id]) + 1
        state = game.start()
        for move in record["moves"]:
            state = game.play(state, move["seat"], move["move"])
        if id in witness.outcomes:
            assert (
                record["outcome"]["winners"] == list(game.outcome(state).winners) == list(witness.outcomes[id].winners)
            )
        assert 2 * BASE_MS - sum(witness.clocks[id][max(witness.clocks[id])]) <= uptime * 1000
    assert witness.checked_after_restart >= MATCHES * KILLS / 2
    assert witness.outcomes
    assert "Traceback" not in hall.output
