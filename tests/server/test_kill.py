"""The server is killed at random moments while 50 matches move."""

import asyncio
import re
import time
from random import Random

import aiohttp
import pytest

from tests.hall_process import HallProcess
from tests.server.killed_lesson import lesson_comes_through
from tests.server.witness import Witness

MATCHES, KILLS = 50, 10


@pytest.mark.slow
async def test_no_move_is_lost_or_doubled_and_no_clock_is_charged(tmp_path):
    rng, uptime = Random(1), 0
    async with Witness(pause=0.03) as witness:
        hall = witness.enter_context(HallProcess(tmp_path))
        started = time.monotonic()
        await witness.seat(hall.url, MATCHES)
        for _ in range(KILLS):
            await witness.everyone_moves()
            await asyncio.sleep(rng.uniform(0, 0.3))
            hall.kill()
            uptime += time.monotonic() - started
            await asyncio.to_thread(hall.start)
            started = time.monotonic()
        await witness.everyone_moves()
        witness.stop()
        hall.kill()
        uptime += time.monotonic() - started

    with hall:
        async with aiohttp.ClientSession(hall.url) as http:
            records = [await (await http.get(f"/api/matches/{id}")).json() for id in witness.moves]
    for record in records:
        witness.check(record["match"], record["game"], record["moves"], (record["outcome"] or {}).get("winners"))
        assert witness.charged_ms(record["match"]) <= uptime * 1000
    assert witness.checked_after_restart >= MATCHES * KILLS / 2
    assert witness.outcomes
    assert "Traceback" not in hall.output


@pytest.mark.slow
async def test_a_lesson_comes_through_paused_or_not(tmp_path):
    with HallProcess(tmp_path) as hall:

        async def kill_and_restart():
            hall.kill()
            await asyncio.to_thread(hall.start)

        await lesson_comes_through(hall.url, re.search(r"owner/(\w+)", hall.output)[1], kill_and_restart)
    assert "Traceback" not in hall.output
