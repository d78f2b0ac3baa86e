"""The club's ratings, kept until a rated event or the list of members changes."""

import asyncio

from playhall.hall.club.ratings import Careers, rates_members
from playhall.hall.storage.members import Member
from playhall.hall.storage.tournaments import Board, Entrant, TournamentRow
from playhall.hall.storage.writes import Write
from playhall.server.http.archive.executor import ArchiveExecutor
from playhall.server.http.club.from_store import Rated, read_ratings

_OF_TOURNAMENTS = frozenset([TournamentRow, Entrant, Board])


class RatingCache:
    def __init__(self, executor: ArchiveExecutor) -> None:
        self._executor = executor
        self._working = asyncio.Lock()
        self._members: list[Member] = []
        self._kept: Rated | None = None
        self._outdated = True

    async def careers(self, members: list[Member]) -> Careers:
        async with self._working:
            if self._kept is None or self._outdated or members != self._members:
                self._kept, self._outdated, self._members = None, False, members
                self._kept = await self._executor.run("club", read_ratings, self._executor.engine, members)
            return self._kept.careers

    def stored(self, writes: list[Write], seconds: float) -> None:
        if not (self._outdated or _OF_TOURNAMENTS.isdisjoint(map(type, writes))):
            self._outdated = any(map(self._matters, writes))

    def _matters(self, write: Write) -> bool:
        if isinstance(write, TournamentRow):
            return rates_members(write.settings) or self._may_be_rated(write.id)
        return isinstance(write, Entrant | Board) and self._may_be_rated(write.tournament)

    def _may_be_rated(self, tournament: str) -> bool:
        """Any may be, while the store is still being read."""
        return self._kept is None or tournament in self._kept.tournaments
