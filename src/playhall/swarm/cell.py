"""The life of one cell, in its own process."""

import os
import time
from collections.abc import Callable
from random import Random

from playhall.games.swarm.grid import EMPTY, Grid
from playhall.games.swarm.rules import killer
from playhall.games.swarm.tactics import Tactic
from playhall.swarm import Gone, Stuck
from playhall.swarm.arena import Arena, command_for, opened
from playhall.swarm.leader import Leader
from playhall.swarm.memory import OVER, PLAYING, RUNNER, WAITING
from playhall.swarm.messages import QUEUE_FULL
from playhall.swarm.places import home_of, places_for
from playhall.swarm.plan import Plan
from playhall.swarm.roster import LONGEST_SLEEP, SHORTEST_NAP
from playhall.swarm.signals import Signals
from playhall.swarm.snapshot import ending_in
from playhall.swarm.wording import result, why_waiting

Say = Callable[[str], None]

_SECONDS_BETWEEN_WARNINGS = 60


def join(name: str, team: int, plan: Plan, tick: float | None, signals: Signals) -> Arena | None:
    """Put this process on the board. If the game there is over, it starts the next. None if a signal came first."""
    while not signals.stop:
        with opened(name, plan, tick) as arena:
            memory = arena.memory
            memory.header.holder = arena.pid
            arena.roster.sweep(everyone=True)
            # A runner has yet to read the result.
            if memory.header.phase == OVER and not memory.members_of(RUNNER):
                arena.roster.new_game()
            if memory.header.phase != OVER:
                place = next(places_for(memory.grid, team, home_of(memory.homes, team), Random()))
                arena.row = arena.roster.enrol(os.getpid(), team, place)
                arena.roster.judge()
                return arena
        arena.leave()
        signals.sleep(SHORTEST_NAP)
    return None


class Cell:
    """A cell that has a row in the arena. `say` hears what happens to it; with `verbose`, every message too."""

    def __init__(self, arena: Arena, team: int, tactic: Tactic, say: Say | None = None, verbose: bool = False) -> None:
        arena.plays = True
        self._arena = arena
        self._game = arena.memory.header.game
        self._team = team
        self._tactic = tactic
        self._say = say
        self._verbose = verbose
        self._rng = Random()
        self._leader: Leader | None = None
        self._due: float | None = None
        self._news: list[str] = []
        self._received = 0
        self._state = ""
        self._warn_after = time.monotonic() - LONGEST_SLEEP
        self.led_by = 0
        self.target: int | None = None
        self.farewell = ""

    def live(self, signals: Signals) -> None:
        """Take turns until death, the end or a signal, and leave. Raises `Gone` if the arena is removed first."""
        arena = self._arena
        arena.patient = True
        try:
            while not self.farewell and not signals.stop:
                signals.sleep(self._wake() - time.monotonic())
        finally:
            arena.leave()
        if self._say:
            self._say(self.farewell or "Stopped by a signal. This cell has left the board.")

    def _wake(self) -> float:
        """Do what is due, and give the time to wake next."""
        arena, header, now = self._arena, self._arena.memory.header, time.monotonic()
        try:
            self.step(turn=self._due is not None and now >= self._due)
        except Stuck:
            return now + SHORTEST_NAP
        except Gone:
            if header.phase != OVER and arena.enrolled:
                raise
            self._note_ending()
        # Printing can block, so it waits until the lock is free.
        while self._say and self._news:
            self._say(self._news.pop(0))
        if self.farewell:
            return 0.0
        if header.phase != PLAYING or header.paused:
            self._due = None
            return now + min(max(header.tick, SHORTEST_NAP), LONGEST_SLEEP)
        if self._due is None:
            self._due = max(time.monotonic(), header.starts_at) + self._rng.random() * header.tick
        elif now >= self._due:
            # A late cell keeps its beat, but makes up no more than one turn.
            self._due = max(self._due + header.tick, time.monotonic())
        return self._due if self._due < now + 1.5 * LONGEST_SLEEP else now + LONGEST_SLEEP

    def step(self, *, turn: bool) -> None:
        """Read the messages and lead, and on a `turn` die or move.

        Thinking is most of a turn, so it is done before the lock is taken, and checked after.
        """
        arena, memory, header = self._arena, self._arena.memory, self._arena.memory.header
        for text in arena.messages.collect(arena.pid):
            self._read(text)
            self._received += 1
        wish = self._think() if turn and not self._leader and arena.enrolled else None
        with arena:
            if self._leader:
                arena.roster.audit()
            if header.phase == OVER or not arena.enrolled:
                self._note_ending()
                return
            arena.messages.acknowledge(arena.row, self._received)
            self._received = 0
            if self._say:
                self._report()
            if self._leader:
                self._lead(self._leader)
            if not turn or header.phase != PLAYING or header.paused:
                return
            place = memory.place[arena.row]
            if enemy := killer(memory.grid, place, self._team):
                self.farewell = "Died at {} {}, surrounded by team {}.".format(*memory.grid.xy(place), enemy)
                arena.roster.dismiss(arena.row)
                return
            if wish is None or (wish != place and memory.tiles[wish] != EMPTY):
                wish = self._think()
            arena.roster.move(arena.row, wish)
            arena.roster.count_turn(arena.row)

    def _think(self) -> int:
        memory = self._arena.memory
        copy = Grid(memory.grid.width, memory.grid.height, memoryview(memory.tiles.tobytes()).cast("b"))
        return self._tactic(copy, memory.place[self._arena.row], self.target, memory.header.quiet, self._rng)

    def _read(self, text: str) -> None:
        memory, grid = self._arena.memory, self._arena.memory.grid
        if self._verbose:
            self._news.append(f"Received {text if text.isprintable() else ascii(text)}")
        match text.split():
            case ["TARGET", x, y] if x.isdecimal() and y.isdecimal() and int(x) < grid.width and int(y) < grid.height:
                self.target = grid.place(int(x), int(y))
            case ["LEADER", pid] if pid == str(memory.pid[memory.leader[self._team]]) and int(pid) != self.led_by:
                self.led_by = int(pid)
                self._leader = Leader(self._arena, self._team) if self.led_by == self._arena.pid else None
                if self._say:
                    self._news.append(f"{'This cell' if self._leader else f'Process {pid}'} leads team {self._team}.")

    def _lead(self, leader: Leader) -> None:
        before, self.target = self.target, leader.command()
        if self._verbose and self.target is not None and self.target != before:
            self._news.append("Ordered TARGET {} {}".format(*self._arena.memory.grid.xy(self.target)))

    def _report(self) -> None:
        memory, header = self._arena.memory, self._arena.memory.header
        if header.paused:
            state = f"Paused. Go on with `{command_for('resume', self._arena.name)}`, or space in the visualizer."
        elif header.phase == WAITING:
            state = why_waiting(memory.counts())
        else:
            state = "The game is on."
        if state != self._state:
            self._state = state
            self._news.append(state)
        if header.jammed_at > self._warn_after:
            self._warn_after = header.jammed_at + _SECONDS_BETWEEN_WARNINGS
            self._news.append(QUEUE_FULL)

    def _note_ending(self) -> None:
        header = self._arena.memory.header
        if header.phase != OVER and header.game == self._game:
            self.farewell = "This cell was silent for too long, and was taken off the board."
            return
        ending = ending_in(self._arena.memory)
        verdict = (
            "" if ending.winner is None else " This cell's team " + ("won." if ending.winner == self._team else "lost.")
        )
        self.farewell = f"The game is over. {result(ending)}{verdict}"
