"""A student's function `tactic(cell)`, as a Swarm tactic that says where it failed if it does."""

import random
import reprlib
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from types import FrameType, ModuleType
from typing import Self

from playhall.games.swarm.cell_view import STEPS, CellView
from playhall.games.swarm.grid import Grid
from playhall.python_file import error_text, line_of, load_module

LONGEST_CALL_SECONDS = 1
_TICKS = 10


class TacticFault(Exception):
    """`reason` is "crash", "time" or "illegal_move", and the text goes on from the file's name."""

    def __init__(self, reason: str, text: str, path: Path) -> None:
        super().__init__(f"{path} {text}")
        self.reason, self.text = reason, text


class _Overdue(BaseException):
    """Not an `Exception`, which the tactic might catch."""


class TacticFile:
    """A `Tactic`, for the main thread. It raises `TacticFault`."""

    def __init__(self, path: Path, module: ModuleType) -> None:
        if not callable(function := getattr(module, "tactic", None)):
            raise TacticFault("crash", "does not load: it has no function tactic(cell).", path)
        self._path = path
        self._function: Callable[[CellView], object] = function
        self._frame: FrameType | None = None

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            module = load_module(path)
        except (Exception, SystemExit) as error:
            raise TacticFault("crash", f"does not load: {error_text(error, path)}", path) from None
        return cls(path, module)

    def __call__(self, grid: Grid, cell: int, target: int | None, quiet: int, rng: random.Random) -> int:
        # Forked cells would otherwise all draw the same numbers.
        random.seed(rng.getrandbits(64))
        view = CellView(grid, cell, target, quiet)
        spots, step = dict(view.steps), self._answer(view)
        if not isinstance(step, str) or step not in STEPS:
            words = ", ".join(map(repr, STEPS))
            text = f"returned {reprlib.repr(step)} at {self._last_line()}. A step is one of {words}."
            raise TacticFault("illegal_move", text, self._path)
        return grid.place(*spots[step]) if step in spots else cell

    def _answer(self, view: CellView) -> object:
        path, profiler = self._path, sys.getprofile()
        try:
            with _time_limit():
                sys.setprofile(self._note_frame)
                return self._function(view)
        except _Overdue as error:
            line = line_of(error, path) or self._last_line()
            text = f"took over {LONGEST_CALL_SECONDS} s for one step, and was stopped at {line}."
            raise TacticFault("time", text, path) from None
        except (Exception, SystemExit) as error:
            line = line_of(error, path) or self._last_line()
            raise TacticFault("crash", f"raised {type(error).__name__} at {line}: {error}", path) from None
        finally:
            sys.setprofile(profiler)

    def _note_frame(self, frame: FrameType, event: str, _: object) -> None:
        """A frame that is kept still knows the line that it returned from."""
        if event == "call" and frame.f_code.co_filename == str(self._path):
            self._frame = frame
            sys.setprofile(None)

    def _last_line(self) -> str:
        if self._frame:
            return f"line {self._frame.f_lineno}"
        code = getattr(self._function, "__code__", None)
        return f"line {code.co_firstlineno}" if code else "an unknown line"


@contextmanager
def _time_limit() -> Iterator[None]:
    """Counted in ticks, so that a process that was suspended meanwhile loses only one. Windows has no such timer."""
    if sys.platform == "win32":
        yield
        return
    ticks, seconds = count(1), LONGEST_CALL_SECONDS / _TICKS

    def tick(*_: object) -> None:
        if next(ticks) >= _TICKS:
            raise _Overdue

    before = signal.signal(signal.SIGALRM, tick)
    signal.setitimer(signal.ITIMER_REAL, seconds, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)
