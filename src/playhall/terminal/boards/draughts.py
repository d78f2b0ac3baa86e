"""The board of every draughts, seen from the viewer's side."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Hashable

from playhall.locales import say
from playhall.terminal.boards.board import Board, Frame
from playhall.terminal.drawing import Drawing
from playhall.wording.squares import Cell, Squares

_PIECES = {"a": "(●)", "A": "«◆»", "b": "(○)", "B": "«◇»"}
_STYLES = {"red": "color(88)", "white": "color(231)", "black": "color(16)"}
_LIGHT, _DARK, _LAST, _CHOSEN = "color(187)", "color(137)", "color(142)", "color(71)"
_NUMBER, _CURSOR = "color(236)", "bold reverse color(19) on color(231)"


def _files_and_ranks(squares: Squares, seen: dict[Cell, int]) -> tuple[list[str], list[str]] | None:
    """The names of the columns and of the rows, if every label is a column's letter and a row's number."""
    if not all(re.fullmatch("[a-z][0-9]{1,2}", label) for label in squares.labels):
        return None
    files, ranks = [""] * squares.size, [""] * squares.size
    for (row, column), square in seen.items():
        files[column], ranks[row] = squares.label(square)[0], squares.label(square)[1:]
    return files, ranks


class DraughtsBoard(Board):
    hint = "prompt.draughts"
    obeys_preferences = True

    def __init__(self, frame: Frame) -> None:
        super().__init__(frame)
        self._squares = Squares.of(frame.view)
        self._size = self._squares.size
        self._seen = self._seen_by(self.near)
        self._rows = [[self._seen[cell] for cell in sorted(self._seen) if cell[0] == row] for row in range(self._size)]
        self._files_and_ranks = _files_and_ranks(self._squares, self._seen)
        if self._files_and_ranks:
            self.hint = "prompt.draughts_letters"
        elif (0, 0) in self._seen:
            self.hint = "prompt.draughts_mirrored"
        self._path: list[int] = []
        self._cursor: tuple[int, int] | None = None

    def show(self, frame: Frame) -> None:
        if (frame.view["position"], frame.legal) != (self.frame.view["position"], self.frame.legal):
            self._path = []
        super().show(frame)

    def draw(self, width: int, height: int) -> Drawing:
        size, drawing = self._size, Drawing()
        tall = max(1, min((height - 1) // size, (width - 2) // size // 2, 3))
        wide = max(4, min((width - 2) // size, 2 * tall + 1))
        numbers = [str(size - 1 - at if self.near else at) for at in range(size)]
        files, ranks = self._files_and_ranks or (numbers, numbers)
        drawing.put(0, "  " + "".join(label.center(wide) for label in files), "dim")
        marks = self._marks()
        for row in range(size):
            top = 1 + row * tall
            for line in range(tall):
                drawing.put(top + line, ranks[row].ljust(2) if line == tall // 2 else "  ", "dim")
            for column in range(size):
                if square := self._seen.get((row, column)):
                    self._draw_square(drawing, square, marks, top, wide, tall)
                else:
                    for line in range(tall):
                        drawing.put(top + line, " " * wide, f"on {_LIGHT}")
        return drawing

    def choose(self, spot: Hashable) -> str | None:
        if not isinstance(spot, int):
            return None
        if move := self._ends().get(spot):
            self._path = []
            return move
        if spot not in self._targets():
            chosen_again = self._path == [spot]
            self._path = [spot] if self._is_own(spot) and not chosen_again else []
            return None
        self._path.append(spot)
        if self._targets():
            return None
        move, self._path = self._routes()[tuple(self._path)], []
        return move

    def drop(self, spot: Hashable) -> str | None:
        return self.choose(spot) if spot in self._targets() or spot in self._ends() else None

    def move_cursor(self, right: int, down: int) -> None:
        """Up and down zigzag between two columns, as half of the squares are not in play."""
        if self._cursor is None:
            start = next(iter(self._path or [path[0] for path in self._routes()]), 1)
            row = next(row for row, squares in enumerate(self._rows) if start in squares)
            self._cursor = row, self._rows[row].index(start)
        else:
            row, pair = self._cursor
            row = (row + down) % self._size
            self._cursor = row, (pair + right) % len(self._rows[row])

    def press(self) -> str | None:
        return self.choose(self._at(self._cursor)) if self._cursor else None

    def cancel(self) -> bool:
        path, self._path = self._path, []
        return bool(path)

    def read(self, text: str) -> str:
        """Squares, or rows and columns where the board's edges number them: `5 2 4 3` is `11-15`."""
        typed = re.sub("[\u2010-\u2015\u2212]", "-", unicodedata.normalize("NFKC", text)).replace("×", "x")
        typed = typed.strip().lower()
        numbers = self._lettered_squares(typed) if self._files_and_ranks else self._numbered_squares(typed)
        if not numbers:
            return re.sub(r"\s*([-x:])\s*", r"\1", typed)
        ends = [path for path in self._routes() if [path[0], path[-1]] == numbers]
        is_capture = ends and all("x" in self._routes()[path] for path in ends)
        return ("x" if is_capture or re.search("[x:]", typed) else "-").join(map(str, numbers))

    def move_label(self, move: str) -> str:
        return self._squares.move_label(move)

    def advice(self) -> str:
        if len(self._path) > 1:
            return say("draughts.keep_jumping")
        if targets := sorted(self._targets()):
            label = self._squares.label
            return say("draughts.targets", square=label(self._path[0]), squares=", ".join(map(label, targets)))
        legal = self.frame.legal
        if legal and all("x" in move for move in legal):
            return say("draughts.captures", moves=", ".join(map(self.move_label, legal)))
        return say("draughts.blocked" if self._path else "draughts.advice")

    def badge(self, seat: int) -> tuple[str, str]:
        return _PIECES["ab"[seat]], f"bold {self._style(seat)} on {_DARK}"

    def _style(self, seat: int) -> str:
        return _STYLES.get(self.frame.view["colours"][seat], _NUMBER)

    def _seen_by(self, seat: int) -> dict[Cell, int]:
        """The square that this seat sees in each cell that is in play."""
        flipped = self.frame.view["top"] == seat
        return {self._squares.cell(square, flipped): square for square in self._squares.numbers}

    def _lettered_squares(self, typed: str) -> list[int]:
        """Empty unless the text names squares of this board and nothing else."""
        labels, known = re.findall(r"[a-w][0-9]+|[^-x:,;\s]", typed), self._squares.labels
        return [known.index(label) + 1 for label in labels] if set(labels) <= set(known) else []

    def _numbered_squares(self, typed: str) -> list[int]:
        """Empty unless the text is numbers with no sign of a move between them."""
        if not re.fullmatch(r"[0-9]{1,2}([\s,;]+[0-9]{1,2})+", typed):
            return []
        numbers = [int(number) for number in re.findall("[0-9]+", typed)]
        if len(numbers) >= 4 and len(numbers) % 2 == 0 and max(numbers) < self._size:
            seen = self._seen_by(0)
            return [seen.get(cell, 0) for cell in zip(numbers[::2], numbers[1::2], strict=True)]
        return numbers

    def _at(self, cursor: tuple[int, int]) -> int:
        row, pair = cursor
        return self._rows[row][pair]

    def _is_own(self, square: int) -> bool:
        return self.frame.can_move and self.frame.view["squares"][square - 1].lower() == "ab"[self.near]

    def _routes(self) -> dict[tuple[int, ...], str]:
        legal = self.frame.legal
        steps = {tuple(map(int, move.split("-"))): move for move in legal if "-" in move}
        return steps | {
            tuple(each["path"]): each["move"] for each in self.frame.view["routes"] if each["move"] in legal
        }

    def _targets(self) -> set[int]:
        done = len(self._path)
        return {path[done] for path in self._routes() if 0 < done < len(path) and list(path[:done]) == self._path}

    def _ends(self) -> dict[int, str]:
        """The squares further on at which just one move ends, so that choosing one says it all."""
        taken, moves = {*self._path, *self._targets()}, defaultdict(set)
        for path, move in self._routes().items():
            if self._path and list(path[: len(self._path)]) == self._path and path[-1] not in taken:
                moves[path[-1]].add(move)
        return {square: ending.pop() for square, ending in moves.items() if len(ending) == 1}

    def _marks(self) -> dict[int, tuple[str, str, str]]:
        """For each square that stands out: a sign by its number, what it shows if empty, and its colour."""
        last = self.frame.view["last"] or {"path": [], "captured": []}
        marks = dict.fromkeys(last["captured"], ("", "×", _DARK)) | dict.fromkeys(last["path"], ("*", "", _LAST))
        if all("x" in move for move in self.frame.legal):
            marks |= {path[0]: ("!", "", _CHOSEN) for path in self._routes() if not self._path}
        marks |= dict.fromkeys(self._path, ("<", "·", _CHOSEN))
        return marks | dict.fromkeys(self._targets(), ("", "+", _CHOSEN))

    def _draw_square(
        self, drawing: Drawing, square: int, marks: dict[int, tuple[str, str, str]], top: int, wide: int, tall: int
    ) -> None:
        sign, filler, colour = marks.get(square, ("", "", _DARK))
        ground, letter = f"{_NUMBER} on {colour}", self.frame.view["squares"][square - 1]
        aimed = self._cursor is not None and self._at(self._cursor) == square
        number = f"{self._squares.label(square)}{sign}{'◂' if aimed else ''}".ljust(wide)
        for line in range(tall):
            if line == tall // 2 and (letter in _PIECES or filler or tall > 1):
                ink = self._style("ab".index(letter.lower())) if letter in _PIECES else _NUMBER
                left = (wide - 2) // 2
                drawing.put(top + line, " " * left, ground, square)
                drawing.put(top + line, _PIECES.get(letter, filler.center(3)), f"bold {ink} on {colour}", square)
                drawing.put(top + line, " " * (wide - 3 - left), ground, square)
            elif line == 0:
                drawing.put(top, number, _CURSOR if aimed else ground, square)
            else:
                drawing.put(top + line, " " * wide, ground, square)
