"""When commits begin, on a loop and clocks that only the test moves."""

from types import SimpleNamespace

import pytest

from playhall.server import cadence
from playhall.server.cadence import Cadence

SECONDS = 10
COMMIT_SECONDS = 0.0005


class Hall:
    def __init__(self, monkeypatch):
        self.now = self.worked = self.dozed = 0.0
        clocks = SimpleNamespace(perf_counter=lambda: self.now, thread_time=lambda: self.worked, sleep=self._doze)
        monkeypatch.setattr(cadence, "time", clocks)
        monkeypatch.setattr(cadence, "asyncio", SimpleNamespace(get_running_loop=lambda: self))
        self.cadence = Cadence(lambda: None)

    def call_soon(self, callback, *arguments):
        callback(*arguments)

    def call_later(self, seconds, callback):
        self.now += seconds
        callback()

    def _doze(self, seconds):
        self.now += seconds
        self.dozed += seconds

    def play(self, rate, busy_share=0.1, meanwhile=lambda: None):
        """Moves that come evenly. Returns, for each commit, how long it was put off."""
        moves, waits = [self.now + number / rate for number in range(rate * SECONDS)], []
        while moves:
            asked_at = self.now = max(self.now, moves[0])
            meanwhile()
            self.cadence.ask()
            waits.append(self.now - asked_at)
            before, moves = len(moves), [move for move in moves if move > self.now]
            self.now, self.worked = self.now + COMMIT_SECONDS, self.worked + COMMIT_SECONDS * busy_share
            assert self.cadence.committed(before - len(moves)) == pytest.approx(COMMIT_SECONDS)
        return waits


@pytest.fixture
def hall(monkeypatch):
    return Hall(monkeypatch)


@pytest.mark.parametrize(
    ("rate", "commits", "longest_ms"), [(10, 10, 0), (120, 120, 0), (400, 125 + 125 / SECONDS, 8), (1_000, 64, 16)]
)
def test_moves_wait_for_company_only_as_a_hall_grows_busy(hall, rate, commits, longest_ms):
    waits = hall.play(rate)
    assert len(waits) / SECONDS == pytest.approx(commits, rel=0.15)
    assert max(waits) <= longest_ms / 1000
    assert hall.dozed > 0.8 * SECONDS if rate == 1_000 else hall.dozed == 0


def test_a_rush_is_over_as_soon_as_the_moves_thin_out(hall):
    hall.play(1_000)
    assert not any(hall.play(100)[3:])


def test_a_hall_behind_edges_has_no_rush(hall):
    hall.cadence.may_rush = False
    assert (max(hall.play(1_000)) <= 0.008, hall.dozed) == (True, 0)


def test_a_loop_with_work_in_arrears_never_dozes(hall):
    hall.play(1_000, busy_share=0.9)
    assert hall.dozed == 0


def test_nor_does_one_that_has_more_than_moves_to_see_to(hall):
    hall.play(1_000, meanwhile=hall.cadence.stir)
    assert hall.dozed == 0


async def test_a_page_a_new_socket_and_a_read_each_keep_the_loop_awake(live, monkeypatch):
    stirs = []
    monkeypatch.setattr(Cadence, "stir", lambda self: stirs.append(self))
    socket = await live.socket()
    await socket.ask("ping")
    assert len(stirs) == 1
    await socket.ask("hello", protocol=1, name="Ama")
    assert len(stirs) == 2
    await live.get("/healthz")
    assert len(stirs) == 3
