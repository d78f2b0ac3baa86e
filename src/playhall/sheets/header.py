"""The row that names a table's columns, under whatever titles stand above it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from anyascii import anyascii

from playhall.sheets.table import Row

MOST_TITLE_ROWS = 20

_TOTAL = re.compile(r"(sous |sub ?|grand )?(total[es]?|totaux|effectifs?|sum|count|(nombre|number|nb) (d|de|of))\b.*")


@dataclass(frozen=True, slots=True)
class Header:
    row: Row
    columns: dict[str, list[int]]
    """Those whose heading is of each kind, from the left. A kind that no heading has is missing."""

    def is_repeated_by(self, row: Row) -> bool:
        return row.cells == self.row.cells


def find_header(rows: list[Row], kinds: Mapping[str, re.Pattern[str]]) -> Header | None:
    """Of the first rows, the one with the most kinds of heading. A heading is matched in its `plain` form."""
    headers = (Header(row, _known_columns(row, kinds)) for row in rows[: MOST_TITLE_ROWS + 1])
    return max((each for each in headers if each.columns), key=lambda each: len(each.columns), default=None)


def plain(text: str) -> str:
    """Small ASCII letters and digits, with single spaces for all else: "Prénom(s) :" is "prenom s"."""
    return " ".join(re.findall("[a-z0-9]+", anyascii(text).lower()))


def is_total(row: Row) -> bool:
    """Whether it starts with "Total" or the like. Sum is a name too, so it needs a number and no other word."""
    first, *others = map(plain, row.cells.values())
    if re.match("(sum|count)( |$)", first):
        return bool(re.fullmatch(r"\w+( \d+)+", " ".join([first, *others])))
    return bool(_TOTAL.fullmatch(first))


def _known_columns(row: Row, kinds: Mapping[str, re.Pattern[str]]) -> dict[str, list[int]]:
    columns: dict[str, list[int]] = {}
    for column, cell in row.cells.items():
        heading = plain(cell)
        if kind := next((kind for kind, pattern in kinds.items() if pattern.fullmatch(heading)), None):
            columns.setdefault(kind, []).append(column)
    return columns
