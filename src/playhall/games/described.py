"""A board described as data, which every client can draw.

>>> Board(grid([[Piece("cross", "red"), None]]), [Clicks("b", ["b1"])]).view()["cells"][1]
{'name': 'b1', 'x': 1, 'y': 0}
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct, json

from playhall.games.interface import View

DESCRIBED = "described"
"""The `board` of a view that describes its own."""

Shape = Literal["disc", "ring", "cross", "square", "triangle", "diamond", "star", "crown"]
Colour = Literal["red", "yellow", "blue", "green", "white", "black"]
Mark = Literal["last", "win", "danger", "blocked"]
Style = Literal["squares", "checkered", "holes", "hexagons", "points"]

Name = Annotated[str, Meta(min_length=1, max_length=40)]
Label = Annotated[str, Meta(max_length=4)]
Coordinate = Annotated[float, Meta(ge=0, le=25)]
Seat = Annotated[int, Meta(ge=0)]


class Piece(Struct, frozen=True, omit_defaults=True):
    shape: Shape
    colour: Colour
    label: Label = ""
    """Written on it."""
    name: Name | None = None
    """Spoken in place of its shape, colour and label."""


class Cell(Struct, frozen=True, omit_defaults=True):
    """A place on the board. `x` runs to the right and `y` downwards, and a cell is 1 wide."""

    name: Name
    x: Coordinate
    y: Coordinate
    piece: Piece | None = None
    mark: Mark | None = None
    label: Label = ""
    """Written in it while it has no piece."""


class Clicks(Struct, frozen=True):
    """One way to make a move: the names of the cells to click, in order."""

    move: str
    cells: Annotated[Sequence[Name], Meta(min_length=1, max_length=32)]


class Counter(Struct, frozen=True, omit_defaults=True):
    """A number to show, beside a seat's player or else by the board."""

    name: Name
    value: Annotated[int, Meta(gt=-(10**9), lt=10**9)]
    seat: Seat | None = None


class Board(Struct, frozen=True, omit_defaults=True, tag_field="board", tag=DESCRIBED):
    """A legal move that has no `clicks` is offered as a button."""

    cells: Annotated[Sequence[Cell], Meta(min_length=1, max_length=400)]
    clicks: Annotated[Sequence[Clicks], Meta(max_length=2000)] = ()
    style: Style = "squares"
    sides: Annotated[Sequence[Piece], Meta(max_length=16)] = ()
    """The piece that stands for each seat."""
    counters: Annotated[Sequence[Counter], Meta(max_length=16)] = ()
    lines: Annotated[Sequence[tuple[Name, Name]], Meta(max_length=1200)] = ()
    """Pairs of cells to join."""
    columns: Annotated[Sequence[Label], Meta(max_length=26)] = ()
    """Headings, from the left."""
    rows: Annotated[Sequence[Label], Meta(max_length=26)] = ()
    """Headings, from the top."""
    flipped_for: Annotated[Sequence[Seat], Meta(max_length=16)] = ()
    """The seats that see the board from its other side."""
    gravity: bool = False
    """Whether a new piece falls in from the top."""
    hides_nothing: bool = False
    """Whether all seats see the same, so that players who share a device need not hand it over."""

    def view(self) -> View:
        """What `Game.view` returns."""
        return json.decode(json.encode(self), type=View)


def grid(rows: Iterable[Iterable[Piece | None]], marks: Mapping[str, Mark] | None = None) -> list[Cell]:
    """Cells for rows of pieces, the top row first. They are named as in chess, with `a1` at the bottom left."""
    listed, cells = list(rows), []
    for y, row in enumerate(listed):
        for x, piece in enumerate(row):
            name = f"{chr(ord('a') + x)}{len(listed) - y}"
            cells.append(Cell(name, x, y, piece, marks.get(name) if marks else None))
    if marks and marks.keys() - {cell.name for cell in cells}:
        raise ValueError('A mark is for a cell that is not in the grid. Marks go by name, as in {"a1": "last"}.')
    return cells
