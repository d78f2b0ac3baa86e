"""A Hub or UCI engine for code that has no event loop, such as a benchmark."""

import asyncio
from collections.abc import Sequence
from typing import Any

from playhall.cli.bots.players import player_from
from playhall.client.kit.engine_program import Answer, EngineProgram
from playhall.client.kit.turn import Fault
from playhall.games import Game

_GRACE_SECONDS = 10


class OutsideEngine:
    """`player` is `hub:COMMAND` or `uci:COMMAND`. Its process is started when first needed, and again after a fault."""

    def __init__(self, player: str, game: Game[Any]) -> None:
        named = player_from(player)
        named.check_plays([game.id])
        program = named.program(game.id)
        if not isinstance(program, EngineProgram):
            raise ValueError(f"An engine is hub:COMMAND or uci:COMMAND, not {player}.")
        self._game, self._program, self._runner, self._matches = game, program, asyncio.Runner(), 0

    def new_game(self) -> None:
        """Starts the engine if need be, so that no move waits for that. Raises `Fault` or `WrongGame`."""
        self._matches += 1
        self._runner.run(self._program.start())

    def play(self, start: str | None, moves: Sequence[str], seconds: float) -> Answer:
        """The engine's move after `moves`, from the position `start` or else the usual one. Raises `Fault`."""
        return self._runner.run(self._play(start, moves, seconds))

    def close(self) -> None:
        self._runner.run(self._program.close())
        self._runner.close()

    async def _play(self, start: str | None, moves: Sequence[str], seconds: float) -> Answer:
        try:
            await self._program.start()
            try:
                async with asyncio.timeout(seconds + _GRACE_SECONDS):
                    return await self._program.answer(str(self._matches), self._game, start, moves, seconds)
            except TimeoutError:
                raise Fault("time", f"ran out of time, at {seconds:g} s a move") from None
        except Fault:
            await self._program.close()
            raise
