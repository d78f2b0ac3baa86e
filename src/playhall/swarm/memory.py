"""What lies where in the shared memory: a header, a table of members, a table of teams, and three boards.

`c/swarm_layout.h` and docs/programmer/swarm-processes.md say the same.
"""

import ctypes
from typing import Any

from playhall.games.swarm.grid import Grid
from playhall.swarm import MOST_CELLS, MOST_TEAMS

FAMILY = b"swarm"
MAGIC = FAMILY + b"/2"
"""The number changes with the layout, so that two versions never play in one arena."""

WAITING, PLAYING, OVER = range(3)
VIEWER, RUNNER = -1, -2
"""In place of a team, for the members that keep an arena alive without playing."""
NOBODY = NOWHERE = -1

_MOST_KEEPERS = 32
_WORD = 8
_MEMBER_COLUMNS, _TEAM_COLUMNS, _BOARDS = 9, 4, 3


class Header(ctypes.Structure):
    _fields_ = (
        ("magic", ctypes.c_char * 8),  # written last, when the arena is whole
        ("name", ctypes.c_char * 256),
        ("lock", ctypes.c_int64),  # the id of the semaphore that guards this
        ("width", ctypes.c_int64),
        ("height", ctypes.c_int64),
        ("tick", ctypes.c_double),
        ("busy", ctypes.c_int64),  # still set when the lock is taken, if its last holder died
        ("paused", ctypes.c_int64),
        ("jammed_at", ctypes.c_double),  # when a message last found the queue full
        ("phase", ctypes.c_int64),
        ("round", ctypes.c_int64),
        ("turns", ctypes.c_int64),  # in this round
        ("quiet", ctypes.c_int64),  # rounds since the last death
        ("cells", ctypes.c_int64),
        ("joined", ctypes.c_int64),
        ("rows", ctypes.c_int64),  # how much of the members' table has ever been used
        ("swept_at", ctypes.c_double),
        ("starts_at", ctypes.c_double),
        ("winner", ctypes.c_int64),  # this and the reason outlast their game, for cells that are slow to look
        ("reason", ctypes.c_char * 16),
        ("holder", ctypes.c_int64),  # the pid that last took the lock, if that was a cell
        ("steady_since", ctypes.c_double),  # when the arena last went on after standing still
        ("game", ctypes.c_int64),  # how many games have been cleared away
    )


def size_of(width: int, height: int) -> int:
    words = _MEMBER_COLUMNS * _rows(width, height) + _TEAM_COLUMNS * (MOST_TEAMS + 1)
    return ctypes.sizeof(Header) + _WORD * words + _BOARDS * width * height


def header_in(segment: Any) -> Header:
    """A copy of the start of any segment, however short."""
    size = ctypes.sizeof(Header)
    return Header.from_buffer_copy(segment.read(min(segment.size, size)).ljust(size))


def _rows(width: int, height: int) -> int:
    return min(width * height, MOST_CELLS) + _MOST_KEEPERS


class Memory:
    """Views of an attached segment whose header has its size.

    The walls and the members' rows are the truth. A row counts from the moment that its pid is written, and all else
    can be worked out again from them.
    """

    def __init__(self, segment: Any) -> None:
        self.header = header = Header.from_buffer(segment)
        self._rest = memoryview(segment)[ctypes.sizeof(Header) :]
        rows, area = _rows(header.width, header.height), header.width * header.height

        self.pid = self._words(rows)
        self.born = self._words(rows)
        self.team = self._words(rows)
        self.place = self._words(rows)
        self.rank = self._words(rows)  # the order of joining
        self.turns = self._words(rows)
        self.unread = self._words(rows)
        self.seen = self._words(rows)  # when it was last known to live
        self.woke = self._words(rows)  # when it last took the lock

        self.count = self._words(MOST_TEAMS + 1)
        self.leader = self._words(MOST_TEAMS + 1)  # a row
        self.appointed = self._words(MOST_TEAMS + 1)  # whether the leader has been sent word
        self.target = self._words(MOST_TEAMS + 1)  # for viewers: no cell reads it

        self.tiles = self._bytes(area).cast("b")
        self.homes = self._bytes(area).cast("b")  # where a map starts each team
        self.final = self._bytes(area).cast("b")  # the tiles when the game ended
        self.grid = Grid(header.width, header.height, self.tiles)

    def _bytes(self, count: int) -> memoryview:
        taken, self._rest = self._rest[:count], self._rest[count:]
        return taken

    def _words(self, count: int) -> memoryview:
        return self._bytes(count * _WORD).cast("q")

    def row_of(self, pid: int) -> int:
        """The first row with this pid, or `NOBODY`."""
        return next((row for row, each in enumerate(self.pid) if each == pid), NOBODY)

    def members(self) -> list[int]:
        """The rows in use."""
        return [row for row, pid in enumerate(self.pid[: self.header.rows]) if pid]

    def cells(self) -> list[int]:
        return [row for row in self.members() if self.team[row] > 0]

    def members_of(self, team: int) -> list[int]:
        pid = self.pid
        return [row for row, each in enumerate(self.team[: self.header.rows]) if each == team and pid[row]]

    def counts(self) -> dict[int, int]:
        return {team: count for team, count in enumerate(self.count) if count}
