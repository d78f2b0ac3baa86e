"""The board of a game that describes its own as data."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from msgspec import json

from playhall.games import described
from playhall.games.described_checks import BadBoard, read_board
from playhall.locales import say
from playhall.terminal.boards.board import Board, Frame
from playhall.terminal.boards.described_drawing import draw_cells, flipped, piece_style, piece_text, rows_of
from playhall.terminal.boards.fallback import button_rows
from playhall.terminal.drawing import Drawing, fit

_BUTTON_LINES = 2


class DescribedBoard(Board):
    """A spot is a cell's name, or the index of a button."""

    width = 50

    def __init__(self, frame: Frame) -> None:
        super().__init__(frame)
        self._board = _described(frame)
        self._path: list[str] = []
        self._cursor: str | int | None = None

    def show(self, frame: Frame) -> None:
        if replace(frame, names=self.frame.names) != self.frame:
            self._board, self._path = _described(frame), []
        super().show(frame)
        if self._cursor not in (*(cell.name for cell in self._board.cells), *range(len(self._buttons()))):
            self._cursor = None

    def draw(self, width: int, height: int) -> Drawing:
        counters = self._counter_lines(width)
        room = max(1, height - len(counters) - _BUTTON_LINES - 1)
        # Where a move is one click, nearly every cell could be a target, and marking them would say nothing.
        targets = self._targets() if self._path else set()
        signs = dict.fromkeys(self._path, "chosen") | dict.fromkeys(targets, "target")
        drawing = draw_cells(self._seen(), signs, self._cursor, width, room)
        top = len(drawing.lines)
        for line, text in enumerate(counters, top):
            drawing.put(line, text)
        top += len(counters) + 1
        buttons = self._buttons()
        rows = button_rows(buttons, max(drawing.width, width // 2))
        aimed = next((at for at, row in enumerate(rows) if self._cursor in row), 0)
        for line, row in enumerate(rows[max(0, aimed + 1 - _BUTTON_LINES) :][:_BUTTON_LINES], top):
            for index in row:
                style = "bold reverse" if index == self._cursor else "cyan"
                drawing.put(line, f"[{buttons[index]}]", style, index).put(line, " ")
        # The drawing must not jump when the buttons come and go.
        return drawing.pad(top + _BUTTON_LINES - 1, width // 2)

    def choose(self, spot: Hashable) -> str | None:
        if isinstance(spot, int):
            buttons, self._path = self._buttons(), []
            return buttons[spot] if spot < len(buttons) else None
        if spot not in self._targets():
            again, self._path = self._path[-1:] == [spot], []
            if again or spot not in self._targets():
                return None
        self._path.append(str(spot))
        moves = self._buttons()
        if self._targets() or len(moves) > 1:
            return None
        self._path = []
        return moves[0]

    def drop(self, spot: Hashable) -> str | None:
        return self.choose(spot) if self._path and spot in self._targets() else None

    def move_cursor(self, right: int, down: int) -> None:
        """The buttons are a last row."""
        rows: list[dict[str | int, float]] = [{cell.name: cell.x for cell in row} for row in rows_of(self._seen())]
        if buttons := self._buttons():
            rows.append({index: index for index in range(len(buttons))})
        at = next((at for at, row in enumerate(rows) if self._cursor in row), None)
        if at is None or self._cursor is None:
            spots, targets = [spot for row in rows for spot in row], self._targets()
            self._cursor = next((spot for spot in spots if spot in targets), spots[-1] if spots else None)
        elif down:
            x, row = rows[at][self._cursor], rows[(at + down) % len(rows)]
            self._cursor = min(row, key=lambda spot: abs(row[spot] - x))
        else:
            spots = list(rows[at])
            self._cursor = spots[(spots.index(self._cursor) + right) % len(spots)]

    def scroll(self, down: int) -> None:
        self.move_cursor(0, down)

    def press(self) -> str | None:
        return None if self._cursor is None else self.choose(self._cursor)

    def cancel(self) -> bool:
        path, self._path = self._path, []
        return bool(path)

    def advice(self) -> str:
        targets = self._targets()
        if self._path and targets:
            return say("described.targets", cell=self._path[-1], cells=", ".join(sorted(targets)))
        if targets:
            return say("described.advice")
        return say("fallback.choose" if self.frame.legal else "fallback.type")

    def badge(self, seat: int) -> tuple[str, str]:
        sides = self._board.sides
        return (piece_text(sides[seat]), piece_style(sides[seat])) if seat < len(sides) else ("", "")

    def score(self, seat: int) -> str:
        return next((str(counter.value) for counter in self._board.counters if counter.seat == seat), "")

    def _seen(self) -> described.Board:
        return flipped(self._board) if self.near in self._board.flipped_for else self._board

    def _routes(self) -> Sequence[described.Clicks]:
        """The ways to make a legal move that begin with the cells chosen so far."""
        legal, done = set(self.frame.legal), len(self._path)
        any_text = self.frame.can_move and not legal
        routes = (each for each in self._board.clicks if any_text or each.move in legal)
        return [each for each in routes if list(each.cells[:done]) == self._path]

    def _targets(self) -> set[str]:
        done = len(self._path)
        return {each.cells[done] for each in self._routes() if len(each.cells) > done}

    def _buttons(self) -> list[str]:
        """The moves that the cells chosen so far complete. With none chosen, those that have no cells."""
        if self._path:
            return list(dict.fromkeys(each.move for each in self._routes() if len(each.cells) == len(self._path)))
        clicked = {each.move for each in self._board.clicks}
        return [move for move in self.frame.legal if move not in clicked]

    def _counter_lines(self, width: int) -> list[str]:
        names, owners = self.frame.names, dict[int | None, list[str]]()
        for counter in self._board.counters:
            owners.setdefault(counter.seat, []).append(say("described.counter", name=counter.name, value=counter.value))
        lines = (
            texts if seat is None or seat >= len(names) else [names[seat], *texts] for seat, texts in owners.items()
        )
        return [fit(" · ".join(texts), width).rstrip() for texts in lines]


def _described(frame: Frame) -> described.Board:
    """A later Playhall may describe what this one cannot draw, which leaves the moves as buttons."""
    try:
        return read_board(json.encode(frame.view))
    except BadBoard:
        return described.Board(())
