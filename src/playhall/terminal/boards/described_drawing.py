"""Draws the cells of a described board. One that is too large shows the part around the cursor."""

from collections.abc import Hashable, Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace
from rich.cells import cell_len

from playhall.games.described import Board, Cell, Piece
from playhall.games.described_checks import LEAST_GAP
from playhall.locales import say
from playhall.terminal.drawing import Drawing, Stroke, printable

_SHAPES = {
    "disc": "●",
    "ring": "○",
    "cross": "×",
    "square": "■",
    "triangle": "▲",
    "diamond": "◆",
    "star": "★",
    "crown": "♛",
}
_COLOURS = {
    "red": ("()", "color(231) on color(160)"),
    "yellow": ("[]", "color(16) on color(220)"),
    "blue": ("{}", "color(231) on color(27)"),
    "green": ("<>", "color(231) on color(28)"),
    "white": ("«»", "color(16) on color(231)"),
    "black": ("||", "color(231) on color(16)"),
}
"""Each has brackets of its own, so that no piece is told from another by colour alone."""
_SIGNS = {
    "last": ("*", "color(16) on color(143)"),
    "win": ("#", "color(16) on color(120)"),
    "danger": ("!", "color(16) on color(210)"),
    "blocked": ("/", "color(16) on color(245)"),
    "chosen": ("<", "color(16) on color(71)"),
    "target": ("+", "color(16) on color(114)"),
}
_LIGHT, _DARK, _FRAME = "color(236) on color(187)", "color(236) on color(137)", "color(153) on color(18)"
_CURSOR = "◂", "bold color(19) on color(159)"


class _Placed(NamedTuple):
    line: int
    column: int
    stroke: Stroke


def piece_text(piece: Piece) -> str:
    brackets, _ = _COLOURS[piece.colour]
    shape = "" if piece.label and piece.shape == "disc" else _SHAPES[piece.shape]
    return f"{brackets[0]}{shape}{piece.label}{brackets[1]}"


def piece_style(piece: Piece) -> str:
    return f"bold {_COLOURS[piece.colour][1]}"


def flipped(board: Board) -> Board:
    """As seen from its other side."""
    right, bottom = max(cell.x for cell in board.cells), max(cell.y for cell in board.cells)
    return replace(
        board,
        cells=[replace(cell, x=right - cell.x, y=bottom - cell.y) for cell in board.cells],
        columns=[*board.columns, *[""] * int(right + 1)][int(right) :: -1] if board.columns else (),
        rows=[*board.rows, *[""] * int(bottom + 1)][int(bottom) :: -1] if board.rows else (),
    )


def rows_of(board: Board) -> list[list[Cell]]:
    """Cells that are nearly level share a row."""
    rows: list[list[Cell]] = []
    for cell in sorted(board.cells, key=lambda cell: cell.y):
        if not rows or cell.y - rows[-1][0].y >= LEAST_GAP:
            rows.append([])
        rows[-1].append(cell)
    return [sorted(row, key=lambda cell: cell.x) for row in rows]


def draw_cells(board: Board, signs: Mapping[str, str], cursor: Hashable, width: int, height: int) -> Drawing:
    """`signs` has the cells that are chosen, and those that may be next."""
    if not board.cells:
        return Drawing()
    layout = _Layout(board, width, height)
    placed = [*layout.headings(), *layout.lines()]
    for cell in board.cells:
        sign = _CURSOR if cell.name == cursor else _SIGNS.get(signs.get(cell.name) or cell.mark or "")
        placed += layout.cell(cell, sign)
    last = next((cell.name for cell in board.cells if cell.mark == "last"), None)
    return _window(placed, layout.corners.get(cursor) or layout.corners.get(last) or (0, 0), width, height)


class _Layout:
    """Where each cell goes, as large as there is room for."""

    def __init__(self, board: Board, width: int, height: int) -> None:
        self._board, self._rows = board, rows_of(board)
        self._left = min(cell.x for cell in board.cells)
        self._margin = max((_width(heading) + 1 for heading in board.rows), default=0)
        span = max(cell.x for cell in board.cells) - self._left + 1
        gap = min([1, *(after.x - cell.x for row in self._rows for cell, after in pairwise(row))])
        needed = max(3, *(_width(_content(cell)) for cell in board.cells)) + 1
        self._step = max(needed / gap, min((width - self._margin) // span, 7 if board.lines else 6))
        self._wide = needed if board.lines else int(self._step * gap)
        top = int(bool(board.columns))
        self._tall = 2 if top + 2 * len(self._rows) <= height else 1
        self.corners: dict[Hashable, tuple[int, int]] = {
            cell.name: (top + at * self._tall, self._column(cell.x))
            for at, row in enumerate(self._rows)
            for cell in row
        }

    def cell(self, cell: Cell, sign: tuple[str, str] | None) -> Iterator[_Placed]:
        line, column = self.corners[cell.name]
        text, (mark, ground) = _content(cell), sign or (" ", self._ground(cell))
        before = (self._wide - _width(text)) // 2
        parts = (" " * before, ground), (text, piece_style(cell.piece) if cell.piece else ground)
        start = column
        for part, style in *parts, (mark.ljust(self._wide - before - _width(text)), ground):
            yield _Placed(line, start, Stroke(part, style, cell.name))
            start += _width(part)
        if self._tall > 1 and not self._board.lines:
            yield _Placed(line + 1, column, Stroke(" " * self._wide, self._ground(cell), cell.name))

    def headings(self) -> Iterator[_Placed]:
        for x, heading in enumerate(self._board.columns):
            if x >= self._left:
                yield _Placed(0, self._column(x) + (self._wide - _width(heading)) // 2, Stroke(heading, "dim", None))
        for first, *_ in self._rows:
            for heading in self._board.rows[round(first.y) :][:1]:
                yield _Placed(self.corners[first.name][0], 0, Stroke(heading, "dim", None))

    def lines(self) -> Iterator[_Placed]:
        taken = {(line, column + step) for line, column in self.corners.values() for step in range(self._wide)}
        for ends in self._board.lines:
            (top, start), (bottom, end) = sorted(self.corners[name] for name in ends)
            down, across = bottom - top, end - start
            sign = "─" if not down else "│" if not across else "╲" if across > 0 else "╱"
            steps = down or across
            for step in range(steps):
                place = top + down * step // steps, start + self._wide // 2 + round(across * step / steps)
                if place not in taken:
                    taken.add(place)
                    yield _Placed(*place, Stroke(sign, "dim", None))

    def _column(self, x: float) -> int:
        return self._margin + int((x - self._left) * self._step)

    def _ground(self, cell: Cell) -> str:
        if self._board.style == "holes":
            return _FRAME
        return _DARK if self._board.style == "checkered" and round(cell.x + cell.y) % 2 else _LIGHT


def _content(cell: Cell) -> str:
    return piece_text(cell.piece) if cell.piece else cell.label or "·"


def _width(text: str) -> int:
    return cell_len(printable(text).replace("\n", " "))


def _window(placed: list[_Placed], focus: tuple[int, int], width: int, height: int) -> Drawing:
    lines = max(each.line for each in placed) + 1
    columns = max(each.column + _width(each.stroke.text) for each in placed)
    is_cut = lines > height or columns > width
    height = max(1, height - is_cut)
    top = max(0, min(focus[0] - height // 2, lines - height))
    left = max(0, min(focus[1] - width // 2, columns - width))
    drawing = Drawing()
    for line, column, stroke in sorted(placed, key=lambda each: each[:2]):
        if 0 <= line - top < height and 0 <= column - left <= width - _width(stroke.text):
            drawing.pad(line - top, column - left).put(line - top, *stroke)
    return drawing.put(min(lines, height), say("described.scroll"), "dim") if is_cut else drawing
