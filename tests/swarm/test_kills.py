import json
import signal
from random import Random

import pytest

from tests.desktop.screen import eventually
from tests.swarm.site import FORKS, assert_whole, die_in_mid_move, lives, pids, sysv_ipc

SIGNALS = [signal.SIGKILL, signal.SIGKILL, signal.SIGTERM, signal.SIGINT]


@pytest.mark.parametrize("seed", range(2))
def test_killing_cells_at_random_leaves_a_true_board_and_then_nothing(site, seed):
    rng = Random(seed)
    run = site.run_paused(80, 80, "--teams", 3, "--cells", 10, "--tick", 0.01, "--json")
    everyone = site.pids()
    assert len(everyone) == 30
    lock, checks = sysv_ipc.Semaphore(site.key), 0
    while (status := site.status()) and status["state"] != "over":
        cells = [cell["pid"] for cell in status["cells"]]
        leaders = [cell["pid"] for cell in status["cells"] if cell["leader"]]
        try:
            victims = {rng.choice(cells), rng.choice(leaders), lock.last_pid} & set(cells)
        except sysv_ipc.ExistentialError:
            break
        for pid in victims:
            site.kill(pid, rng.choice(SIGNALS))
        eventually(lambda victims=victims: not any(map(lives, victims)))

        site.start("pause").wait()
        if (status := site.status()) and status["state"] == "paused":
            assert_whole(status)
            listed = {cell["pid"] for cell in status["cells"]}
            assert all(map(lives, listed))
            # A cell that has just died in battle takes a moment to exit.
            eventually(lambda listed=listed: set(filter(lives, everyone)) == listed)
            checks += 1
            site.do("resume")
    assert checks
    assert run.wait() == 0
    assert json.loads(run.out)["reason"] in ("last_team", "no_pairs", "round_limit")
    assert not any(map(lives, everyone))
    assert site.objects() == {}


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGTERM, signal.SIGINT])
def test_the_oldest_teammate_takes_over_from_a_killed_leader(site, number):
    leader, heir, third = (site.join(1, "--verbose") for _ in range(3))
    enemy = site.join(2, "--verbose").says("This cell leads team 2")
    site.kill(leader.pid, number)
    assert leader.wait() == (-number if number == signal.SIGKILL else 128 + number)
    # Nothing but the cells themselves has looked at the arena.
    heir.says(f"Received LEADER {heir.pid}\nThis cell leads team 1")
    x, y = site.status()["cells"][-1]["at"]
    third.says(f"Received LEADER {heir.pid}\nProcess {heir.pid} leads team 1.\n")
    eventually(lambda: f"Received TARGET {x} {y}\n" in third.out.partition(f"LEADER {heir.pid}")[2])
    assert [line for line in enemy.out.splitlines() if "Received" in line] == [f"Received LEADER {enemy.pid}"]


def test_the_half_move_of_a_killed_holder_of_the_lock_is_repaired(site):
    cells = [site.join(team) for team in (1, 1, 2)]
    before = site.status()
    holder = FORKS.Process(target=die_in_mid_move, args=(site.name, signal.SIGKILL))
    holder.start()
    holder.join()
    assert holder.exitcode == -signal.SIGKILL
    assert site.status() == before
    assert site.pids() == {cell.pid for cell in cells}


def test_a_suspended_holder_of_the_lock_is_named_and_traps_nobody(site):
    leaver, stayer = site.join(1), site.join(1)
    holder = FORKS.Process(target=die_in_mid_move, args=(site.name, signal.SIGSTOP))
    holder.start()
    try:
        eventually(lambda: sysv_ipc.Semaphore(site.key).waiting_for_nonzero == 2 and pids.suspended(holder.pid))
        assert f"Process {holder.pid} is suspended" in site.start("status").refusal()
        site.kill(leaver.pid, signal.SIGINT)
        assert leaver.wait() == 130
    finally:
        holder.kill()
        holder.join()
    assert site.pids() == {stayer.pid}


def test_when_everything_is_killed_the_next_start_recovers_or_clean_removes_it(site):
    def leave_behind():
        cell = site.join(1, "--size", "5x5")
        site.kill(cell.pid, signal.SIGKILL)
        cell.wait()
        assert "left behind" in site.start("status").refusal()
        assert len(site.objects()) == 3

    leave_behind()
    assert site.do("clean").startswith("Removed")
    assert site.objects() == {}
    assert "nothing to remove" in site.do("clean")

    leave_behind()
    cell = site.join(2).says("Made arena")
    assert (site.pids(), len(site.status()["board"])) == ({cell.pid}, 20)


def test_a_start_recovers_from_a_maker_that_died_half_way(site):
    sysv_ipc.Semaphore(site.key, sysv_ipc.IPC_CREX, initial_value=0)
    sysv_ipc.SharedMemory(site.key, sysv_ipc.IPC_CREX, size=16, init_character=b"\0").detach()
    assert site.join(1).says("Made arena").pid in site.pids()


def test_cells_of_an_arena_that_was_replaced_do_not_remove_the_new_one(site):
    old = site.join(1).says("leads")
    segment = sysv_ipc.SharedMemory(site.key)
    segment.remove()
    segment.detach()
    new = site.join(2).says("Made arena")
    assert "removed" in old.refusal()
    assert site.pids() == {new.pid}


def test_the_cells_of_a_killed_runner_finish_the_game_and_clear_up(site):
    run = site.run_paused(10, 10, "--cells", 4, "--tick", 0.002)
    cells = site.pids()
    site.kill(run.pid, signal.SIGKILL)
    run.wait()
    site.do("resume")
    eventually(lambda: not any(map(lives, cells)))
    assert site.objects() == {}
