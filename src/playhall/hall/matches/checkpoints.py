"""A few of a match's earlier states, so that going back to any point replays only a few steps."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from playhall.games import Game
from playhall.games.checked import GameFault
from playhall.hall.matches.scoresheet import Scoresheet
from playhall.hall.storage.entries import Moved

STEPS_APART = 100
"""Most matches end sooner, and so keep none."""
ROUNDS_APART = 50
"""A match in real time stores a checkpoint this often, if its game gives them."""
LONG_MATCH = 100
"""A stored match with fewer entries is replayed by the hall itself, in a few milliseconds."""


def latest_stored(game: Game[Any], sheet: Scoresheet, steps: int) -> tuple[int, Any]:
    """The last stored state within so many steps that the game can read, or else the first, with its own steps."""
    setup = sheet.setup
    start = game.start(position=setup.position, seed=sheet.opened.seed, seats=setup.seats, options=setup.options)
    for done, text in reversed(sheet.checkpoints):
        if done <= steps:
            with suppress(ValueError):
                return done, game.from_checkpoint(start, text)
    return 0, start


class Checkpoints:
    """States are immutable, so keeping one copies nothing. A match in real time never goes back, and keeps none."""

    __slots__ = ("_states",)

    def __init__(self) -> None:
        self._states: dict[int, Any] = {}
        """By the number of steps that lead to each."""

    def keep(self, sheet: Scoresheet, steps: int, state: Any) -> None:
        if not sheet.setup.real_time:
            self._states[steps] = state

    def drop_after(self, steps: int) -> None:
        self._states = {kept: state for kept, state in self._states.items() if kept <= steps}

    def state_after(
        self, game: Game[Any], sheet: Scoresheet, steps: int, before_each: Callable[[], None] | None = None
    ) -> Any:
        """The game's state after the sheet's first so many steps. It keeps the checkpoints that it passes."""
        setup, begin = sheet.setup, max((kept for kept in self._states if kept <= steps), default=0)
        method = "start"
        try:
            if begin:
                state = self._states[begin]
            else:
                begin, state = latest_stored(game, sheet, steps)
            method = "replay"
            for done, step in enumerate(sheet.steps[begin:steps], begin + 1):
                if before_each:
                    before_each()
                if isinstance(step, Moved):
                    state = game.replay(state, step.seat, step.move)
                else:
                    state = game.forfeit(state, step.seat, step.reason)
                if not done % STEPS_APART:
                    self.keep(sheet, done, state)
        except ValueError:
            raise GameFault(setup.game, method, "refused what it had accepted before") from None
        return state


class Replayed(NamedTuple):
    """A stored match, worked out before the hall takes it into memory."""

    sheet: Scoresheet
    checkpoints: Checkpoints
    state: Any
