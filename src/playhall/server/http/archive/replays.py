"""Replays, as one viewer may see them. They read the store and run the rules, so they are for a thread."""

from collections.abc import Mapping
from itertools import islice
from threading import Lock
from typing import Any, NamedTuple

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
from playhall.server.http.archive.frames import count_frames, frames_of
from playhall.store import reads

FRAMES_A_PAGE = 500
_KEPT_BYTES = 16 * 2**20


def unknown_match() -> Refused:
    return Refused.because("not_found", "unknown_match")


class _Stretch(NamedTuple):
    """Some of a match's `total` frames, and their size in bytes."""

    total: int
    frames: list[Raw]
    size: int


class Replays:
    def __init__(self, games: Mapping[str, Game[Any]]) -> None:
        self._games = games
        self._lock = Lock()
        self._kept: dict[tuple[str, int], _Stretch] = {}
        """By match and first frame, the latest of matches of more than a page, which would be replayed again."""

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
        first = start if sheet.checkpoints else 0
        total, frames, _ = self._kept.get((id, first)) or self._replay(id, sheet, first)
        record = archived_record(id, sheet, people)
        shown = frames[start - first : start - first + FRAMES_A_PAGE]
        if hidden.applies_to(record):
            decoded = map(json.decode, shown)
            shown = [Raw(json.encode(each | {"view": hidden.view(record, each["view"])})) for each in decoded]
        return {"record": hidden.record(record), "total": total, "start": start, "frames": shown}

    def _replay(self, id: str, sheet: Scoresheet, first: int) -> _Stretch:
        try:
            stretch = _stretch_of(self._games[sheet.setup.game], sheet, first)
        except Exception as error:
            if sheet.setup.game in self._games:
                log_fault("A replay", error)
            raise Refused.because("not_found", "no_replay") from None
        if stretch.frames and stretch.total > FRAMES_A_PAGE:
            with self._lock:
                self._kept[id, first] = stretch
                while len(self._kept) > 1 and sum(each.size for each in self._kept.values()) > _KEPT_BYTES:
                    del self._kept[next(iter(self._kept))]
        return stretch


def _stretch_of(game: Game[Any], sheet: Scoresheet, first: int) -> _Stretch:
    """One page of a match that has checkpoints, and the whole of any other."""
    assert sheet.ended
    wanted = islice(frames_of(game, sheet, sheet.ended, first), FRAMES_A_PAGE if sheet.checkpoints else None)
    frames = [Raw(json.encode(each)) for each in wanted]
    total = count_frames(game, sheet, sheet.ended) if sheet.checkpoints else len(frames)
    return _Stretch(total, frames, sum(map(len, frames)))
