"""The people that a table lists, by name alone."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from playhall.sheets.header import Header, is_total, plain
from playhall.sheets.name_columns import Doubt, NameColumns, find_name_columns, find_names_header
from playhall.sheets.names import first_name_first, has_capitals, is_name, is_sex, name_in, name_key, recased
from playhall.sheets.table import Row, Table

Cause = Literal["title", "total", "not_a_name", "known"]

_SAMPLES = 3
_TITLE = re.compile(
    r"\b(classe?|register|registre|roster|liste?|school|ecole|college|teacher|enseignante?|year|annee|grade"
    r"|pupils|students|eleves|mrs?|ms|miss|mme|cp|c[em][12])\b"
)
_COUNT = re.compile(
    r"(\d+ (pupils?|students?|children|boys?|girls?|eleves?|filles?|garcons?) ?)+|(boys|girls|filles|garcons)( \d+)*"
)


@dataclass(frozen=True, slots=True)
class Entry:
    line: int
    name: str
    left_out: Cause | None = None
    """Why the row seems to be nobody, or nobody new."""
    same_name: bool = False
    """Whether someone else in the list has it too."""


@dataclass(frozen=True, slots=True)
class Column:
    """One that could hold names."""

    column: int
    heading: str | None
    samples: list[str]


@dataclass(frozen=True, slots=True)
class NameList:
    entries: list[Entry]
    header_line: int | None
    columns: list[Column]
    first: int | None
    last: int | None
    doubt: Doubt | None
    groups: list[str]
    """What a column such as "Class" holds, if that varies."""
    sheets: tuple[str, ...]
    sheet: int
    encoding: str | None


def find_names(
    table: Table,
    chosen: NameColumns | None = None,
    group: str | None = None,
    known: Iterable[str] = (),
    has_titles: bool = True,
) -> NameList:
    """Read the columns that were `chosen`, or else the likeliest, in every row or in those of one of the `groups`.

    Without `has_titles`, the table's header and whatever stood above it have been taken off already.
    """
    header = find_names_header(table.rows) if has_titles else None
    body = [row for row in table.rows if not header or (row.line > header.row.line and not header.is_repeated_by(row))]
    if not header or len(header.row.cells) == 1:
        body = _as_typed(body, table.separator, header)
    titles = _titles(body) if has_titles and not header else []
    people = [row for row in body[len(titles) :] if not _is_count(row)]
    columns = chosen or find_name_columns(header, people)
    group_column = header.columns.get("group", [-1])[0] if header else -1
    groups = sorted({row.cells[group_column] for row in people if group_column in row.cells})
    capitals = 2 * sum(any(map(has_capitals, _name_cells(row, columns))) for row in people) > len(people)
    entries = [Entry(row.line, _first_cell(row), "title") for row in titles]
    for row in body[len(titles) :]:
        if _is_count(row):
            entries.append(Entry(row.line, _first_cell(row), "total"))
        elif group is None or row.cells.get(group_column) == group:
            entries.append(_entry(row, columns, capitals))
    return NameList(
        _with_repeats(entries, known),
        header.row.line if header else None,
        _offered_columns(header, people),
        columns.first,
        columns.last,
        columns.doubt,
        groups if len(groups) > 1 else [],
        table.sheets,
        table.sheet,
        table.encoding,
    )


def _with_repeats(entries: list[Entry], known: Iterable[str]) -> list[Entry]:
    """If one Sam is known and two are listed, the second is someone new with the same name."""
    listed = Counter(name_key(entry.name) for entry in entries if not entry.left_out)
    unmatched, marked = Counter(map(name_key, known)), []
    for entry in entries:
        if entry.left_out:
            marked.append(entry)
        else:
            key = name_key(entry.name)
            marked.append(replace(entry, left_out="known" if unmatched[key] > 0 else None, same_name=listed[key] > 1))
            unmatched[key] -= 1
    return marked


def _as_typed(rows: list[Row], separator: str | None, header: Header | None) -> list[Row]:
    """Undo the cutting into columns of what was never a table: "Sam, Li, Ana", or "Dupont, Léa" on each line."""
    if separator is None or not rows:
        return rows
    if len(rows) == 1 and len(rows[0].cells) > 2 and all(map(_is_given_name, rows[0].cells.values())):
        return [Row(rows[0].line, {0: cell}) for cell in rows[0].cells.values()]
    listed = [row for row in rows[0 if header else len(_titles(rows)) :] if not _is_count(row)]
    is_pairs = all(
        column == 0 or (column == 1 and _is_given_name(cell)) for row in listed for column, cell in row.cells.items()
    )
    if is_pairs and (separator == ", " or (separator == "," and header)):
        return [replace(row, cells={0: ", ".join(row.cells.values())}) for row in rows]
    return rows


def _is_given_name(cell: str) -> bool:
    return is_name(cell) and not is_sex(cell)


def _titles(rows: list[Row]) -> list[Row]:
    """The rows above a list that has no known heading."""
    numbered = (
        {column for column, cell in rows[len(rows) // 2].cells.items() if re.search(r"\d\d", cell)} if rows else set()
    )
    for index, row in enumerate(rows):
        is_heading = bool(numbered) and all(is_name(row.cells.get(column, "")) for column in numbered)
        is_alone = len(row.cells) == 1 and len(rows[len(rows) // 2].cells) > 2
        is_title = _TITLE.search(plain(_first_cell(row))) or not any(map(is_name, row.cells.values()))
        if not (is_title or is_alone or (is_heading and len(row.cells) > 1)):
            return rows[:index]
    return []


def _is_count(row: Row) -> bool:
    return is_total(row) or bool(_COUNT.fullmatch(plain(" ".join(row.cells.values()))))


def _first_cell(row: Row) -> str:
    return name_in(next(iter(row.cells.values())))


def _name_cells(row: Row, columns: NameColumns) -> list[str]:
    cells = (name_in(row.cells.get(column, "")) for column in (columns.first, columns.last) if column is not None)
    parts = [cell for cell in cells if any(map(str.isalpha, cell))]
    # Beside "First name", a column headed "Name" may have the whole name.
    return parts[1:] if len(parts) == 2 and set(name_key(parts[0])) < set(name_key(parts[1])) else parts


def _entry(row: Row, columns: NameColumns, capitals: bool) -> Entry:
    parts = _name_cells(row, columns)
    name = " ".join(parts)
    if not is_name(name):
        return Entry(row.line, name, "not_a_name")
    return Entry(row.line, recased(first_name_first(name, capitals) if len(parts) == 1 else name, capitals))


def _offered_columns(header: Header | None, people: list[Row]) -> list[Column]:
    names: dict[int, list[str]] = {}
    for row in people:
        for column, cell in row.cells.items():
            if len(samples := names.setdefault(column, [])) < _SAMPLES and _is_given_name(cell):
                samples.append(name_in(cell))
    headings = header.row.cells if header else {}
    return [Column(column, headings.get(column), samples) for column, samples in sorted(names.items()) if samples]
