import asyncio
import subprocess
import sys

import pytest

from playhall.engines import compiled
from playhall.protocol import Refused
from playhall.protocol.values import Clock
from playhall.server.workers import compiled_engines
from playhall.server.workers.pool import WorkerPool
from tests.games.playing import loaded
from tests.live import eventually


@pytest.fixture
def levels_played(monkeypatch):
    """Workers that need no process, and play Oware's first legal pit."""
    levels = []

    async def run(self, turn, budget_ms, compiled):
        levels.append(turn.level)
        return loaded("oware").legal(turn.known, turn.seat)[0]

    monkeypatch.setattr(WorkerPool, "run", run)
    monkeypatch.setattr(WorkerPool, "has_loaded_worker", lambda self: True)
    monkeypatch.setattr("playhall.server.workers.computers.PAUSE_SECONDS", 0)
    return levels


@pytest.fixture
def compiling(monkeypatch):
    """The compilation ends with the problem, or the None, that the test puts here."""
    outcomes, done = asyncio.Queue(), []

    async def in_background(work):
        if work is not compiled.prepare:
            return None
        done.append(await outcomes.get())
        return done[-1]

    monkeypatch.setattr(compiled_engines, "_in_background", in_background)
    monkeypatch.setattr(compiled, "is_installed", lambda: True)
    monkeypatch.setattr(compiled, "is_ready", lambda: None in done)
    return outcomes


async def levels_of(live, id):
    return next(game for game in (await live.get("/api/games"))[1] if game["id"] == id)["levels"]


async def reason_refused(request):
    with pytest.raises(Refused) as refusal:
        await request
    return refusal.value.reason


async def test_level_6_plays_and_reviews_and_the_archive_finds_it(strong_hall):
    assert [await levels_of(strong_hall, id) for id in ("italian", "words")] == [[1, 2, 3, 4, 5, 6], [1, 2, 3, 4, 5]]
    ama = await strong_hall.guest("Ama")
    assert await reason_refused(ama.create("words", bot=6)) == "no_level"
    match = await ama.create("checkers", seat=1, bot=6, clock=Clock(6, 0))
    state = await match.until(lambda _: match.my_turn)
    assert list(state.clocks) == [6000, 6000]
    await match.move(state.legal[0])
    await match.resign()
    assert (await strong_hall.get(f"/api/matches/{match.id}/review", ama.token))[1]["level"] == 6
    assert match.id in str((await strong_hall.get("/api/matches?player=Computer%206"))[1])


async def test_a_new_match_waits_for_the_compilation_and_says_so(unstarted, compiling, levels_played):
    socket = await (await unstarted.start(compiled_engines=True)).socket("Ama")
    await socket.send("create", game="oware", seat=1, bot=6, clock={"base": 60, "increment": 0})
    assert (await socket.next(t="notice"))["reason"] == "level_preparing"
    assert levels_played == []
    compiling.put_nowait(None)
    assert await eventually(lambda: levels_played) == [6]


async def test_after_a_failed_compilation_the_hall_says_why_and_offers_five_levels(
    unstarted, compiling, levels_played, caplog
):
    live = await unstarted.start(compiled_engines=True)
    socket = await live.socket("Ama")
    await socket.send("create", game="oware", seat=1, bot=6)
    await socket.next(t="notice", reason="level_preparing")
    compiling.put_nowait("PermissionError")
    await socket.next(t="notice", reason="level_replaced")
    assert await eventually(lambda: levels_played) == [5]
    assert "Level 6 is off until the hall starts again, as its engines failed (PermissionError)" in caplog.text
    assert await levels_of(live, "oware") == [1, 2, 3, 4, 5]
    assert await reason_refused((await live.guest("Kofi")).create("oware", bot=6)) == "level_unavailable"


async def test_a_match_plays_on_in_a_hall_that_has_lost_the_extra_but_has_no_rematch(
    unstarted, compiling, levels_played, monkeypatch
):
    live = await unstarted.start(compiled_engines=True)
    socket = await live.socket("Ama")
    token, match = socket.token, (await socket.ask("create", game="oware", seat=0, bot=6))["match"]
    await live.stop()
    monkeypatch.setattr(compiled, "is_installed", lambda: False)
    socket = await (await live.start(compiled_engines=True)).socket()
    await socket.ask("hello", protocol=1, token=token)
    await socket.send("move", match=match, n=0, move="A")
    await socket.next(t="notice", reason="level_replaced")
    assert await eventually(lambda: levels_played) == [5]
    await socket.ask("resign", match=match)
    assert (await socket.ask("offer", match=match, kind="rematch"))["reason"] == "level_not_installed"
    assert "extra “engines”" in (await socket.ask("create", game="oware", bot=6))["message"]
    assert (await live.get("/api/games"))[1][0]["level_not_installed"]


def test_the_server_imports_no_numba():
    modules = "playhall.server.app, playhall.cli.welcome, playhall.engines.compiled.tables"
    subprocess.run([sys.executable, "-c", f"import sys, {modules}; sys.exit('numba' in sys.modules)"], check=True)
