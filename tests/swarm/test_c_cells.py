"""The shipped C header and example, and C cells that go wrong, in arenas with Python cells."""

import ctypes
import json
import re
import signal
import subprocess
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.desktop.screen import eventually
from tests.needs import needs_program
from tests.swarm.rig import Command, Rig, arena, assert_whole, lives, pids

# isort: split
from playhall.games.swarm import grid, rules
from playhall.swarm import MOST_CELLS, MOST_TEAMS, lock, memory, roster
from playhall.swarm.c_example import write_example

STRICT = ["-std=c11", "-O2", "-Wall", "-Wextra", "-Wpedantic", "-Werror"]
DOCS = Path(__file__).parents[2] / "docs/programmer/swarm-processes.md"


def compiled(source, folder):
    program = folder / source.stem
    subprocess.run([needs_program("cc", "gcc", "clang"), *STRICT, "-I", folder, "-o", program, source], check=True)
    return program


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("c")
    write_example(folder)
    faulty = Path(__file__).with_name("faulty_cell.c")
    return SimpleNamespace(folder=folder, cell=compiled(folder / "cell.c", folder), faulty=compiled(faulty, folder))


@pytest.fixture
def spawn():
    started = []

    def start(*words):
        started.append(subprocess.Popen(list(map(str, words)), stdout=subprocess.PIPE, text=True))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


@pytest.fixture
def join(rig, built, spawn):
    """Start the example cell, or given a fault the faulty one, and wait until it has joined."""

    def start(team, *fault, rig=rig):
        process = spawn(built.faulty if fault else built.cell, rig.key, team, *fault)
        assert f"plays for team {team}" in process.stdout.readline()
        return process

    return start


def test_the_header_and_the_manual_have_pythons_layout(built):
    fields = {name: getattr(memory.Header, name) for name, _ in memory.Header._fields_}
    expected = {
        "sizeof(struct swarm_header)": ctypes.sizeof(memory.Header),
        f'strcmp(SWARM_MAGIC, "{memory.MAGIC.decode()}")': 0,
        "SWARM_MOST_CELLS": MOST_CELLS,
        "SWARM_MOST_TEAMS": MOST_TEAMS,
        "SWARM_QUIET_LIMIT": rules.QUIET_LIMIT,
        "SWARM_LONGEST_HOLD": lock.LONGEST_HOLD,
    }
    for module, names in [
        (grid, "EMPTY WALL"),
        (memory, "WAITING PLAYING OVER VIEWER RUNNER NOBODY NOWHERE"),
        (roster, "LONGEST_SLEEP LONGEST_SILENCE SILENCE_A_CELL STANDSTILL"),
    ]:
        expected |= {f"SWARM_{name}": getattr(module, name) for name in names.split()}
    for name, kind in memory.Header._fields_:
        expected[f"offsetof(struct swarm_header, {name})"] = fields[name].offset
        expected[f"_Generic(header->{name}, double: 1, default: 0)"] = kind is ctypes.c_double
    for width, height in (7, 5), (250, 250):
        segment = bytearray(memory.size_of(width, height))
        header = memory.Header.from_buffer(segment)
        header.width, header.height = width, height
        for name, view in vars(memory.Memory(segment)).items():
            if isinstance(view, memoryview) and not name.startswith("_"):
                offset = ctypes.addressof(ctypes.c_char.from_buffer(view)) - ctypes.addressof(header)
                expected[f"(char *)sized({width}, {height}).{name} - (char *)header"] = offset
    prints = "".join(f'printf("%f\\n", (double)({each}));\n' for each in expected)
    (source := built.folder / "layout.c").write_text(
        '#include "swarm.h"\nstatic struct swarm_header *header;\n'
        "static struct swarm_memory sized(int w, int h) {\n"
        "header->width = w, header->height = h; return swarm_memory_at(header); }\n"
        f"int main(void) {{ header = calloc(1, {len(segment)});\n{prints}}}\n"
    )
    printed = subprocess.check_output([compiled(source, built.folder)]).split()
    assert dict(zip(expected, map(float, printed), strict=True)) == expected

    documented = re.findall(r"^\| (\d+) \| `(\w+)` \|", DOCS.read_text(), re.MULTILINE)
    assert documented == [(str(field.offset), name) for name, field in fields.items()]


def test_the_command_writes_the_example_and_overwrites_nothing(tmp_path, built):
    folder = tmp_path / "mine"
    assert Command(["example", str(folder)], tmp_path / "first", None).wait() == 0
    assert (folder / "swarm.h").read_text() == (built.folder / "swarm.h").read_text()
    (folder / "cell.c").write_text("my work")
    assert "already" in Command(["example", str(folder)], tmp_path / "second", None).refusal()
    assert (folder / "cell.c").read_text() == "my work"


def test_a_c_cell_fights_in_a_run(rig, built, spawn):
    run = rig.start("run", "--cells", 3, "--size", "12x12", "--tick", 0.005, "--wait-for", 1, "--json")
    cell = spawn(built.cell, rig.do("key").strip(), 1)
    assert (run.wait(), cell.wait(200)) == (0, 0)
    winner = json.loads(run.out)["winner"]
    assert cell.stdout.read().endswith(("Died, surrounded.\n", f"Team {winner} wins.\n" if winner else "A draw.\n"))
    assert rig.objects() == {}


def test_c_cells_follow_a_python_leader_and_kill(rig, join, tmp_path):
    """The Python leader is walled in, so only the C cells can surround the enemy at the far end of the corridor."""
    (tmp_path / "map").write_text("1#1......2#2\n##1.......##\n")
    leader = rig.join(1, "--map", tmp_path / "map", "--tick", 0.01)
    cells = [join(1), join(1)]
    starts = {tuple(cell["at"]) for cell in rig.status()["cells"][1:]}
    assert starts == {(2, 0), (2, 1)}
    enemies = [rig.join(2), rig.join(2)]
    assert [each.wait() for each in (leader, *enemies)] + [each.wait(200) for each in cells] == [0] * 5
    assert any("surrounded by team 1" in each.out for each in enemies)
    assert rig.objects() == {}


def test_a_c_cell_inherits_the_lead_and_orders_python_cells(rig, join):
    first, heir = rig.join(1), join(1)
    follower, _ = rig.join(1, "--verbose"), rig.join(2)
    rig.kill(first.pid, signal.SIGKILL)
    follower.says(f"Process {heir.pid} leads team 1")
    order = "Received TARGET {} {}\n".format(*rig.status()["cells"][-1]["at"])
    eventually(lambda: order in follower.out.partition(f"LEADER {heir.pid}")[2])


def test_c_cells_alone_finish_a_game_and_the_last_removes_the_arena(rig, join):
    maker = rig.join(3, "--size", "6x6", "--tick", 0.002)
    cells = [join(1), join(1), join(2)]
    rig.kill(maker.pid, signal.SIGKILL)
    cells.append(join(2))
    assert [cell.wait(200) for cell in cells] == [0] * 4
    assert any("The game is over" in cell.stdout.read() for cell in cells)
    assert rig.objects() == {}


def test_nothing_is_left_when_all_are_interrupted_and_one_is_suspended(rig, join):
    python, cell, stopped = rig.join(1), join(1), join(2, "stops")
    eventually(lambda: pids.suspended(stopped.pid))
    rig.kill(python.pid, signal.SIGINT)
    assert python.wait() == 130
    cell.send_signal(signal.SIGINT)
    assert (cell.wait(200), rig.objects()) == (130, {})


@pytest.mark.parametrize(
    "faults",
    [
        ["crashes", "locked-crashes", "messages"],
        # These take seconds to be noticed, so they wait side by side, each in an arena of its own.
        ["spins", "stops", "locked-spins", "locked-stops", "no-undo-crashes"],
    ],
)
@pytest.mark.parametrize("company", ["python", "c"])
def test_a_battle_ends_whatever_one_cell_does(tmp_path, join, faults, company):
    with ExitStack() as stack:
        battles = []
        for fault in faults:
            rig = stack.enter_context(Rig(tmp_path))
            cells = [rig.join(1, "--size", "8x8", "--tick", 0.002)]
            if company == "c":
                maker, cells = cells[0], [join(1, rig=rig)]
                rig.kill(maker.pid, signal.SIGKILL)
                maker.wait()
            battles.append((rig, fault, cells, join(2, fault, rig=rig)))
        for rig, fault, cells, faulty in battles:
            # Until it has gone, nothing but the other cell may look at the arena.
            if fault != "messages":
                eventually(lambda rig=rig, faulty=faulty: faulty.pid not in rig.pids_without_lock())
            assert_whole(rig.status())
            assert cells[0].pid in rig.pids()
            assert lives(faulty.pid) == (fault in ("spins", "stops", "messages")), fault
            cells += [join(team, rig=rig) for team in (1, 2, 2)]
        for rig, _, cells, _ in battles:
            assert [cell.wait() for cell in cells] == [0] * 4
            eventually(lambda rig=rig: rig.objects() == {})


def test_nonsense_in_a_cells_own_row_costs_only_that_cell(rig, join):
    cells = [rig.join(1, "--size", "8x8", "--tick", 0.002), rig.join(1)]
    before = rig.status()
    x, y = before["cells"][0]["at"]
    wild = [-5, 2**63 - 1]
    for column, values in {"pid": wild, "born": wild, "team": [*wild, -2, 0], "place": [*wild, y * 8 + x]}.items():
        for value in values:
            faulty = join(1, "writes", column, value)
            assert faulty.wait(200) == 0
            assert rig.status() == before
    faulty = [join(1, "writes", column, value) for column in ("rank", "unread", "seen") for value in wild]
    cells += [rig.join(2), rig.join(2)]
    assert {cell.wait() for cell in cells + faulty} == {0}
    assert rig.objects() == {}


def test_a_cell_cannot_have_another_process_killed_in_its_place(rig, join, spawn):
    cell, bystander = rig.join(1), spawn("sleep", 600)
    faulty = join(1, "writes-keeps-spins", "pid", bystander.pid)
    assert faulty.wait(200) == -signal.SIGKILL
    eventually(lambda: rig.pids() == {cell.pid})
    assert bystander.poll() is None


def test_a_python_cell_that_was_suspended_for_long_says_that_it_was_taken_off(rig):
    stayer, sleeper = rig.join(1), rig.join(1)
    with arena.opened(rig.name) as held:  # lest it be stopped with the lock
        rig.kill(sleeper.pid, signal.SIGSTOP)
        eventually(lambda: pids.suspended(sleeper.pid))
    held.leave()
    eventually(lambda: rig.pids() == {stayer.pid})
    rig.kill(sleeper.pid, signal.SIGCONT)
    assert sleeper.says("was taken off the board").wait() == 0
