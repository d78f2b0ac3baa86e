"""Slow matches on a real server: through `kill -9`, a backup and a move to PostgreSQL, and over HTTP."""

import asyncio
import signal
from contextlib import ExitStack
from io import BytesIO

import pytest

from playhall import records
from playhall.hall.matches.checkpoints import LONG_MATCH
from playhall.store.backup import back_up
from playhall.store.folder import DATABASE_FILE
from playhall.store.transfer import copy_folder
from scripts.daemons import Node, Postgres, Redis
from tests.hall_process import HallProcess
from tests.live import LiveHall
from tests.needs import needs_module, needs_program


async def hello(hall, **credentials):
    socket = await hall.socket()
    socket.greeting = await socket.ask("hello", protocol=1, slow=True, **credentials)
    socket.token = socket.greeting["token"]
    return socket


async def ok(socket, t, **fields):
    reply = await socket.ask(t, **fields)
    assert reply["t"] == "ok", reply
    return reply


async def begin(first, second, game="oware", **settings):
    invite = (await ok(first, "create", game=game, seat=0, **settings))["invite"]
    return (await ok(second, "join", invite=invite))["match"]


async def received(socket, **wanted):
    return next((each for each in socket.received if wanted.items() <= each.items()), None) or await socket.next(
        **wanted
    )


class OneProcess:
    def __init__(self, stack, folder):
        self._hall = stack.enter_context(HallProcess(folder))
        self.url = self._hall.url

    def kill_and_start(self):
        self._hall.kill()
        self._hall.start()


class BehindAnEdge:
    def __init__(self, stack, folder):
        for module in "psycopg", "redis":
            needs_module(module)
        for names in ["initdb"], ["redis-server", "valkey-server"]:
            needs_program(*names)
        urls = stack.enter_context(Postgres()).url, stack.enter_context(Redis()).url
        self._nodes = [stack.enter_context(Node(role, *urls)) for role in ("hall", "edge")]
        self.url = self._nodes[1].url

    def kill_and_start(self):
        for node in self._nodes:
            node.stop(signal.SIGKILL)
        for node in self._nodes:
            node.start()


async def until_healthy(hall):
    async with asyncio.timeout(60):
        while (await hall.http.get(f"{hall.url}/healthz")).status != 200:  # noqa: ASYNC110
            await asyncio.sleep(0.1)


@pytest.mark.slow
@pytest.mark.parametrize("layout", [OneProcess, BehindAnEdge])
async def test_a_challenge_two_slow_matches_and_a_live_one_come_through_a_kill(layout, tmp_path):
    async with LiveHall(tmp_path) as hall:
        server = await asyncio.to_thread(layout, hall.enter_context(ExitStack()), tmp_path)
        hall.url = server.url
        await until_healthy(hall)
        ama, kofi, esi = [await hello(hall, name=name) for name in ("Ama", "Kofi", "Esi")]
        await esi.raw.close()
        await ok(ama, "challenge", user=esi.greeting["user"]["id"], game="draughts", days=5)
        live, *slow = [await begin(ama, kofi, **settings) for settings in ({}, {"days": 1}, {"days": 14})]
        for match in live, *slow:
            await ok(ama, "move", match=match, n=0, move="A")
        before = [await received(kofi, t="state", match=match, ply=1) for match in (live, *slow)]

        await asyncio.to_thread(server.kill_and_start)
        await until_healthy(hall)

        ama, kofi, esi = [await hello(hall, token=each.token) for each in (ama, kofi, esi)]
        assert set(kofi.greeting["matches"]) == {live, *slow}
        for old in before:
            state = await received(kofi, t="state", match=old["match"])
            assert (state["view"], state.get("due")) == (old["view"], old.get("due"))
            await ok(kofi, "move", match=old["match"], n=0, move="a")
            await received(ama, t="state", match=old["match"], ply=2)
        await ok(esi, "answer", challenge=(await received(esi, t="challenged"))["challenge"], accept=True)
        assert (await received(ama, t="match", game="draughts"))["days"] == 5


async def test_a_long_sleeping_match_comes_through_a_backup_and_a_change_of_database(tmp_path, database_url):
    async with LiveHall(tmp_path / "first") as hall:
        await hall.start(commands_per_second=10_000)
        players = [await hello(hall, name=name) for name in ("Ama", "Kofi")]
        match = await begin(*players, days=3)
        for n in range(LONG_MATCH // 4):
            await ok(players[0], "move", match=match, n=2 * n, move="A")
            await ok(players[0], "offer", match=match, kind="takeback")
            await ok(players[1], "accept", match=match, kind="takeback")
        await ok(players[0], "move", match=match, n=LONG_MATCH // 2, move="B")
        before = await received(players[1], t="state", last={"seat": 0, "move": "B"})
        (copy := LiveHall(tmp_path / "second")).data.mkdir(parents=True)
        await asyncio.to_thread(back_up, hall.data, copy.data / DATABASE_FILE)
    if database_url:
        copy_folder(copy.data, database_url)
    async with copy:
        await copy.start(database=database_url)
        state = await received(await hello(copy, token=players[1].token), t="state", match=match)
        assert (state["view"], state["due"]) == (before["view"], before["due"])


@pytest.mark.parametrize(("game", "format"), [("oware", "ogn"), ("draughts", "pdn"), ("oware", "json")])
async def test_a_record_says_its_days(unstarted, game, format):
    hall = await unstarted.start()
    ama, kofi = [await hello(hall, name=name) for name in ("Ama", "Kofi")]
    match = await begin(ama, kofi, game, days=3)
    assert (await hall.get("/api/me/export", ama.token))[1]["matches"][0]["days"] == 3
    await ok(ama, "resign", match=match)
    text = await (await hall.http.get(f"{hall.url}/api/matches/{match}.{format}")).text()
    assert format == "json" or '[TimeControl "1/259200"]' in text
    assert [record.days for record in records.read(BytesIO(text.encode()))] == [3]
    assert [each["days"] for each in (await hall.get("/api/matches"))[1]["matches"]] == [3]
