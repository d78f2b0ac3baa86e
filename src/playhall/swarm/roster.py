"""Who is in an arena, who leads, and how far the game is. Use it with the lock held.

Any process may be killed between any two lines here, so each change writes what `repair` goes by in one step.
"""

import time

from playhall.games.swarm.grid import EMPTY, WALL
from playhall.games.swarm.rules import can_begin, ending
from playhall.swarm import MOST_CELLS, MOST_TEAMS, ArenaError, pids
from playhall.swarm.memory import NOBODY, NOWHERE, OVER, PLAYING, WAITING, Memory
from playhall.swarm.messages import Messages
from playhall.swarm.soundness import is_sound, senseless_rows

SHORTEST_NAP = 0.05
LONGEST_SLEEP = 0.25
"""A cell that has no turn to take looks at the arena this often, by its tick."""
LONGEST_SILENCE = 3.0
SILENCE_A_CELL = 0.01
"""A cell that has not taken the lock for the first of these, plus the second for each cell, is taken off the board."""
STANDSTILL = 1.5
"""After this many seconds with no sweep, nobody could get the lock, and so nobody's silence counts."""
_LIVING_A_SWEEP = 4


class Roster:
    def __init__(self, memory: Memory, messages: Messages) -> None:
        self._memory = memory
        self._messages = messages

    def enrol(self, pid: int, team: int, place: int = NOWHERE) -> int:
        """Give a process the first free row."""
        memory, header = self._memory, self._memory.header
        if team > 0 and header.cells >= MOST_CELLS:
            raise ArenaError(f"The arena is full: it takes {MOST_CELLS} cells.")
        if (row := memory.row_of(0)) == NOBODY:
            raise ArenaError("The arena is full. Close one of its windows.")
        header.rows = max(header.rows, row + 1)
        header.joined += 1
        memory.born[row], memory.team[row], memory.place[row] = pids.start_time(pid), team, place
        memory.rank[row], memory.turns[row], memory.unread[row], memory.seen[row] = header.joined, 0, 0, 0
        memory.woke[row] = time.monotonic_ns()
        memory.pid[row] = pid
        if team > 0:
            memory.tiles[place] = team
            memory.count[team] += 1
            header.cells += 1
            self._find_leader(team)
        return row

    def move(self, row: int, place: int) -> None:
        memory = self._memory
        before, memory.place[row] = memory.place[row], place
        memory.tiles[before] = EMPTY
        memory.tiles[place] = memory.team[row]

    def count_turn(self, row: int) -> None:
        """A round is as many turns as there are cells."""
        header = self._memory.header
        self._memory.turns[row] += 1
        header.turns += 1
        if header.turns >= header.cells:
            header.turns = 0
            header.round += 1
            header.quiet += 1
            self.sweep()

    def dismiss(self, row: int) -> None:
        self.audit()
        if self._memory.pid[row]:
            self._remove_rows([row])
        self.judge()

    def sweep(self, *, everyone: bool = False) -> None:
        """Clear away the killed and the stalled, and see to whatever a full queue has held up."""
        memory, header = self._memory, self._memory.header
        self.audit()
        self._remove_dead(everyone)
        self._remove_stalled()
        if header.jammed_at >= header.swept_at:
            self._messages.drop_undeliverable()
        header.swept_at = time.monotonic()
        for team in memory.counts():
            self._find_leader(team)
        self.judge()

    def audit(self) -> None:
        """Make the rows safe to go by. Call it before reading those of other processes."""
        if not is_sound(self._memory):
            self._rebuild()

    def repair(self) -> None:
        """Put everything right after a holder of the lock has died."""
        self._rebuild()
        self.sweep(everyone=True)

    def _rebuild(self) -> None:
        """Work everything out again from the walls and from the rows that make sense."""
        memory = self._memory
        for row in senseless_rows(memory):
            memory.pid[row] = 0
        for place, tile in enumerate(memory.tiles):
            if tile > 0:
                memory.tiles[place] = EMPTY
        cells = memory.cells()
        for team in range(MOST_TEAMS + 1):
            memory.count[team], memory.leader[team], memory.appointed[team] = 0, NOBODY, False
            memory.target[team] = NOWHERE
        for row in cells:
            memory.tiles[memory.place[row]] = memory.team[row]
            memory.count[memory.team[row]] += 1
        memory.header.cells = len(cells)
        self._messages.drop_undeliverable()
        for team in memory.counts():
            self._find_leader(team)

    def judge(self) -> None:
        """Begin or end the game if it is time to. Neither is decided on the count of a cell that has been killed."""
        memory, header = self._memory, self._memory.header
        if header.phase == WAITING and not header.paused and can_begin(memory.counts()):
            self._remove_dead(everyone=True)
            if can_begin(memory.counts()):
                header.round = header.turns = header.quiet = 0
                header.starts_at = time.monotonic() + SHORTEST_NAP
                header.phase = PLAYING
        elif header.phase == PLAYING and ending(memory.counts(), header.quiet):
            self._remove_dead(everyone=True)
            if end := ending(memory.counts(), header.quiet):
                memory.final[:] = memory.tiles
                header.winner, header.reason = end.winner or 0, end.reason.encode()
                header.phase = OVER

    def pause(self, paused: bool) -> None:
        header = self._memory.header
        # However short the tick, every cell gets the time to notice before any moves.
        header.starts_at = time.monotonic() + SHORTEST_NAP
        header.paused = paused
        self.judge()

    def new_game(self) -> None:
        """Clear a finished game, and keep the walls. A cell that is still here sees that its row has gone."""
        header = self._memory.header
        header.game += 1
        self._remove_rows(self._memory.cells())
        header.round = header.quiet = 0
        header.phase = WAITING

    def set_wall(self, place: int, wall: bool) -> None:
        """Place or break a wall, unless a cell stands there."""
        if self._memory.tiles[place] <= 0:
            self._memory.tiles[place] = WALL if wall else EMPTY

    def _remove_dead(self, everyone: bool) -> None:
        """Look members up, the longest unseen first, until a few prove to be alive."""
        memory, dead, living = self._memory, [], 0
        for row in sorted(memory.members(), key=memory.seen.__getitem__):
            if not pids.alive(memory.pid[row], memory.born[row]):
                dead.append(row)
                continue
            memory.seen[row] = time.monotonic_ns()
            living += 1
            if living == _LIVING_A_SWEEP and not everyone:
                break
        self._remove_rows(dead)

    def _remove_stalled(self) -> None:
        memory, header, now = self._memory, self._memory.header, time.monotonic()
        if now - header.swept_at > STANDSTILL:
            header.steady_since = now
        allowed = LONGEST_SILENCE + SILENCE_A_CELL * header.cells
        if now - header.steady_since > allowed:
            self._remove_rows([row for row in memory.cells() if abs(now - memory.woke[row] / 1e9) > allowed])

    def _remove_rows(self, rows: list[int]) -> None:
        memory, header = self._memory, self._memory.header
        for row in rows:
            team = memory.team[row]
            if team > 0:
                self._messages.collect(memory.pid[row])
            memory.pid[row] = 0
            if team > 0:
                memory.tiles[memory.place[row]] = EMPTY
                memory.count[team] -= 1
                header.cells -= 1
                header.quiet = 0
                if memory.leader[team] == row:
                    memory.leader[team], memory.appointed[team], memory.target[team] = NOBODY, False, NOWHERE
        for team in {memory.team[row] for row in rows}:
            if team > 0 and memory.count[team]:
                self._find_leader(team)

    def _find_leader(self, team: int) -> None:
        """A team's oldest cell leads it, from when it reads so. If the queue is full, the next sweep tries again."""
        memory = self._memory
        if memory.leader[team] == NOBODY:
            memory.leader[team] = min(memory.members_of(team), key=memory.rank.__getitem__)
        if not memory.appointed[team]:
            heir = memory.leader[team]
            memory.appointed[team] = self._messages.send(heir, f"LEADER {memory.pid[heir]}")
