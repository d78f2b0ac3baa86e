"""Two halls, two edges and nginx, with 200 matches and a tournament in play, through one fault after another."""

import asyncio
import json
import signal
from collections import defaultdict
from contextlib import suppress
from itertools import groupby

import aiohttp
import pytest

from playhall.client import Clock, Refused
from scripts.daemons import Nginx, Node, Postgres, Redis
from tests.live import eventually
from tests.needs import needs_module
from tests.server.witness import Witness

MATCHES = 200
AUDIT = """
CREATE TABLE audit (seq serial, writer text);
CREATE FUNCTION note_writer() RETURNS trigger LANGUAGE plpgsql AS
    $$ BEGIN INSERT INTO audit (writer) VALUES (current_setting('application_name')); RETURN NULL; END $$;
CREATE TRIGGER note AFTER INSERT OR UPDATE OR DELETE ON journal EXECUTE FUNCTION note_writer();
CREATE TRIGGER note AFTER INSERT OR UPDATE OR DELETE ON users EXECUTE FUNCTION note_writer();
"""


def ask(postgres, sql):
    with needs_module("psycopg").connect(postgres.url) as connection:
        cursor = connection.execute(sql)
        return cursor.fetchall() if cursor.description else None


def stored_matches(postgres):
    entries = defaultdict(list, {id: json.loads(text) for id, text in ask(postgres, "SELECT id, entries FROM archive")})
    for id, text in ask(postgres, "SELECT match_id, entry FROM journal ORDER BY seq"):
        entries[id].append(json.loads(text))
    return entries


async def health(http, node):
    async with http.get(f"{node.url}/healthz") as response:
        return response.status


async def until_health(http, node, status):
    async with asyncio.timeout(60):
        while await health(http, node) != status:  # noqa: ASYNC110
            await asyncio.sleep(0.1)


async def contest(client, may_end):
    """Two moves each, and then a wait, so that a board is in play when the hall is killed."""
    while True:
        match = await client.next_match()
        async for state in match.turns():
            if state.ply < 4:
                await match.move(state.legal[0])
                continue
            await may_end.wait()
            with suppress(ConnectionError, Refused):
                await match.resign()
            await asyncio.sleep(0.1)


@pytest.mark.slow
async def test_play_goes_on_and_every_history_is_the_databases():
    async with Witness(pause=1.5) as witness, aiohttp.ClientSession() as http:
        postgres, redis = witness.enter_context(Postgres()), witness.enter_context(Redis())

        def node(role, name):
            url = f"{postgres.url}?application_name={name}"
            started = witness.enter_context(Node(role, url, redis.url, "--no-limits-from", "127.0.0.0/8"))
            witness.callback(started.stop, signal.SIGKILL)
            return started

        edges = [node("edge", "edge") for _ in range(2)]
        assert await health(http, edges[0]) == 503
        first = node("hall", "first")
        for edge in edges:
            await until_health(http, edge, 200)
        second = node("hall", "second")
        assert [await health(http, hall) for hall in (first, second)] == [200, 503]
        ask(postgres, AUDIT)
        url = witness.enter_context(Nginx([edge.port for edge in edges])).url

        await witness.seat(url, MATCHES)
        entrants, may_end = [await witness.guest(url, f"Entrant {number}") for number in range(4)], asyncio.Event()
        terms = {"clock": Clock(3600), "rest": 0, "first_move": 3600}
        cup = await entrants[0].create_tournament("Cup", "oware", "round_robin", **terms)
        for entrant in entrants:
            await entrant.enter_tournament(cup.id)
            witness.run(contest(entrant, may_end))
        await entrants[0].request("organise", tournament=cup.id, action="start")
        await (await entrants[0].next_match()).until(lambda state: state.ply == 4)

        async def play_resumes(clocks_stood):
            await witness.everyone_moves()
            checked, witness.checked_after_restart = witness.checked_after_restart, 0
            assert not clocks_stood or checked >= MATCHES / 2

        await witness.everyone_moves()
        first.stop(signal.SIGKILL)
        await until_health(http, second, 200)
        may_end.set()
        await play_resumes(clocks_stood=True)
        await eventually(lambda: cup.over)

        await asyncio.to_thread(first.start)
        ask(postgres, "TRUNCATE audit")
        await witness.everyone_moves()
        second.process.send_signal(signal.SIGSTOP)
        await until_health(http, edges[0], 503)
        await until_health(http, first, 200)
        await play_resumes(clocks_stood=True)
        second.process.send_signal(signal.SIGCONT)
        await eventually(lambda: "has stepped down" in second.output)
        await witness.everyone_moves()
        writers = ask(postgres, "SELECT writer FROM audit ORDER BY seq")
        assert [writer for (writer,), _ in groupby(writers)] == ["second", "first"]

        edges[0].stop(signal.SIGKILL)
        await eventually(lambda: "An edge is gone" in first.output)
        await witness.everyone_moves()

        for daemon in redis, postgres:
            await asyncio.to_thread(daemon.stop)
            await until_health(http, edges[1], 503)
            await asyncio.to_thread(daemon.start)
            await until_health(http, edges[1], 200)
            await play_resumes(clocks_stood=daemon is redis)

        witness.stop()
        for hall in first, second:
            hall.stop(signal.SIGKILL)
        stored = stored_matches(postgres)
        assert len(witness.moves) >= MATCHES + 6
        for id in witness.moves:
            moves = [{"seat": entry[1], "move": entry[3]} for entry in stored[id] if entry[0] == "move"]
            witness.check(id, stored[id][0][1]["game"], moves, stored[id][-1][1])
        for each in first, second, *edges:
            assert "Traceback" not in each.output
            assert "failed with" not in each.output
