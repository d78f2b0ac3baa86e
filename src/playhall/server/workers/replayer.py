"""Replaying a long match off the event loop, before the hall takes it back into memory."""

import asyncio
from collections.abc import Mapping
from typing import Any

from playhall.games import Game
from playhall.hall.matches.checkpoints import Checkpoints, Replayed
from playhall.hall.matches.scoresheet import Scoresheet
from playhall.hall.matches.word_lists import rules_with
from playhall.hall.storage.read_requests import StoredMatch
from playhall.server.core.giving_way import give_way


class Replayer:
    def __init__(self, games: Mapping[str, Game[Any]]) -> None:
        self._games = games
        self._one_at_a_time = asyncio.Lock()

    async def final_state(self, stored: StoredMatch) -> Replayed | None:
        """None leaves the work to the hall: the match is still live, or is damaged, which the hall reports."""
        async with self._one_at_a_time:
            return await asyncio.to_thread(self._replay, stored)

    def _replay(self, stored: StoredMatch) -> Replayed | None:
        try:
            sheet, checkpoints = Scoresheet.of(stored.entries), Checkpoints()
            if not (sheet.ended or sheet.setup.days):
                return None
            game = rules_with(self._games[sheet.setup.game], sheet.setup.words)
            state = checkpoints.state_after(game, sheet, len(sheet.steps), give_way)
        except Exception:
            return None
        return Replayed(sheet, checkpoints, state)
