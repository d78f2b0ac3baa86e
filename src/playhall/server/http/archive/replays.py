"""Replays, as one viewer may see them. They read the store and run the rules, so they are for a thread."""

from collections.abc import Mapping
from threading import Lock
from typing import Any

from msgspec import Raw, json
from sqlalchemy import Engine

from playhall.games import Game
from playhall.hall.core.faults import log_fault
from playhall.hall.matches.access import Access, access
from playhall.hall.matches.free_text import SHOW_ALL, FreeTextFilter
from playhall.hall.matches.scoresheet import Scoresheet
from playhall.hall.matches.snapshots import archived_record
from playhall.hall.people.membership import NO_CLASSES, Membership
from playhall.hall.people.person import Person
from playhall.hall.storage.read_requests import ArchivedMatch
from playhall.protocol import Refused
from playhall.server.http.archive.frames import frames_of
from playhall.store import reads

FRAMES_A_PAGE = 500
_KEPT_BYTES = 16 * 2**20


def unknown_match() -> Refused:
    return Refused.because("not_found", "unknown_match")


class Replays:
    def __init__(self, games: Mapping[str, Game[Any]]) -> None:
        self._games = games
        self._lock = Lock()
        self._kept: dict[str, tuple[int, list[Raw]]] = {}
        """The size and frames of the latest matches of more than a page, which would be replayed again for each."""

    def page(
        self,
        engine: Engine,
        id: str,
        start: int,
        viewer: int | None,
        hidden: FreeTextFilter = SHOW_ALL,
        membership: Membership = NO_CLASSES,
    ) -> dict[str, Any]:
        """The fields of a `Replay`, with its frames already encoded. A `viewer` of None sees every match."""
        stored = reads.read(engine, ArchivedMatch(id))
        if stored is None:
            raise unknown_match()
        sheet, people = Scoresheet.of(stored.entries), {id: Person(user) for id, user in stored.users.items()}
        players = [each for each in people.values() if each.id in sheet.players]
        if viewer is not None and access(sheet, players, viewer, membership) is not Access.YES:
            raise unknown_match()
        frames = kept[1] if (kept := self._kept.get(id)) else self._replay(id, sheet)
        record = archived_record(id, sheet, people)
        shown = frames[start : start + FRAMES_A_PAGE]
        if hidden.applies_to(record):
            decoded = map(json.decode, shown)
            shown = [Raw(json.encode(each | {"view": hidden.view(record, each["view"])})) for each in decoded]
        return {"record": hidden.record(record), "total": len(frames), "start": start, "frames": shown}

    def _replay(self, id: str, sheet: Scoresheet) -> list[Raw]:
        assert sheet.ended
        try:
            frames = [Raw(json.encode(each)) for each in frames_of(self._games[sheet.setup.game], sheet, sheet.ended)]
        except Exception as error:
            if sheet.setup.game in self._games:
                log_fault("A replay", error)
            raise Refused.because("not_found", "no_replay") from None
        if len(frames) > FRAMES_A_PAGE:
            with self._lock:
                self._kept[id] = sum(map(len, frames)), frames
                while len(self._kept) > 1 and sum(size for size, _ in self._kept.values()) > _KEPT_BYTES:
                    del self._kept[next(iter(self._kept))]
        return frames
