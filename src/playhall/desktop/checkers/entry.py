"""A move being entered square by square, among those that the hall offered."""

from typing import NamedTuple

from playhall.protocol.events import State


class Route(NamedTuple):
    move: str
    path: list[int]
    captured: list[int]


class Entry:
    """With no state, there is nothing to choose."""

    def __init__(self, state: State | None = None) -> None:
        legal, captures = (state.legal or [], state.view["routes"]) if state else ([], [])
        steps = [Route(move, [int(square) for square in move.split("-")], []) for move in legal if "-" in move]
        self._routes = steps + [Route(each["move"], each["path"], each["captured"]) for each in captures]
        self.must_capture = bool(captures) and not steps
        self.path: list[int] = []

    @property
    def origins(self) -> set[int]:
        return {route.path[0] for route in self._routes}

    @property
    def targets(self) -> set[int]:
        """Where the chosen piece can land next."""
        return {square for route in self._followed for square in route.path[len(self.path) : len(self.path) + 1]}

    @property
    def ends(self) -> dict[int, Route]:
        """The squares further on at which just one move ends, so that choosing one says it all."""
        followed, taken = self._followed, self.targets | set(self.path)
        ends = {route.path[-1]: route for route in followed if route.path[-1] not in taken}
        shared = {each.path[-1] for each in followed if each.path[-1] in ends and ends[each.path[-1]].move != each.move}
        return {square: route for square, route in ends.items() if square not in shared}

    @property
    def jumped(self) -> list[int]:
        return self._followed[0].captured[: len(self.path) - 1] if self.path else []

    @property
    def finished(self) -> Route | None:
        return self._followed[0] if self.path and not self.targets else None

    def choose(self, square: int | None) -> None:
        """Go on to this square, or pick up the piece on it. Any other square puts the piece back."""
        if square in self.targets and square is not None:
            self.path = [*self.path, square]
        elif square in self.ends and square is not None:
            self.path = list(self.ends[square].path)
        elif self.path[-1:] != [square]:
            self.path = [square] if square in self.origins and square is not None else []

    @property
    def _followed(self) -> list[Route]:
        return [route for route in self._routes if self.path and route.path[: len(self.path)] == self.path]
