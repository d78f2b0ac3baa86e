"""Whether the members' rows make sense. A cell that somebody else wrote may leave anything in its own."""

from collections import Counter

from playhall.games.swarm.grid import WALL
from playhall.swarm import MOST_TEAMS
from playhall.swarm.memory import NOWHERE, RUNNER, VIEWER, Memory

_LARGEST_PID = 2**31 - 1


def is_sound(memory: Memory) -> bool:
    """Whether every row is possible, and the board, the counts and the leaders agree with the rows."""
    if not all(_is_possible(memory, row) for row in memory.members()):
        return False
    cells, team, place = memory.cells(), memory.team, memory.place
    counts = Counter(team[row] for row in cells)
    return (
        len({place[row] for row in cells if memory.tiles[place[row]] == team[row]}) == len(cells)
        and counts == memory.counts()
        and all(memory.leader[each] in cells and team[memory.leader[each]] == each for each in counts)
    )


def senseless_rows(memory: Memory) -> list[int]:
    """The impossible rows, and those that claim another cell's tile. The team drawn there, or the elder, keeps it."""
    senseless = {row for row in memory.members() if not _is_possible(memory, row)}
    cells = [row for row in memory.cells() if row not in senseless]
    cells.sort(key=lambda row: (memory.tiles[memory.place[row]] != memory.team[row], memory.rank[row]))
    owners: dict[int, int] = {}
    return [*senseless, *(row for row in cells if owners.setdefault(memory.place[row], row) != row)]


def _is_possible(memory: Memory, row: int) -> bool:
    team, place = memory.team[row], memory.place[row]
    if not 0 < memory.pid[row] <= _LARGEST_PID:
        return False
    if team in (VIEWER, RUNNER):
        return place == NOWHERE
    return 1 <= team <= MOST_TEAMS and 0 <= place < len(memory.tiles) and memory.tiles[place] != WALL
