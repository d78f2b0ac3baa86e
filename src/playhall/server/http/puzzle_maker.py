"""Making a puzzle from where a line ends. It is the engine's help, so fair play applies."""

import asyncio
from collections import deque
from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from playhall.engines.strongest import STRONGEST
from playhall.games import Game
from playhall.hall.matches.positions import Position
from playhall.hall.people.person import Person
from playhall.hall.puzzles.lines import PuzzleLines
from playhall.protocol import Refused
from playhall.protocol.archive import Line
from playhall.puzzles import Puzzle
from playhall.server.core.runtime import HallRuntime
from playhall.server.http.archive.executor import ArchiveExecutor
from playhall.server.http.archive.frames import states_along
from playhall.server.http.at_once import AtOnce
from playhall.server.http.best_lines import question_for
from playhall.server.http.engine_help import ask_engine
from playhall.server.workers.puzzle_jobs import INTERRUPTED, MakePuzzle

LONGEST_MS = 20_000
_REASONS = {"unclear": "not_a_puzzle", "forced": "puzzle_forced", "losing": "puzzle_losing", "over": "puzzle_over"}


class PuzzleMaker:
    """One puzzle is made at a time, and a person has one request under way."""

    def __init__(self, runtime: HallRuntime, executor: ArchiveExecutor) -> None:
        self._runtime = runtime
        self._executor = executor
        self._making = asyncio.Lock()
        self._asking = AtOnce(1, lambda: Refused.because("rate_limited", "engine_busy"))

    async def make(self, caller: Person, game: Game[Any], line: Line) -> Puzzle:
        """For a game in `puzzles.GAMES`. It stores nothing. Raises `Refused`, which says why there is no puzzle."""
        with self._asking.counting(caller.id):
            on_the_way, before, move, position = await self._executor.run(caller.id, _end_of, game, line)
            await self._require_allowed(caller, game, on_the_way)
            puzzle = replace(await self._found(game, position), before=before, last_move=move)
            await self._require_allowed(caller, game, on_the_way.union(PuzzleLines(game, puzzle).positions()))
            return puzzle

    async def _found(self, game: Game[Any], position: str) -> Puzzle:
        async with self._making:
            level = self._runtime.engines.best_level(game.id)
            found: Puzzle | str = await ask_engine(
                self._runtime, MakePuzzle(game.id, level, position), level, LONGEST_MS
            )
        if found == INTERRUPTED:
            raise Refused.because("unavailable", "puzzle_interrupted")
        if isinstance(found, str):
            raise Refused.because("bad_request", _REASONS[found])
        return found

    async def _require_allowed(self, caller: Person, game: Game[Any], positions: Collection[Position]) -> None:
        await self._runtime.dispatcher.peek(
            lambda hall, now: hall.queries.fair_play.require_help_allowed(caller, game.id, positions, now)
        )


def _end_of(game: Game[Any], line: Line) -> tuple[frozenset[Position], str | None, str | None, str]:
    """What fair play must allow, the position before the last move, that move, and the position after it."""
    *earlier, (move, state) = deque(states_along(game, line), maxlen=2)
    if game.outcome(state):
        raise Refused.because("bad_request", _REASONS["over"])
    before = game.position(earlier[0][1]) if earlier else None
    return question_for(game, line, False, STRONGEST).positions, before, move, game.position(state) or ""
