"""A sheet's rows, and the limits on them."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

MOST_BYTES = 2_000_000
MOST_UNPACKED_BYTES = 20_000_000
MOST_CELLS = 1_000_000
"""From a sheet's corner to its last cell, empty or not."""
MOST_ROWS = 2000
"""That are not empty."""
MOST_COLUMNS = 200
"""Those further right are not read."""
LONGEST_CELL = 200
"""A longer one is cut."""

_INVISIBLE = dict.fromkeys([0xAD, 0x200B, 0x200E, 0x200F, *range(0x202A, 0x202F), 0x2060, 0xFEFF])
_CONTROLS = dict.fromkeys([*range(0x20), *range(0x7F, 0xA0)], " ")


class SheetError(Exception):
    """`reason` names the text `error.REASON`, which `params` fill. Neither holds anything of the file's."""

    def __init__(self, reason: str, **params: int | str) -> None:
        super().__init__(reason)
        self.reason = reason
        self.params = params


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    """From 1, as an editor or a spreadsheet numbers it."""
    cells: dict[int, str]
    """Those that are not empty, by column from 0."""


@dataclass(frozen=True, slots=True)
class Table:
    rows: list[Row]
    """Those that are not empty."""
    separator: str | None = None
    """What parted a text's cells. It is ", " if a space followed every comma, as it does in prose."""
    encoding: str | None = None
    """That of a text which was not Unicode."""
    sheets: tuple[str, ...] = ()
    """The names of a workbook's sheets that are not hidden."""
    sheet: int = 0
    """Which of them this is."""


def filled_rows(lines: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
    """Tidy each numbered line's cells, and drop the empty ones. Raises `SheetError`."""
    rows = []
    for line, parts in lines:
        if cells := {
            column: cell for column, part in enumerate(parts[:MOST_COLUMNS]) if part and (cell := _tidy(part))
        }:
            rows.append(Row(line, cells))
        if len(rows) > MOST_ROWS:
            raise SheetError("too_many_rows", limit=MOST_ROWS)
    return rows


def _tidy(cell: str) -> str:
    visible = cell.strip()[:LONGEST_CELL].translate(_INVISIBLE).translate(_CONTROLS)
    return unicodedata.normalize("NFC", " ".join(visible.split()))
