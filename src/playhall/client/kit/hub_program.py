"""A draughts engine that speaks Hub 2, as Scan 3 does, or Hub 1, as Scan 2.0 does."""

from collections.abc import Sequence
from typing import Any, Protocol

from playhall.client.kit import hub_text
from playhall.client.kit.engine_program import Answer, EngineProgram, WrongGame, figure
from playhall.client.kit.turn import Fault
from playhall.games import Game
from playhall.games.draughts import DraughtsGame, DraughtsState
from playhall.games.quoting import quoted


class _Version(Protocol):
    new_game: str
    done: str

    def request(self, position: str, moves: list[str], seconds: float) -> list[str]: ...

    def fields(self, word: str, rest: str) -> dict[str, str]:
        """Those of a line that the engine prints, by their names in Hub 2."""


class _Hub2:
    new_game, done = "new-game", "done"

    def request(self, position: str, moves: list[str], seconds: float) -> list[str]:
        played = f' moves="{" ".join(moves)}"' if moves else ""
        return [f"pos pos={position}{played}", f"level move-time={max(seconds, 0.001):.3f}", "go think"]

    def fields(self, word: str, rest: str) -> dict[str, str]:
        return hub_text.read_pairs(rest)


class _Hub1:
    new_game, done = "new", "move"

    def request(self, position: str, moves: list[str], seconds: float) -> list[str]:
        played = [f"move {move}" for move in moves]
        return [f"pos {position[0].lower()}{position[1:]}", *played, f"time {max(1, round(seconds * 1000))}", "go"]

    def fields(self, word: str, rest: str) -> dict[str, str]:
        names = ("move",) if word == self.done else ("depth", "mean-depth", "score", "nodes", "time")
        return dict(zip(names, rest.split(), strict=False))


class HubProgram(EngineProgram):
    protocol = "Hub"
    variants = hub_text.VARIANTS
    _version: _Version

    async def _introduce(self) -> None:
        self._send("hub")
        words, parameter = set(), {}
        async for word, rest in self._hear("wait"):
            words |= {word} & {"id", "name"}
            if word == "param" and (pairs := hub_text.read_pairs(rest)).get("name") == "variant":
                parameter = pairs
        if variant := self._variant(parameter.get("value", ""), parameter.get("values", "").split()):
            self._send(f"set-param name=variant value={variant}")
        # Hub 1 begins "name Scan 2.0", where Hub 2 has "id name=Scan version=3.1".
        is_first_version = words == {"name"}
        if is_first_version and self.games != ["draughts"]:
            raise WrongGame(self.command, "speaks Hub 1, which is only for the game draughts.")
        self._version = _Hub1() if is_first_version else _Hub2()

    async def _load(self) -> None:
        self._send("init")
        await self._await_word("ready")

    async def _begin_match(self) -> None:
        self._send(self._version.new_game)

    async def _think(self, game: Game[Any], start: str | None, moves: Sequence[str], seconds: float) -> Answer:
        assert isinstance(game, DraughtsGame)
        version, told = self._version, dict[str, str]()
        state, position, played = _since_last_change(game, start, moves)
        self._send(*version.request(position, played, seconds))
        async for word, rest in self._hear(version.done):
            if word == "info":
                fields = version.fields(word, rest)
                told |= {name: fields[name] for name in ("nodes", "time") if name in fields}
        text, nodes = version.fields(word, rest).get("move", ""), figure(told.get("nodes"))
        try:
            move = hub_text.read_move(state, text)
        except ValueError:
            legal = ", ".join(hub_text.write_move(state, move.text) for move in state.moves)
            raise Fault("illegal_move", f"played {quoted(text)}, which is illegal. It could play {legal}.") from None
        return Answer(move, None if nodes is None else int(nodes), figure(told.get("time")))


def _since_last_change(
    game: DraughtsGame, start: str | None, moves: Sequence[str]
) -> tuple[DraughtsState, str, list[str]]:
    """The present state, the earliest position that could come again, and the kings' moves since that."""
    state = earliest = game.start(position=start)
    played: list[str] = []
    for move in moves:
        played.append(hub_text.write_move(state, game.parse(state, state.turn, move)))
        state = game.replay(state, state.turn, move)
        if not state.history:
            earliest, played = state, []
    return state, hub_text.write_position(game, earliest), played
