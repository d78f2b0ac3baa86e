import asyncio

import pytest

from playhall.hall.core.outbox import ComputerTurn
from playhall.server.workers.engine_process import Judge
from playhall.server.workers.pool import WorkerPool
from playhall.server.workers.process import WorkerFailed
from tests.games.playing import loaded

HOUR_MS = 3_600_000


def turn(level=5, game="oware"):
    return ComputerTurn("match", 0, 0, level, game, {}, loaded("oware").start(), None)


@pytest.fixture
async def workers():
    workers = WorkerPool(1, {})
    yield workers
    await workers.close()


async def test_a_long_thought_gives_way_to_a_short_clock_which_goes_ahead_of_the_queue(workers):
    await workers.run(turn(1), 10)
    done = []

    async def ask(name, level, budget_ms):
        assert await workers.run(turn(level), budget_ms) in "ABCDEF"
        done.append(name)

    await asyncio.gather(ask("long", 5, HOUR_MS), ask("patient", 1, HOUR_MS), ask("short", 5, 10))
    assert done == ["long", "short", "patient"]


async def test_a_review_stops_after_one_move_when_a_turn_waits(workers):
    review = Judge("oware", None, 0, {}, [(0, "A"), (1, "a"), (0, "B"), (1, "b")], 1, 5)
    judged, _ = await asyncio.gather(workers.run(review, HOUR_MS, background=True), workers.run(turn(1), HOUR_MS))
    assert [each.move for each in judged] == ["a"]
    assert len(await workers.run(review, HOUR_MS, background=True)) == 3


async def test_jobs_that_fail_or_are_given_up_leave_the_pool_working(workers):
    with pytest.raises(WorkerFailed, match="raised"):
        await workers.run(turn(game="missing"), 10)
    given_up = [asyncio.create_task(workers.run(turn(), HOUR_MS)) for _ in range(2)]
    await asyncio.sleep(0)
    for task in given_up:
        task.cancel()
    await asyncio.gather(*given_up, return_exceptions=True)
    assert await workers.run(turn(1), 10) in "ABCDEF"


async def test_a_new_worker_loads_the_engines_and_then_takes_an_old_ones_place(workers, compiled_engines):
    workers._all[0].hung_seconds = HOUR_MS
    thinking = asyncio.create_task(workers.run(turn(5), HOUR_MS))
    strongest = asyncio.create_task(workers.run(turn(6), 10, compiled=True))
    assert await strongest in "ABCDEF"
    assert not thinking.done()
    [loaded_worker], [replaced] = workers._all, workers._running.values()
    replaced.cut_to(0)
    assert await thinking in "ABCDEF"
    assert (loaded_worker.is_alive, replaced.is_alive) == (True, False)
    await loaded_worker.aclose()
    assert not workers.has_loaded_worker()


async def test_an_idle_job_is_given_up_once_another_job_wants_the_pool(workers):
    def idle(job):
        return workers.run_while_idle(job, HOUR_MS, False, lambda: workers.unwanted_for(3600), 0.01)

    assert await idle(turn(1)) in "ABCDEF"
    assert (await asyncio.gather(idle(turn(5)), workers.run(turn(1), HOUR_MS, background=True)))[0] is None
