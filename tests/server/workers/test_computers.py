import asyncio
import os
import signal
import sys
from pathlib import Path
from unittest.mock import AsyncMock

import pytest

from playhall.client import Client
from playhall.hall.core.outbox import ComputerTurn
from playhall.server.workers.computers import Computers
from playhall.server.workers.process import WorkerFailed
from tests.hall_process import HallProcess
from tests.live import eventually


@pytest.mark.parametrize(
    "game", ["oware", "oware-simple", "checkers", "checkers-casual", "draughts", "russian", "italian"]
)
async def test_the_computer_opens_and_answers(live, game):
    match = await (await live.guest("Ama")).create(game, seat=1, bot=1)
    await match.move((await match.until(lambda _: match.my_turn)).legal[0])
    await match.until(lambda state: state.ply == 3)
    assert [move.seat for move in match.moves] == [0, 1, 0]


def children(pid):
    return [int(child) for file in Path(f"/proc/{pid}/task").glob("*/children") for child in file.read_text().split()]


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
    except OSError:
        return True


@pytest.mark.skipif(sys.platform != "linux", reason="It finds the worker through /proc.")
async def test_the_computer_outlives_its_worker_and_a_restart_and_leaves_no_process(tmp_path):
    with HallProcess(tmp_path) as hall:
        async with Client(hall.url, name="Ama") as ama:
            match = await ama.create("oware", seat=1, bot=1)
            turns = match.turns()
            state = await anext(turns)
            [worker] = children(hall.process.pid)
            os.kill(worker, signal.SIGKILL)
            await match.move(state.legal[0])
            state = await anext(turns)
            [worker] = children(hall.process.pid)
            await match.move(state.legal[0])
            hall.kill()
            await eventually(lambda: has_ended(worker))
            hall.start()
            assert (await anext(turns)).ply == 5
        assert "Traceback" not in hall.output


async def test_a_turn_that_always_fails_is_tried_less_and_less_often_and_then_given_up(monkeypatch):
    workers, played = AsyncMock(**{"run.side_effect": WorkerFailed("the job raised")}), asyncio.Queue()
    monkeypatch.setattr(asyncio, "sleep", sleep := AsyncMock())
    computers = Computers(
        workers,
        lambda turn: played.empty(),
        lambda turn, move: played.put_nowait(move),
        AsyncMock(return_value=None),
        AsyncMock(side_effect=lambda turn: turn),
    )
    computers.think(ComputerTurn("match", 0, 0, 1, "oware", {}, None, None))
    assert await played.get() is None
    await computers.close()
    assert (workers.run.call_count, [call.args[0] for call in sleep.call_args_list[:4]]) == (5, [0, 1, 2, 4])
