"""The positions of a match so far, and which of them the player is looking at."""

from collections.abc import Callable
from typing import Any

from playhall.desktop.checkers.snapshot import MatchView, Position


class History:
    """It keeps each view that comes, and has `fetch` ask the hall for one that it missed."""

    def __init__(self, match_view: MatchView, fetch: Callable[[MatchView, int], None]) -> None:
        self._match_view = match_view
        self._fetch = fetch
        self._views = {match_view.state.ply: match_view.state.view}
        self._wanted: int | None = None
        self.earlier: int | None = None
        """The number of moves made in the position shown, unless that is the present one."""

    @property
    def ply(self) -> int:
        return self._last if self.earlier is None else self.earlier

    @property
    def view(self) -> dict[str, Any]:
        return self._match_view.state.view if self.earlier is None else self._views[self.earlier]

    def show(self, match_view: MatchView) -> None:
        """A new move leaves the player where they are looking. A take-back of that position does not."""
        before, self._match_view = self._match_view.moves, match_view
        self._views = {ply: view for ply, view in self._views.items() if before[:ply] == match_view.moves[:ply]}
        self._views[self._last] = match_view.state.view
        if self.earlier is not None and (self.earlier not in self._views or self.earlier >= self._last):
            self.earlier = None

    def learn(self, position: Position) -> None:
        ply = len(position.moves)
        if (position.match, position.moves) == (self._match_view.info.match, self._match_view.moves[:ply]):
            self._views.setdefault(ply, position.view)
            if ply == self._wanted:
                self.go_to(ply)

    def go_to(self, ply: int) -> None:
        ply = max(0, min(ply, self._last))
        if ply in self._views:
            self.earlier, self._wanted = ply if ply < self._last else None, None
        else:
            self._wanted = ply
            self._fetch(self._match_view, ply)

    def go_to_present(self) -> None:
        self.go_to(self._last)

    def step(self, by: int) -> None:
        self.go_to((self.ply if self._wanted is None else self._wanted) + by)

    @property
    def _last(self) -> int:
        return len(self._match_view.moves)
