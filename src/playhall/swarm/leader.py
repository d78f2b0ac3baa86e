"""What a leader does besides moving: it picks a target, and writes to each teammate."""

from playhall.games.swarm.rules import choose_target
from playhall.swarm.arena import Arena
from playhall.swarm.memory import NOWHERE


class Leader:
    def __init__(self, arena: Arena, team: int) -> None:
        self._arena = arena
        self._team = team
        self._told: dict[int, int] = {}  # the last target sent to each teammate, by its rank
        self._next = 0

    def command(self) -> int | None:
        """Choose the target, and send it to those who have read their last order and lack this one."""
        arena, memory = self._arena, self._arena.memory
        places = [memory.place[row] for row in memory.cells()]
        target = choose_target(memory.grid, memory.place[arena.row], places)
        memory.target[self._team] = NOWHERE if target is None else target
        self._tell(memory.target[self._team])
        return target

    def _tell(self, target: int) -> None:
        arena, memory = self._arena, self._arena.memory
        mates = [row for row in memory.members_of(self._team) if row != arena.row]
        room = arena.messages.share() - sum(arena.messages.unread(row) for row in mates)
        order = "TARGET {} {}".format(*memory.grid.xy(target))
        # Those whom the queue had no room for come first the next time.
        for row in [row for row in mates if row >= self._next] + [row for row in mates if row < self._next]:
            rank = memory.rank[row]
            if memory.unread[row] or self._told.get(rank) == target:
                continue
            letters = [] if rank in self._told else [(f"LEADER {arena.pid}", NOWHERE)]
            for text, told in letters if target == NOWHERE else [*letters, (order, target)]:
                self._next = row
                if room <= 0 or not arena.messages.send(row, text):
                    return
                self._told[rank] = told
                room -= 1
