import errno
import json
import os
import signal
import sys
from functools import partial

import pytest

from tests.swarm.rig import FORKS, Rig, assert_whole, lives, sysv_ipc

PRIVATE = {"shm": "600", "sem": "600", "msg": "600"}


def test_cells_started_by_hand_wait_then_play_and_each_says_how_it_ended(rig):
    cells = [rig.join(1, "--size", "8x8", "--tick", 0.005).says("so far no team has")]
    assert rig.objects() == PRIVATE
    cells += [rig.join(1).says(f"Process {cells[0].pid} leads team 1"), rig.join(1), rig.join(2, "--size", "9x9")]
    cells[3].says("keeps its own 8x8 board").says("so far only team 1 has")
    assert rig.status()["state"] == "waiting"
    assert f"Team 1: 3 cells, led by process {cells[0].pid}" in rig.do("status")

    cells.append(rig.join(2))
    assert [cell.wait() for cell in cells] == [0] * 5
    endings = [cell.out.splitlines()[-1] for cell in cells]
    assert all(each.startswith(("Died at ", "The game is over. ")) for each in endings)
    assert len({each.partition(" This cell")[0] for each in endings if each.startswith("The game")}) == 1
    assert rig.objects() == {}


def test_fifty_cells_started_in_the_same_instant_make_one_arena(rig):
    gate = FORKS.Barrier(50)
    cells = [rig.start("join", 1, prepare=gate.wait) for _ in range(50)]
    for cell in cells:
        cell.says("leads team 1")
    assert sum("Made arena" in cell.out for cell in cells) == 1
    assert sum("This cell leads" in cell.out for cell in cells) == 1
    assert rig.pids() == {cell.pid for cell in cells}
    assert_whole(rig.status())

    for cell in cells:
        rig.kill(cell.pid, signal.SIGINT)
    assert {cell.wait() for cell in cells} == {130}
    assert rig.objects() == {}


def test_run_reports_one_json_object(rig):
    run = rig.start("run", "--teams", 3, "--cells", 4, "--map", "cross", "--tick", 0, "--json")
    assert run.wait() == 0
    result = json.loads(run.out)
    assert list(result) == ["winner", "reason", "survivors"]
    assert list(result["survivors"]) == ["1", "2", "3"]
    most = max(result["survivors"].values())
    assert result["winner"] is None or result["survivors"][str(result["winner"])] == most > 0
    assert (run.err, rig.objects()) == ("", {})


def test_teams_that_cannot_meet_reach_the_round_limit(rig, tmp_path):
    (tmp_path / "apart").write_text("11##22\n..##..\n")
    out = rig.do("run", "--cells", 2, "--map", tmp_path / "apart", "--tick", 0, "--tactic", "greedy,lookahead")
    assert out.splitlines()[-1].startswith("A draw: no team is the biggest after 300 rounds with no death.")
    assert out.endswith(" rounds: 2 of team 1, 2 of team 2.\n")


def test_pause_and_resume_work_from_another_process_and_ctrl_c_stops_all(rig, tmp_path):
    (tmp_path / "apart").write_text("11##22\n..##..\n")
    run = rig.start("run", "--map", tmp_path / "apart", "--cells", 2, "--tick", 0.4)
    rig.when(lambda status: status["round"] > 0)
    assert rig.do("pause").startswith("Paused")
    held = rig.status()
    run.says("Paused. Go on with `playhall swarm resume --arena")
    assert "already paused" in rig.do("pause")
    assert "is in use" in rig.start("run").refusal()
    assert json.loads(rig.do("status", "--json")) == held
    rig.do("resume")
    rig.when(lambda status: status["round"] > held["round"])

    os.killpg(run.pid, signal.SIGINT)
    assert (run.wait(), run.err) == (130, "Stopped before the game ended.\n")
    assert not any(lives(cell["pid"]) for cell in held["cells"])
    assert rig.objects() == {}


def test_arenas_are_apart_and_clean_spares_one_in_use(rig, tmp_path):
    with Rig(tmp_path) as other:
        here, there = rig.join(1), other.join(1)
        assert (rig.pids(), other.pids()) == ({here.pid}, {there.pid})
        assert "--force" in rig.start("clean").refusal()
        assert rig.do("clean", "--force").startswith("Removed")
        assert "removed" in here.refusal()
        assert (rig.objects(), other.objects()) == ({}, PRIVATE)


def test_a_full_board_refuses_one_more_cell(rig):
    cells = [rig.join(1, "--size", "2x2") for _ in range(4)]
    assert "The board is full" in rig.start("join", 2).refusal()
    assert rig.pids() == {cell.pid for cell in cells}


@pytest.mark.parametrize(
    ("words", "message"),
    [
        *[(["join", team], "A team is a number from 1 to 99") for team in ("0", "-1", "100", "red", "1.5")],
        (["join", 1, "--tactic", "sly"], "Choose from: lookahead, greedy"),
        (["join", 1, "--tick", "nan"], "A tick is from 0"),
        (["join", 1, "--arena", "a b"], "An arena's name"),
        (["run", "--tactic", "greedy,greedy,greedy"], "3 tactics for 2 teams"),
        (["run", "--teams", 1], "two teams have two cells each"),
        (["run", "--teams", 100], "up to 99 teams"),
        (["run", "--cells", 3000], "up to 4000 cells"),
        (["run", "--size", "3x3"], "16 cells do not fit on 9 empty tiles"),
        (["run", "--size", "big"], "not a size"),
        (["run", "--map", "nowhere"], "one of: cross, maze, pillars, rooms"),
        (["status"], "There is no arena"),
        (["resume"], "There is no arena"),
    ],
)
def test_a_mistake_gets_one_line_and_leaves_nothing(rig, words, message):
    assert message in rig.start(*words).refusal()
    assert rig.objects() == {}


def run_out_of(kind):
    """Make the library answer as it does when the system's table of this kind of object is full."""
    from playhall.swarm import ipc

    def make(wanted, key, make=ipc.make, **options):
        if wanted.__name__ != kind:
            return make(wanted, key, **options)
        raise ipc._refusal(wanted, OSError(errno.ENOSPC, "No space left on device"))

    ipc.make = make


@pytest.mark.parametrize("kind", ["Semaphore", "MessageQueue", "SharedMemory"])
def test_an_arena_that_meets_the_systems_limits_leaves_no_part_behind(rig, kind):
    assert "IPC limits" in rig.start("join", 1, prepare=partial(run_out_of, kind)).refusal()
    assert rig.objects() == {}


def test_objects_that_others_may_use_or_that_are_not_an_arena_are_left_alone(rig):
    segment = sysv_ipc.SharedMemory(rig.key, sysv_ipc.IPC_CREX, 0o600, 4096, b"x")
    for verb in ["join", 1], ["clean", "--force"]:
        assert "Another program" in rig.start(*verb).refusal()
    assert rig.objects() == {"shm": "600"}
    segment.mode = 0o640
    try:
        assert "not yours alone" in rig.start("join", 1).refusal()
        assert rig.objects() == {"shm": "640"}
    finally:
        segment.mode = 0o600
        segment.detach()


def lack(*modules):
    sys.modules.update(dict.fromkeys(modules))


def lack_fork():
    del os.fork


def test_a_missing_extra_or_system_is_named(rig):
    assert "needs the extra swarm. Run: " in rig.start("status", prepare=partial(lack, "sysv_ipc")).refusal()
    assert " pygame-ce sysv-ipc" in rig.start("view", prepare=partial(lack, "sysv_ipc", "pygame")).refusal()
    assert "no System V IPC" in rig.start("run", prepare=lack_fork).refusal()
