"""An Oware engine that speaks UCI as Aalina does."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from playhall.client.kit.engine_program import Answer, EngineProgram, WrongGame, figure
from playhall.games import Game

VARIANTS: dict[str, tuple[str, ...]] = {"oware": ("oware", "abapa"), "oware-simple": ("oware-simple",)}
VARIANT_OPTION = "UCI_Variant"


class UciProgram(EngineProgram):
    protocol = "UCI"
    variants = VARIANTS

    async def _introduce(self) -> None:
        self._send("uci")
        option: list[tuple[str, str]] = []
        async for word, rest in self._hear("uciok"):
            if word == "option" and rest.startswith(f"name {VARIANT_OPTION} "):
                option = list(pairwise(rest.split()))
        offered = [value for name, value in option if name == "var"]
        if variant := self._variant(dict(option).get("default", ""), offered):
            self._send(f"setoption name {VARIANT_OPTION} value {variant}")
        if not offered and self.games != ["oware"]:
            raise WrongGame(self.command, f"has no option {VARIANT_OPTION}, so it plays only the game oware.")

    async def _load(self) -> None:
        self._send("isready")
        await self._await_word("readyok")

    async def _begin_match(self) -> None:
        self._send("ucinewgame", "isready")
        async for _ in self._hear("readyok"):
            pass

    async def _think(self, game: Game[Any], start: str | None, moves: Sequence[str], seconds: float) -> Answer:
        position = "startpos" if start is None else f"fen {game.position(game.start(position=start))}"
        played = f" moves {''.join(moves)}" if moves else ""
        self._send(f"position {position}{played}", f"go movetime {max(1, round(seconds * 1000))}")
        told: dict[str, str] = {}
        async for word, rest in self._hear("bestmove"):
            if word == "info":
                words = rest.partition("string")[0].split()
                told |= {name: value for name, value in pairwise(words) if name in ("nodes", "time")}
        nodes, ms = figure(told.get("nodes")), figure(told.get("time"))
        return Answer(rest.partition(" ")[0], None if nodes is None else int(nodes), None if ms is None else ms / 1000)
