"""A whole game, forked from one process."""

from __future__ import annotations

import gc
import os
import signal
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from random import Random

from playhall.games.swarm.grid import EMPTY
from playhall.games.swarm.layout import lay_out
from playhall.games.swarm.tactics import Tactic
from playhall.swarm import MOST_CELLS, ArenaError, Gone, Stuck
from playhall.swarm.arena import Arena, opened
from playhall.swarm.cell import Cell
from playhall.swarm.memory import OVER, RUNNER
from playhall.swarm.places import home_of, places_for
from playhall.swarm.plan import Plan
from playhall.swarm.signals import Signals
from playhall.swarm.snapshot import Snapshot, snapshot_of

_SECONDS_A_FRAME = 0.1
_SECONDS_TO_LEAVE = 5


class Runner:
    """The parent of a game's cells. They do not need it: if it is killed, they play on."""

    def __init__(self, arena: Arena, signals: Signals) -> None:
        self.arena = arena
        self._signals = signals
        self._children: set[int] = set()

    def start(self, tactics: Sequence[Tactic], cells: int) -> None:
        """Fork `cells` cells for each tactic's team, and begin."""
        memory, rng = self.arena.memory, Random()
        with self.arena:
            if (room := memory.tiles.tolist().count(EMPTY)) < len(tactics) * cells:
                raise ArenaError(
                    f"The board is too full: {len(tactics) * cells} cells do not fit on {room} empty tiles."
                )
            homes = self._homes(len(tactics), cells, rng)
        places = [places_for(memory.grid, team, home, rng) for team, home in enumerate(homes, 1)]
        # The collector writes to every object that it visits, which would make each child copy its page.
        gc.freeze()
        for _ in range(cells):
            for team, tactic in enumerate(tactics, 1):
                if self._signals.stop:
                    return
                self.fork(team, tactic, places[team - 1])
        with self.arena:
            self.arena.roster.begin()

    def _homes(self, teams: int, cells: int, rng: Random) -> list[list[int]]:
        """The map's marks; for a team with none, its place in the usual layout, if the board has room for that."""
        memory = self.arena.memory
        marked = [home_of(memory.homes, team) for team in range(1, teams + 1)]
        if not any(marked):
            with suppress(ValueError):
                return lay_out(memory.grid.width, memory.grid.height, teams, cells, 0, rng).teams
        return marked

    def fork(self, team: int, tactic: Tactic, places: Iterator[int]) -> None:
        """Start one cell, on the next of these places."""
        arena = self.arena
        with arena:
            place, row = next(places), arena.roster.free_row(team)
            try:
                pid = os.fork()
            except OSError as error:
                raise ArenaError(
                    f"The system allows no more processes after {len(self._children)} cells ({error.strerror}). "
                    "Ask for fewer, or raise `ulimit -u`."
                ) from None
            if not pid:
                self._be_cell(row, team, tactic)
            self._children.add(pid)
            arena.roster.enrol(pid, team, place)

    def _be_cell(self, row: int, team: int, tactic: Tactic) -> None:
        """The lock stays the parent's, so the child's first look at the arena waits until it has been enrolled."""
        status = 0
        try:
            # Whoever reads the parent's output must not have to wait for its orphans.
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
            self.arena.pid, self.arena.row = os.getpid(), row
            Cell(self.arena, team, tactic).live(self._signals)
        except Gone:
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
            self._signals.nap(_SECONDS_A_FRAME)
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
        arena.memory.header.loading = True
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
