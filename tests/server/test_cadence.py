"""When commits begin, on clocks that only the test moves."""

import asyncio
from types import SimpleNamespace

import pytest

from playhall.server import cadence
from playhall.server.cadence import BURST, COMMITS_A_SECOND, Cadence


class Bench:
    def __init__(self, monkeypatch):
        self.now = self.worked = self.dozed = 0.0
        self.writes = 0
        clocks = SimpleNamespace(perf_counter=lambda: self.now, thread_time=lambda: self.worked, sleep=self._doze)
        monkeypatch.setattr(cadence, "time", clocks)
        self._begun = asyncio.Event()
        self._cadence = Cadence(lambda: self.writes, self._begun.set)

    def _doze(self, seconds):
        self.dozed += seconds

    async def commit(self, company, busy_share=0.1):
        """Whether it had to wait. With `company`, a second write comes in the loop's next turn."""
        self.writes = 1
        self._begun.clear()
        self._cadence.ask()
        if waited := not self._begun.is_set():
            await asyncio.sleep(0)
            self.writes += company
            self.now += 1 / COMMITS_A_SECOND - 0.001
            await self._begun.wait()
        self.now, self.worked = self.now + 0.001, self.worked + 0.001 * busy_share
        assert self._cadence.committed() == pytest.approx(0.001)
        return waited


@pytest.fixture
async def bench(monkeypatch):
    return Bench(monkeypatch)


async def test_a_quiet_hall_commits_at_once(bench):
    for _ in range(5 * BURST):
        assert not await bench.commit(company=True)
        bench.now += 1 / COMMITS_A_SECOND
    assert bench.dozed == 0


async def test_a_busy_hall_gathers_its_moves_and_dozes_meanwhile(bench):
    assert [await bench.commit(company=True) for _ in range(2 * BURST)] == [False] * BURST + [True] * BURST
    assert 0 < bench.dozed <= BURST / COMMITS_A_SECOND


async def test_a_loop_with_work_in_arrears_never_dozes(bench):
    assert sum([await bench.commit(company=True, busy_share=0.9) for _ in range(2 * BURST)]) == BURST
    assert bench.dozed == 0


async def test_a_lone_client_who_needs_each_answer_seldom_waits(bench):
    assert 1 <= sum([await bench.commit(company=False) for _ in range(5 * BURST)]) <= 5
