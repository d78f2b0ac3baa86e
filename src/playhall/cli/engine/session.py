"""An engine's side of a conversation: what Hub and UCI have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import replace
from functools import partial
from threading import Thread
from typing import Any, ClassVar

from playhall.cli.engine.limits import Limits
from playhall.cli.engine.thought import Thought
from playhall.engines import compiled
from playhall.engines.analysis import Analyst, prepared_analyst
from playhall.engines.line import Line
from playhall.engines.strongest import STRONGEST
from playhall.games import Game, load
from playhall.games.quoting import quoted

_PROGRESS_SECONDS = 5
_FINISHING_SECONDS = 1


class Session(ABC):
    variants: ClassVar[dict[str, tuple[str, ...]]]

    def __init__(self, game: Game[Any], say: Callable[[str], None]) -> None:
        """`say` is called from two threads."""
        self._game, self._say = game, say
        self._state: Any = game.start()
        """None after a position that was refused, so that no move is given for the one before."""
        self._level = STRONGEST if compiled.is_installed() else STRONGEST - 1
        self._analyst: Analyst | None = None
        self._thought: Thought | None = None

    def hear(self, line: str) -> bool:
        """False once it is told to quit."""
        word, _, rest = " ".join(line.split()).partition(" ")
        try:
            if command := self._commands().get(word):
                command(rest)
            elif word and word != "quit":
                self._unknown(word)
        except ValueError as error:
            self._complain(str(error))
        return word != "quit"

    def lose_position(self, problem: str) -> None:
        self._state = None
        self._complain(problem)

    def stop(self, _: str = "") -> None:
        if self._thought:
            self._thought.stop()

    def finish(self) -> None:
        """At the end of the input, a short search that was piped in may still run its course."""
        if self._thought:
            self._thought.stop(_FINISHING_SECONDS)

    @abstractmethod
    def _commands(self) -> dict[str, Callable[[str], None]]:
        """Each is given the rest of its line, and may raise `ValueError`."""

    @abstractmethod
    def _unknown(self, word: str) -> None: ...

    @abstractmethod
    def _complain(self, problem: str) -> None: ...

    @abstractmethod
    def _remark(self, text: str) -> None:
        """On how loading goes."""

    @abstractmethod
    def _report(self, state: Any, line: Line, seconds: float) -> None: ...

    @abstractmethod
    def _answer(self, state: Any, line: Line | None) -> None: ...

    def _choose_variant(self, name: str) -> None:
        game = next((game for game, names in self.variants.items() if name.lower() in names), None)
        if game is None:
            raise ValueError(f"There is no variant {quoted(name)}.")
        if game != self._game.id:
            self.stop()
            self._game, self._analyst = load(game), None
            self._state = self._game.start()

    def _new_game(self, _: str) -> None:
        self.stop()
        if self._analyst:
            self._analyst.forget()

    def _ponder_hit(self, _: str) -> None:
        if self._thought:
            self._thought.release()

    def _think(self, limits: Limits, *, held: bool, playing: bool) -> None:
        """Every search is answered, if only with no move, so that the other program never waits for ever."""
        self.stop()
        state = self._state
        if state is None or not state.moves:
            self._complain("There is no position to search." if state is None else "The game is over.")
            self._answer(state, None)
            return
        if playing and len(state.moves) == 1 and limits.seconds is not None:
            limits = replace(limits, depth=1)
        report, answer = partial(self._report, state), partial(self._answer, state)
        self._thought = Thought(self._loaded(), state, limits, report, answer, held=held)

    def _loaded(self) -> Analyst:
        if self._analyst is None:
            self._analyst = self._load()
        return self._analyst

    def _load(self) -> Analyst:
        """Not on a pool's thread, which would make Ctrl-C wait for the compiler."""
        loading: Future[Analyst] = Future()

        def load_analyst() -> None:
            try:
                loading.set_result(prepared_analyst(self._game, self._remark))
            except Exception as error:
                loading.set_exception(error)

        Thread(target=load_analyst, daemon=True).start()
        while not wait([loading], _PROGRESS_SECONDS).done:
            self._remark("Level 6 is still getting ready.")
        return loading.result()
