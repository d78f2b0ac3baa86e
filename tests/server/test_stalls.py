import asyncio
import sqlite3
from contextlib import closing

from playhall.client import Clock
from playhall.server.halltime import LEASH_MS, HallTime
from playhall.store.database import DATABASE_FILE


async def test_a_locked_database_pauses_play_and_loses_nothing(live):
    ama, kofi = await live.table(clock=Clock(100))
    await ama.move("A")
    await kofi.move("a")
    onlooker = await live.socket("Esi")
    with closing(sqlite3.connect(live.data / DATABASE_FILE, isolation_level=None)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        move = asyncio.create_task(ama.move("B"))
        await onlooker.next(t="notice", reason="storage_stalled")
        assert (await onlooker.ask("watch", match=ama.id))["code"] == "unavailable"
        assert [(await live.get(path))[0] for path in ("/healthz", f"/api/matches/{ama.id}")] == [503, 503]
        assert (move.done(), kofi.state.ply) == (False, 2)
    await onlooker.next(t="notice", reason="storage_resumed")
    await move
    await kofi.until(lambda state: state.ply == 3)
    assert (await live.get("/healthz"))[0] == 200


def test_the_halls_time_stops_while_the_hall_does_not_work():
    real = [7_000]
    time = HallTime(lambda: real[0])
    real[0] += 50
    assert (time.working(), time.now()) == (0, 50)
    real[0] += 3_600_000
    assert time.now() == 50 + LEASH_MS
    assert time.working() == 3_600_000 - LEASH_MS
    real[0] += 10
    assert time.now() == 60 + LEASH_MS


async def test_a_flag_falls_on_a_real_server_with_no_command(live):
    ama, kofi = await live.table(clock=Clock(0.1))
    await ama.move("A")
    await kofi.move("a")
    outcome = (await kofi.until(lambda state: state.outcome)).outcome
    assert (outcome.winners, outcome.reason) == ((1,), "time")
