"""The archive's routes, as methods."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar
from urllib.parse import quote

from msgspec import json
from msgspec.structs import replace

from playhall.protocol.archive import Explored, Page, PlayedFrom, Replay

T = TypeVar("T")


class ArchiveCommands(ABC):
    @abstractmethod
    async def _fetch(self, path: str, kind: type[T], query: Mapping[str, object], body: bytes | None = None) -> T: ...

    async def search(self, **filters: Any) -> Page:
        """A page of finished matches, the latest first, which is empty only if nothing more fits.

        The filters are `player`, `user`, `game`, `result`, `since`, `until`, `imported` and `limit`. For the following
        page, give this one's `next` as `after`.
        """
        query = {name: value for name, value in filters.items() if value is not None}
        while True:
            page = await self._fetch("/api/matches", Page, query)
            if page.matches or page.next is None:
                return page
            query["after"] = page.next

    async def replay(self, match: str) -> Replay:
        """A finished match, with all of its frames."""
        path = f"/api/matches/{quote(match, safe='')}/replay"
        first = await self._fetch(path, Replay, {})
        frames = list(first.frames)
        while len(frames) < first.total:
            frames += (await self._fetch(path, Replay, {"start": str(len(frames))})).frames
        return replace(first, frames=frames)

    async def explore(self, game: str, moves: Sequence[str] = (), **settings: Any) -> Explored:
        """Where these moves of a board game lead. `settings` are `position`, `options`, `seats` and `seed`."""
        body = json.encode({"moves": list(moves), **settings})
        return await self._fetch(f"/api/games/{quote(game, safe='')}/explore", Explored, {}, body)

    async def played(self, game: str, moves: Sequence[str] = (), **settings: Any) -> PlayedFrom:
        """What the archive's matches played where these moves lead. `settings` are as for `explore`."""
        body = json.encode({"moves": list(moves), **settings})
        return await self._fetch(f"/api/games/{quote(game, safe='')}/played", PlayedFrom, {}, body)
