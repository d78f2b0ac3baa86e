"""One search, on a thread of its own, so that the engine still hears commands."""

from collections.abc import Callable
from threading import Event, Thread
from time import monotonic
from typing import Any

from playhall.cli.engine.limits import Limits
from playhall.engines.analysis import Analyst
from playhall.engines.line import Line


class Thought:
    """While it is `held`, as when pondering, its time does not run and it keeps its move to itself."""

    def __init__(
        self,
        analyst: Analyst,
        state: Any,
        limits: Limits,
        report: Callable[[Line, float], None],
        answer: Callable[[Line | None], None],
        *,
        held: bool,
    ) -> None:
        """`report` hears each line with the seconds so far. `answer` hears the last, or None if the search fails."""
        self._limits, self._report, self._answer = limits, report, answer
        self._began, self._deadline = monotonic(), float("inf")
        self._released = Event()
        if not held:
            self.release()
        self._thread = Thread(target=self._think, args=(analyst, state), daemon=True)
        self._thread.start()

    def release(self) -> None:
        if self._limits.seconds is not None:
            self._deadline = min(self._deadline, monotonic() + self._limits.seconds)
        self._released.set()

    def stop(self, patience: float = 0) -> None:
        """Returns once the move has been given."""
        self._thread.join(patience if self._released.is_set() else 0)
        self._deadline = float("-inf")
        self._released.set()
        self._thread.join()

    def _think(self, analyst: Analyst, state: Any) -> None:
        line, limits = None, self._limits
        try:
            [line] = analyst.lines(state, late=self._late, nodes=limits.nodes, depth=limits.depth, on_depth=self._tell)
            self._tell(line)
            self._released.wait()
        finally:
            self._answer(line)

    def _late(self) -> bool:
        return monotonic() >= self._deadline

    def _tell(self, line: Line) -> None:
        self._report(line, monotonic() - self._began)
