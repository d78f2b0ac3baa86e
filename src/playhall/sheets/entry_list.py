"""The people that an entry list has: each one's name, rating, club, category and federation number."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from playhall.sheets.entry_cells import federation_id_in, rating_in
from playhall.sheets.entry_columns import Detail, details_by_contents, details_by_heading, find_entries_header
from playhall.sheets.header import Header, is_total
from playhall.sheets.name_columns import Doubt, NameColumns, find_name_columns
from playhall.sheets.name_list import Cause, Column, Entry, find_names
from playhall.sheets.table import Row, Table

MatchDoubt = Literal["other_name", "other_number", "other_club", "several", "similar_name"]

_SAMPLES = 3
_NAME_AND_RATING = re.compile(r"(.*[^\W\d]\.?)[ -]+\(?(\d{3,4}|\d \d{3})\)?")


@dataclass(frozen=True, slots=True)
class KnownPerson:
    """A member, or someone who has entered already. `member` is a member's id."""

    member: str | None
    name: str
    rating: int | None = None
    club: str = ""
    category: str = ""
    federation_id: str = ""


@dataclass(frozen=True, slots=True)
class ListedEntrant:
    line: int
    name: str
    rating: int | None = None
    club: str = ""
    category: str = ""
    federation_id: str = ""
    left_out: Cause | Literal["repeated"] | None = None
    same_name: bool = False
    unread: dict[Detail, str] = field(default_factory=dict)
    """The cells that could not be understood."""
    member: str | None = None
    candidates: tuple[KnownPerson, ...] = ()
    """The members who they are, or may be."""
    doubt: MatchDoubt | None = None


@dataclass(frozen=True, slots=True)
class EntryList:
    entries: list[ListedEntrant]
    columns: list[Column]
    first: int | None
    last: int | None
    details: dict[Detail, int]
    doubt: Doubt | Literal["no_headings"] | None
    sheets: tuple[str, ...]
    sheet: int
    encoding: str | None


def find_entrants(
    table: Table, names: NameColumns | None = None, chosen: Mapping[Detail, int | None] | None = None
) -> EntryList:
    """Read the columns that were chosen, or else the likeliest. None among the `chosen` is no column at all."""
    header = find_entries_header(table.rows)
    body = [row for row in table.rows if not header or (row.line > header.row.line and not header.is_repeated_by(row))]
    if all(len(row.cells) == 1 for row in body):
        body = [*map(_with_rating_apart, body)]
    people = [row for row in body if not is_total(row)]
    is_headed = header is not None and len(header.row.cells) > 1
    guessed = details_by_heading(header) if header and is_headed else details_by_contents(people)
    taken = {*(chosen or {}).values(), *((names.first, names.last) if names else ())}
    wanted = {detail: column for detail, column in guessed.items() if column not in taken} | dict(chosen or {})
    details = {detail: column for detail, column in wanted.items() if column is not None}
    if details:
        rest = [row for each in body if (row := _without(each, {*details.values()})).cells]
        columns = names or find_name_columns(header, [row for row in rest if not is_total(row)])
        found = find_names(Table(rest), columns, has_titles=not is_headed)
    else:
        found = find_names(table, names)
    cells = {row.line: row.cells for row in body}
    nameless = [Entry(line, "", "not_a_name") for line in cells.keys() - {each.line for each in found.entries}]
    listed = sorted((each for each in found.entries + nameless if each.line in cells), key=lambda each: each.line)
    entries = [_entrant(each, cells[each.line], details) for each in listed]
    doubt = found.doubt or ("no_headings" if details and not is_headed and not chosen else None)
    offered = _columns(header, people)
    return EntryList(
        entries, offered, found.first, found.last, details, doubt, table.sheets, table.sheet, table.encoding
    )


def _with_rating_apart(row: Row) -> Row:
    """For a line that was typed, as "Léa Dupont 1850"."""
    typed = _NAME_AND_RATING.fullmatch(row.cells.get(0, ""))
    return replace(row, cells={0: typed[1], 1: typed[2]}) if typed else row


def _without(row: Row, columns: set[int]) -> Row:
    return replace(row, cells={column: cell for column, cell in row.cells.items() if column not in columns})


def _entrant(entry: Entry, cells: dict[int, str], details: Mapping[Detail, int]) -> ListedEntrant:
    texts = {detail: cells.get(column, "") for detail, column in details.items()}
    rating, federation_id = None, ""
    unread: dict[Detail, str] = {}
    try:
        rating = rating_in(texts.get("rating", ""))
    except ValueError:
        unread["rating"] = texts["rating"]
    try:
        federation_id = federation_id_in(texts.get("federation_id", ""))
    except ValueError:
        unread["federation_id"] = texts["federation_id"]
    club, category = (text.removeprefix("'") for text in (texts.get("club", ""), texts.get("category", "")))
    return ListedEntrant(
        entry.line, entry.name, rating, club, category, federation_id, entry.left_out, entry.same_name, unread
    )


def _columns(header: Header | None, people: list[Row]) -> list[Column]:
    samples: dict[int, list[str]] = {}
    for row in people:
        for column, cell in row.cells.items():
            if len(own := samples.setdefault(column, [])) < _SAMPLES:
                own.append(cell)
    headings = header.row.cells if header else {}
    return [Column(column, headings.get(column), own) for column, own in sorted(samples.items())]
