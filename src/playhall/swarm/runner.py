"""A whole game, forked from one process."""

import ctypes
import gc
import os
import signal
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from random import Random
from typing import NamedTuple, NoReturn

from playhall.games.swarm.grid import EMPTY
from playhall.games.swarm.layout import lay_out
from playhall.games.swarm.tactics import Tactic
from playhall.swarm import MOST_CELLS, ArenaError, Stuck
from playhall.swarm.arena import Arena, opened
from playhall.swarm.cell import Cell
from playhall.swarm.memory import NOBODY, OVER, RUNNER
from playhall.swarm.pids import has_one_thread
from playhall.swarm.places import home_of, places_for
from playhall.swarm.plan import Plan
from playhall.swarm.signals import Signals
from playhall.swarm.snapshot import Snapshot, snapshot_of
from playhall.tactic_file import TacticFault

_SECONDS_A_FRAME = 0.1
_SECONDS_TO_LEAVE = 5
_libc_fork = ctypes.PyDLL(None, use_errno=True).fork


class NewCell(NamedTuple):
    team: int
    tactic: Tactic
    places: Iterator[int]


class Runner:
    """The parent of a game's cells. They do not need it: if it is killed, they play on."""

    def __init__(self, arena: Arena, signals: Signals) -> None:
        self.arena = arena
        self._signals = signals
        self._children: set[int] = set()

    def start(self, tactics: Sequence[Tactic], cells: int) -> None:
        """Fork `cells` cells for each tactic's team."""
        memory, rng = self.arena.memory, Random()
        with self.arena:
            if (room := memory.tiles.tolist().count(EMPTY)) < len(tactics) * cells:
                raise ArenaError(
                    f"The board would be full: {len(tactics) * cells} cells do not fit on {room} empty tiles."
                )
            homes = self._homes(len(tactics), cells, rng)
            places = [places_for(memory.grid, team, home, rng) for team, home in enumerate(homes, 1)]
            self.fork([NewCell(team, tactic, places[team - 1]) for team, tactic in enumerate(tactics, 1)] * cells)

    @contextmanager
    def joined_by(self, guests: int) -> Iterator[None]:
        """Wait for this many cells that others start, or for a signal, and hold them still until the block ends."""
        if not guests:
            yield
            return
        with self.arena:
            paused = bool(self.arena.memory.header.paused)
            self.arena.roster.pause(True)
        while not self._signals.stop and len(self.look().cells) < guests:
            self._signals.sleep(_SECONDS_A_FRAME)
        try:
            yield
        finally:
            with self.arena:
                self.arena.roster.pause(paused)

    def _homes(self, teams: int, cells: int, rng: Random) -> list[list[int]]:
        """The map's marks; for a team with none, its place in the usual layout, if the board has room for that."""
        memory = self.arena.memory
        marked = [home_of(memory.homes, team) for team in range(1, teams + 1)]
        if not any(marked):
            with suppress(ValueError):
                return lay_out(memory.grid.width, memory.grid.height, teams, cells, 0, rng).teams
        return marked

    def fork(self, new_cells: Sequence[NewCell]) -> None:
        """Start these cells. Hold the lock: it keeps them waiting until all are on the board."""
        # Each page that either side writes to after a fork is copied. So the collector, which writes to every object,
        # is kept off what exists, and the parent does nothing else between forks.
        gc.freeze()
        fork, pids = _bare_fork if has_one_thread() else os.fork, []
        try:
            for new_cell in new_cells:
                if not (pid := fork()):
                    self._run_cell(new_cell)
                pids.append(pid)
        except OSError as error:
            raise ArenaError(
                f"The system allows no more processes after {len(pids)} cells ({error.strerror}). "
                "Ask for fewer, or raise `ulimit -u`."
            ) from None
        finally:
            self._children.update(pids)
        for pid, new_cell in zip(pids, new_cells, strict=True):
            self.arena.roster.enrol(pid, new_cell.team, next(new_cell.places))
        self.arena.roster.judge()

    def _run_cell(self, new_cell: NewCell) -> NoReturn:
        arena, status = self.arena, 0
        try:
            # Whoever reads the parent's output must not have to wait for its orphans.
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
            arena.pid, arena.row, arena.patient, arena.plays = os.getpid(), NOBODY, True, True
            with arena:
                arena.row = arena.memory.row_of(arena.pid)
            Cell(arena, new_cell.team, new_cell.tactic).live(self._signals)
        except ArenaError:
            status = 1
        except TacticFault as fault:
            os.write(2, f"A cell of team {new_cell.team} has left, as {fault}\n".encode(errors="replace"))
            status = 1
        except BaseException:
            traceback.print_exc()
            status = 1
        finally:
            os._exit(status)

    def look(self) -> Snapshot:
        self._reap()
        with self.arena:
            return snapshot_of(self.arena.memory)

    def watch(self, show: Callable[[Snapshot], None]) -> Snapshot | None:
        """Show the game until it ends, and give its last state. None if a signal came first."""
        while not self._signals.stop:
            with suppress(Stuck):
                now = self.look()
                # Ctrl-C reaches the cells too, and the last team to leave has not won.
                if self._signals.stop:
                    break
                show(now)
                if now.ending:
                    return now
            self._signals.sleep(_SECONDS_A_FRAME)
        return None

    def _reap(self) -> None:
        self._children = {pid for pid in self._children if not os.waitpid(pid, os.WNOHANG)[0]}

    def stop(self) -> None:
        """End the children that are left, by force if they will not go."""
        for number in signal.SIGTERM, signal.SIGCONT:
            for pid in self._children:
                os.kill(pid, number)
        deadline = time.monotonic() + _SECONDS_TO_LEAVE
        while self._children and time.monotonic() < deadline:
            time.sleep(0.01)
            self._reap()
        for pid in self._children:
            os.kill(pid, signal.SIGKILL)
        while self._children:
            os.waitpid(self._children.pop(), 0)


@contextmanager
def running(name: str, plan: Plan | None, tick: float | None, signals: Signals) -> Iterator[Runner]:
    """A runner in a new arena, or in one that a visualizer keeps and where nobody plays."""
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    with opened(name, plan or Plan.open_board(), tick) as arena:
        if not arena.made:
            _take_over(arena, plan, tick)
        arena.row = arena.roster.enrol(os.getpid(), RUNNER)
    runner = Runner(arena, signals)
    try:
        yield runner
    finally:
        runner.stop()
        arena.leave()


def check_numbers(teams: int, cells: int) -> None:
    if teams < 2 or cells < 2:
        raise ArenaError("A game begins only when two teams have two cells each. Give --teams and --cells 2 or more.")
    if teams * cells > MOST_CELLS:
        raise ArenaError(f"An arena takes up to {MOST_CELLS} cells, not {teams * cells}.")


def _bare_fork() -> int:
    """Fork without Python's hooks, which copy a few hundred KB of pages in every child.

    They reset the locks that other threads may hold, so there must be none. They also reseed the `random` module, so a
    cell draws only from a `Random` of its own. `PyDLL` keeps the interpreter's lock through the call.
    """
    if (pid := int(_libc_fork())) < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return pid


def _take_over(arena: Arena, plan: Plan | None, tick: float | None) -> None:
    memory, header = arena.memory, arena.memory.header
    arena.roster.sweep(everyone=True)
    if memory.members_of(RUNNER) or (header.cells and header.phase != OVER):
        raise ArenaError(f"Arena {arena.name} is in use. Choose another with --arena NAME.")
    if plan and (plan.width, plan.height) != (header.width, header.height):
        raise ArenaError(
            f"Arena {arena.name} is open with a {header.width}x{header.height} board. "
            "Leave out --size and --map, or choose another with --arena NAME."
        )
    arena.roster.new_game()
    if plan and any(plan.tiles):
        arena.lay(plan)
    if tick is not None:
        header.tick = tick
