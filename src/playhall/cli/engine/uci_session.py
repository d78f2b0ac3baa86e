"""`playhall engine uci`."""

import re
from collections.abc import Callable
from importlib.metadata import version
from itertools import pairwise

from playhall.cli.engine.limits import USUAL, Limits, limits_of, numbers
from playhall.cli.engine.session import Session
from playhall.client.kit.uci_program import VARIANT_OPTION, VARIANTS
from playhall.engines.line import Line
from playhall.games.oware.game import OwareState
from playhall.games.quoting import quoted

_POSITION = re.compile(r"(?:startpos|fen (\S+))(?: moves(.*))?")
_OPTION = re.compile(r"name (.+?)(?: value (.*))?")


class UciSession(Session):
    variants = VARIANTS

    def _commands(self) -> dict[str, Callable[[str], None]]:
        return {
            "uci": self._introduce,
            "debug": lambda _: None,
            "setoption": self._set_option,
            "isready": self._get_ready,
            "ucinewgame": self._new_game,
            "position": self._set_position,
            "go": self._go,
            "ponderhit": self._ponder_hit,
            "stop": self.stop,
        }

    def _unknown(self, word: str) -> None:
        self._complain(f"There is no command {quoted(word)}.")

    def _introduce(self, _: str) -> None:
        offered = " ".join(f"var {game}" for game in self.variants)
        self._say(f"id name Playhall {version('playhall')} level {self._level}")
        self._say("id author Playhall")
        self._say("option name Ponder type check default true")
        self._say(f"option name {VARIANT_OPTION} type combo default {self._game.id} {offered}")
        self._say("uciok")

    def _set_option(self, rest: str) -> None:
        name, value = option.groups("") if (option := _OPTION.fullmatch(rest)) else (rest, "")
        if name.lower() == VARIANT_OPTION.lower():
            self._choose_variant(value)
        elif name.lower() != "ponder":
            raise ValueError(f"There is no option {quoted(name)}.")

    def _get_ready(self, _: str) -> None:
        self._loaded()
        self._say("readyok")

    def _set_position(self, rest: str) -> None:
        self._state = None
        if not (given := _POSITION.fullmatch(rest)):
            raise ValueError('A position is "startpos" or "fen POSITION", and then any "moves".')
        state = self._game.start(position=given[1])
        for move in (given[2] or "").replace(" ", ""):
            state = self._game.play(state, state.turn, move)
        self._state = state

    def _go(self, rest: str) -> None:
        words = rest.split()
        try:
            limits = Limits() if "infinite" in words else self._limits(dict(pairwise([*words, ""])))
        except ValueError as error:
            self._complain(str(error))
            limits = USUAL
        self._think(limits, held="infinite" in words or "ponder" in words, playing="infinite" not in words)

    def _limits(self, fields: dict[str, str]) -> Limits:
        """South, who moves first, has White's clock."""
        clock, increment = ("btime", "binc") if self._state and self._state.turn else ("wtime", "winc")
        seconds = {name: ms / 1000 for name, ms in numbers(fields, "movetime", clock, increment).items()}
        counts = numbers(fields, "movestogo", "depth", "nodes")
        limits = limits_of(
            move_time=seconds.get("movetime"),
            clock=seconds.get(clock),
            increment=seconds.get(increment, 0),
            moves_to_go=counts.get("movestogo"),
            depth=counts.get("depth"),
            nodes=counts.get("nodes"),
        )
        return USUAL if limits == Limits() else limits

    def _complain(self, problem: str) -> None:
        self._remark(f"Error: {problem}")

    def _remark(self, text: str) -> None:
        self._say(f"info string {text}")

    def _report(self, state: OwareState, line: Line, seconds: float) -> None:
        plies = line.plies_to_end
        score = f"cp {line.score}" if plies is None else f"mate {(plies + 1) // 2 * (1 if line.score > 0 else -1)}"
        speed = f"nodes {line.nodes} time {round(seconds * 1000)} nps {round(line.nodes / max(seconds, 0.001))}"
        self._say(f"info depth {line.depth} score {score} {speed} pv {''.join(line.moves)}")

    def _answer(self, state: OwareState, line: Line | None) -> None:
        self._say("bestmove " + (" ponder ".join(line.moves[:2]) if line else "0000"))
