"""An arena of a test's own, and real `playhall swarm` processes in it."""

import json
import multiprocessing
import os
import sys
import uuid
from contextlib import suppress
from pathlib import Path

import pytest

from tests.desktop.screen import eventually
from tests.needs import needs_module

if sys.platform != "linux":
    pytest.skip("These tests read Linux's /proc.", allow_module_level=True)
sysv_ipc = needs_module("sysv_ipc")

from playhall.swarm import Gone, arena, ipc, pids  # noqa: E402
from playhall.swarm.memory import VIEWER, Memory  # noqa: E402
from playhall.swarm.plan import Plan  # noqa: E402
from playhall.swarm.status import Status  # noqa: E402

# Forking each command from one warm process takes a tenth of the time of starting Python, and lets many start at once.
FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(
    [__name__, "typer._adapters", "playhall.cli", "playhall.swarm.runner", "playhall.swarm.status"]
)


def _command(words, out, err, prepare):
    from playhall.cli import main

    os.setsid()
    os.dup2(os.open(out, os.O_WRONLY), 1)
    os.dup2(os.open(err, os.O_WRONLY), 2)
    sys.argv = ["playhall", "swarm", *words]
    if prepare:
        prepare()
    main()


def lives(pid):
    return pids.alive(pid, pids.start_time(pid))


class Command:
    def __init__(self, words, stem, prepare):
        self._files = stem.with_suffix(".out"), stem.with_suffix(".err")
        for file in self._files:
            file.touch()
        self.process = FORKS.Process(target=_command, args=(words, *self._files, prepare))
        self.process.start()
        self.pid = self.process.pid

    @property
    def out(self):
        return self._files[0].read_text()

    @property
    def err(self):
        return self._files[1].read_text()

    def says(self, text):
        eventually(lambda: not self.process.is_alive() or text in self.out)
        assert text in self.out, self.err
        return self

    def wait(self):
        self.process.join(200)
        assert "Traceback" not in self.err, self.err
        assert self.process.exitcode is not None
        return self.process.exitcode

    def refusal(self):
        assert self.wait() in (1, 2)
        assert self.err.count("\n") == 1, self.err
        return self.err


class Rig:
    """Leaving it ends the processes that it started, and removes its arena and no other."""

    def __init__(self, folder):
        self.name = f"test-{uuid.uuid4().hex}"
        self.key = ipc.key_of(self.name)
        self._folder = Path(folder)
        self._commands = []

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        for command in self._commands:
            command.process.kill()
            command.process.join()
        # Any cell that is left, such as a killed runner's, exits when it finds its arena gone.
        ipc.remove(self.key, sysv_ipc.Semaphore, sysv_ipc.MessageQueue, sysv_ipc.SharedMemory)

    def start(self, verb, *words, prepare=None):
        stem = self._folder / f"{self.name}-{len(self._commands)}"
        self._commands.append(Command([verb, "--arena", self.name, *map(str, words)], stem, prepare))
        return self._commands[-1]

    def join(self, team, *words):
        return self.start("join", team, *words).says(f"plays for team {team}")

    def run_paused(self, width, height, *words):
        """A `run` whose cells are all on the board and have yet to move, as under a visualizer that has closed."""
        with arena.opened(self.name, Plan.open_board(width, height)) as keeper:
            keeper.row = keeper.roster.enrol(os.getpid(), VIEWER)
            keeper.roster.pause(True)
        try:
            run = self.start("run", *words)
            self.when(lambda status: status["cells"])
        finally:
            keeper.leave()
        return run

    def do(self, *words):
        command = self.start(*words)
        assert command.wait() == 0, command.err
        return command.out

    def status(self):
        """None if there is no arena."""
        try:
            return json.loads(json.dumps(Status(self.name).as_json()))
        except Gone:
            return None

    def when(self, check):
        """The first status that passes the check."""
        return eventually(lambda: (status := self.status()) and check(status) and status)

    def pids(self):
        return {cell["pid"] for cell in self.status()["cells"]}

    def pids_without_lock(self):
        """The members, read with no help to the arena: taking the lock would repair it."""
        segment = sysv_ipc.SharedMemory(self.key)
        try:
            return set(Memory(bytearray(segment.read())).pid)
        finally:
            segment.detach()

    def objects(self):
        """The permissions of each IPC object with this arena's key, as the kernel lists them."""
        tables = {kind: Path("/proc/sysvipc", kind).read_text().splitlines() for kind in ("shm", "sem", "msg")}
        rows = [(kind, line.split()) for kind, lines in tables.items() for line in lines]
        return {kind: fields[2] for kind, fields in rows if fields[0] == str(self.key)}

    def kill(self, pid, number):
        """Signal a process of this arena, which may just have ended."""
        with suppress(ProcessLookupError):
            os.kill(pid, number)


def die_in_mid_move(name, signal_number):
    """Take the lock, leave half a move on the board, and be killed or suspended."""
    with arena.opened(name) as held:
        tiles = held.memory.tiles
        tiles[tiles.tolist().index(0)] = 1
        tiles[held.memory.place[held.memory.cells()[0]]] = 0
        os.kill(os.getpid(), signal_number)


def assert_whole(status):
    """The board shows exactly the listed cells, and each team has one leader."""
    drawn = {(x, y): tile for y, row in enumerate(status["board"]) for x, tile in enumerate(row) if tile > 0}
    assert len(drawn) == len(status["cells"])
    assert drawn == {tuple(cell["at"]): cell["team"] for cell in status["cells"]}
    assert sorted(cell["team"] for cell in status["cells"] if cell["leader"]) == sorted(set(drawn.values()))
