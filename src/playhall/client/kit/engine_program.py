"""An outside engine's process: what Hub and UCI have in common."""

import asyncio
import re
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, ClassVar

from playhall.client.kit.program import LOADING_SECONDS, Command, Program
from playhall.client.kit.turn import Fault, Turn
from playhall.games import Game

GREETING_SECONDS = 20
LONGEST_LOADING_SECONDS = 600
"""For an engine that keeps printing while it loads. A silent one has `LOADING_SECONDS`."""
MOST_LINES = 100_000
"""Before any one answer."""
_QUITTING_SECONDS = 0.3
_FIGURE = re.compile(r"[0-9]{1,18}(\.[0-9]{1,18})?")


@dataclass(frozen=True, slots=True)
class Answer:
    move: str
    """In Playhall's text if it is legal, and otherwise as the engine wrote it."""
    nodes: int | None = None
    seconds: float | None = None
    """Like `nodes`, the last that the engine reported, if it did."""


class WrongGame(Exception):
    """The text goes on from the engine's name."""

    def __init__(self, command: Command, text: str) -> None:
        super().__init__(text)
        self.command = command


class EngineProgram(Program, ABC):
    protocol: ClassVar[str]
    variants: ClassVar[dict[str, tuple[str, ...]]]
    """The games of the protocol, the usual one first, and the names that engines have for each."""

    def __init__(self, command: Command, echo: Callable[[str], object] | None = None, game: str | None = None) -> None:
        """With no `game` it plays whichever it is set to. Starting it raises `WrongGame` if it lacks the one named."""
        super().__init__(command, echo)
        self.games = [game] if game else None
        self._match: str | None = None

    async def ask(self, turn: Turn) -> str:
        moves = [played.move or "" for played in turn.moves]
        return (await self.answer(turn.match, turn.rules, turn.start, moves, turn.budget)).move

    async def answer(
        self, match: str, game: Game[Any], start: str | None, moves: Sequence[str], seconds: float
    ) -> Answer:
        """The engine is told of a new game whenever `match` changes. Raises `Fault`."""
        await self.start()
        if match != self._match:
            self._match = match
            await self._begin_match()
        return await self._think(game, start, moves, seconds)

    async def close(self) -> None:
        try:
            if self._process:
                self._send("quit")
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._process.wait(), _QUITTING_SECONDS)
        finally:
            if self._process:
                self._kill(self._process)
            await super().close()

    @abstractmethod
    async def _introduce(self) -> None:
        """The first exchange, in which the engine says what it is, and is told its game."""

    @abstractmethod
    async def _load(self) -> None: ...

    @abstractmethod
    async def _begin_match(self) -> None: ...

    @abstractmethod
    async def _think(self, game: Game[Any], start: str | None, moves: Sequence[str], seconds: float) -> Answer: ...

    async def _hear_greeting(self) -> None:
        self._match = None
        try:
            async with asyncio.timeout(GREETING_SECONDS):
                await self._introduce()
        except TimeoutError:
            raise Fault("time", f"did not answer as a {self.protocol} engine in {GREETING_SECONDS} s") from None
        try:
            async with asyncio.timeout(LONGEST_LOADING_SECONDS):
                await self._load()
        except TimeoutError:
            raise Fault("time", "hung while loading") from None

    def _variant(self, present: str, offered: Sequence[str]) -> str | None:
        """Settles the game, and gives the variant to ask for, if it is not the engine's present one."""
        if not self.games:
            fitting = [game for game, names in self.variants.items() if present.lower() in names]
            self.games = (fitting or list(self.variants))[:1]
        names = self.variants[self.games[0]]
        if not offered or present.lower() in names:
            return None
        if chosen := next((each for each in offered if each.lower() in names), None):
            return chosen
        raise WrongGame(self.command, f"does not play {self.games[0]}. Its variants are {', '.join(offered)[:200]}.")

    def _send(self, *lines: str) -> None:
        assert self._process
        assert self._process.stdin
        if not self._process.stdin.is_closing():
            self._process.stdin.write("".join(f"{line}\n" for line in lines).encode())

    async def _await_word(self, awaited: str) -> None:
        async for _ in self._hear(awaited, LOADING_SECONDS):
            pass

    async def _hear(self, last: str, silence: float | None = None) -> AsyncIterator[tuple[str, str]]:
        """Each line's first word and the rest, up to and with the line that begins with `last`."""
        for _ in range(MOST_LINES):
            async with asyncio.timeout(silence):
                line = await self._line()
            if not line:
                status = await self._status()
                ending = f"crashed (exit status {status})" if status else "ended"
                raise Fault("crash", f'{ending} before it said "{last}"')
            word, _, rest = " ".join(line.decode("utf-8-sig", "replace").split()).partition(" ")
            if f"{word} {rest}".lower().startswith(("error", "info string error")):
                self._note(line)
            yield word, rest
            if word == last:
                return
        raise Fault("crash", f'printed {MOST_LINES:,} lines without saying "{last}"')


def figure(text: str | None) -> float | None:
    """A number that an engine reports, or None if it is not one."""
    return float(text) if text and _FIGURE.fullmatch(text) else None
