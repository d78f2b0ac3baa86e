"""Text whose cells are parted by a separator: CSV, or the tabs of cells that were copied."""

import csv
import re
from collections import Counter
from collections.abc import Iterator

from playhall.sheets.table import SheetError, Table, filled_rows

_LINES_SAMPLED = 1000
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\s]*', re.IGNORECASE)
_GAP = re.compile(r"(?<=\S) {2,}(?=\S)")


class UnreadableLineError(ValueError):
    def __init__(self, line: int, cause: csv.Error | ValueError) -> None:
        super().__init__(f"line {line} cannot be read ({cause}).")
        self.line = line


def read_delimited(text: str) -> Table:
    """Raises `SheetError`."""
    lines = text.split("\n")
    declared = take_declared_separator(lines)
    separator = declared or _likeliest_separator(lines)
    if separator is None and 3 * sum(bool(_GAP.search(line)) for line in lines) > 2 * sum(map(bool, lines)):
        lines = [_GAP.sub("\t", line) for line in lines]
    try:
        rows = filled_rows(split_lines(lines, separator or "\t"))
    except UnreadableLineError as error:
        raise SheetError("unreadable_line", line=error.line) from None
    is_prose = separator == "," and not declared and not re.search(r",\S", text)
    return Table(rows, ", " if is_prose else separator)


def take_declared_separator(lines: list[str]) -> str | None:
    """What a first line such as Excel's `sep=;` declares. That line is emptied."""
    if declared := lines and _SEPARATOR_LINE.fullmatch(lines[0]):
        lines[0] = ""
        return declared[1]
    return None


def count_separators(lines: list[str], separators: str) -> Counter[str]:
    """How many of the first lines have each, outside quotes."""
    unquoted = [re.sub('"[^"]*"', "", line).lstrip(" ") for line in lines[:_LINES_SAMPLED]]
    return Counter({separator: sum(separator in line for line in unquoted) for separator in separators})


def split_lines(lines: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each row's cells, after the number of the line that it starts on. Raises `UnreadableLineError`."""
    # A quote that is never closed would swallow the rest of the file.
    is_quoted = sum(line.count('"') for line in lines) % 2 == 0
    quote, start = '"' if is_quoted else None, 1
    try:
        reader = csv.reader(
            (f"{line}\n" for line in lines), delimiter=separator, quotechar=quote, skipinitialspace=True
        )
        for cells in reader:
            yield start, cells
            start = reader.line_num + 1
    except (csv.Error, ValueError) as error:
        raise UnreadableLineError(start, error) from None


def _likeliest_separator(lines: list[str]) -> str | None:
    counts = count_separators(lines, "\t;|,")
    # Commas are found inside cells too, as in "DUPONT, Léa", so they must be well ahead.
    separator = max(counts, key=lambda each: counts[each] * (1 if each == "," else 2))
    return separator if counts[separator] else None
