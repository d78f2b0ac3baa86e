"""`playhall engine hub`."""

from collections.abc import Callable
from importlib.metadata import version
from typing import Any

from playhall.cli.engine.limits import USUAL, Limits, limits_of, numbers
from playhall.cli.engine.session import Session
from playhall.client.kit import hub_text
from playhall.engines.line import Line
from playhall.games import Game
from playhall.games.draughts import DraughtsGame, DraughtsState

_WON = 10_000
_MOST_WITHOUT_A_WIN = 8_900
"""Programs read a score of over 90 men as a count of plies to the end."""


class HubSession(Session):
    variants = hub_text.VARIANTS
    _game: DraughtsGame

    def __init__(self, game: Game[Any], say: Callable[[str], None]) -> None:
        super().__init__(game, say)
        self._given: dict[str, float] | None = None
        """What the `level` lines since the last search have said, if there were any."""
        self._last_limits = USUAL

    def _commands(self) -> dict[str, Callable[[str], None]]:
        return {
            "hub": self._introduce,
            "set-param": self._set_parameter,
            "init": self._init,
            "new-game": self._new_game,
            "pos": self._set_position,
            "level": self._set_level,
            "go": self._go,
            "ponder-hit": self._ponder_hit,
            "stop": self.stop,
            "ping": lambda _: self._say("pong"),
        }

    def _unknown(self, word: str) -> None:
        """The protocol says to ignore it."""

    def _introduce(self, _: str) -> None:
        present, offered = self.variants[self._game.id][0], " ".join(names[0] for names in self.variants.values())
        self._say(f'id name="Playhall level {self._level}" version={version("playhall")}')
        self._say(f'param name=variant value={present} type=enum values="{offered}"')
        self._say("wait")

    def _set_parameter(self, rest: str) -> None:
        if (pairs := hub_text.read_pairs(rest)).get("name") == "variant":
            self._choose_variant(pairs.get("value", ""))

    def _init(self, _: str) -> None:
        self._loaded()
        self._say("ready")

    def _set_position(self, rest: str) -> None:
        game, pairs, self._state = self._game, hub_text.read_pairs(rest), None
        state = game.start() if "start" in pairs else hub_text.read_position(game, pairs.get("pos", ""))
        for text in pairs.get("moves", "").split():
            state = game.replay(state, state.turn, hub_text.read_move(state, text))
        self._state = state

    def _set_level(self, rest: str) -> None:
        pairs = hub_text.read_pairs(rest)
        given = numbers(pairs, "move-time", "time", "inc", "moves", "depth", "nodes")
        if given or "infinite" in pairs:
            self._given = given if "infinite" in pairs else (self._given or {}) | given

    def _go(self, rest: str) -> None:
        given, modes, self._given = self._given, hub_text.read_pairs(rest), None
        analysing = "analyze" in modes or "analyse" in modes
        limits = _limits(given) if given is not None else Limits() if analysing else self._last_limits
        if not analysing:
            self._last_limits = limits
        self._think(limits, held="ponder" in modes, playing=not analysing)

    def _complain(self, problem: str) -> None:
        self._say('error message="{}"'.format(problem.replace('"', "'")))

    def _remark(self, text: str) -> None:
        self._say(f"init {text}")

    def _report(self, state: DraughtsState, line: Line, seconds: float) -> None:
        plies = line.plies_to_end
        size = min(abs(line.score), _MOST_WITHOUT_A_WIN) if plies is None else _WON - plies
        score, millions = (size if line.score >= 0 else -size) / 100, line.nodes / max(seconds, 0.001) / 1e6
        figures = f"depth={line.depth} score={score:.2f} nodes={line.nodes} time={seconds:.3f} nps={millions:.2f}"
        self._say(f'info {figures} pv="{" ".join(self._written(state, line))}"')

    def _answer(self, state: DraughtsState, line: Line | None) -> None:
        moves = self._written(state, line) if line else []
        self._say("done" + "".join(f" {name}={move}" for name, move in zip(("move", "ponder"), moves, strict=False)))

    def _written(self, state: DraughtsState, line: Line) -> list[str]:
        written = []
        for move in line.moves:
            written.append(hub_text.write_move(state, move))
            state = self._game.replay(state, state.turn, move)
        return written


def _limits(given: dict[str, float]) -> Limits:
    increment = given.get("inc", 0)
    return limits_of(
        move_time=given.get("move-time"),
        clock=given["time"] + increment if "time" in given else None,  # Hub adds the increment before the move.
        increment=increment,
        moves_to_go=given.get("moves"),
        depth=given.get("depth"),
        nodes=given.get("nodes"),
    )
