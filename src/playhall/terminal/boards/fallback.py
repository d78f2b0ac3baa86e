"""The board of a game that this client does not know: the view's own drawing, and the legal moves to choose from."""

from collections.abc import Hashable, Sequence

from rich.cells import cell_len

from playhall.locales import say
from playhall.terminal.boards.board import Board, Frame
from playhall.terminal.drawing import Drawing

_MOVE_LINES = 5


class FallbackBoard(Board):
    width = 50
    _cursor: int | None = None
    _scrolled = 0

    def show(self, frame: Frame) -> None:
        if frame.legal != self.frame.legal:
            self._cursor = None
        super().show(frame)

    def draw(self, width: int, height: int) -> Drawing:
        view, drawing = self.frame.view, Drawing()
        lines = str(view.get("text") or view.get("position") or "").expandtabs().splitlines()
        room = max(1, height - _MOVE_LINES - 1)
        self._scrolled = max(0, min(self._scrolled, len(lines) - room))
        for line, text in enumerate(lines[self._scrolled :][:room]):
            drawing.put(line, text)
        if len(lines) > room:
            drawing.put(room, say("board.scroll"), "dim")
        top, rows = min(len(lines), room) + 1, button_rows(self.frame.legal, width - 2)
        aimed = next((at for at, row in enumerate(rows) if self._cursor in row), 0)
        for line, row in enumerate(rows[max(0, aimed + 1 - _MOVE_LINES) :][:_MOVE_LINES], top):
            for index in row:
                style = "bold reverse" if index == self._cursor else "cyan"
                drawing.put(line, f"[{self.frame.legal[index]}]", style, index).put(line, " ")
        # The drawing must not jump when the moves come and go.
        return drawing.pad(top + _MOVE_LINES - 1, width - 2)

    def choose(self, spot: Hashable) -> str | None:
        return self.frame.legal[spot] if isinstance(spot, int) and spot < len(self.frame.legal) else None

    def move_cursor(self, right: int, down: int) -> None:
        self.scroll(down)
        if right and self.frame.legal:
            self._cursor = (min(0, right) if self._cursor is None else self._cursor + right) % len(self.frame.legal)

    def scroll(self, down: int) -> None:
        self._scrolled += down

    def press(self) -> str | None:
        return self.choose(self._cursor)

    def advice(self) -> str:
        return say("fallback.choose" if self.frame.legal else "fallback.type")


def button_rows(moves: Sequence[str], width: int) -> list[list[int]]:
    """The indexes of the moves on each line."""
    rows: list[list[int]] = []
    left = 0
    for index, move in enumerate(moves):
        if (left := left - cell_len(move) - 3) < 0:
            rows.append([])
            left = width - cell_len(move) - 3
        rows[-1].append(index)
    return rows
