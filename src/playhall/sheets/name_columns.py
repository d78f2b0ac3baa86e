"""Which columns of a table hold people's names."""

import re
from dataclasses import dataclass
from typing import Literal

from playhall.sheets.header import Header, find_header, plain
from playhall.sheets.names import has_capitals, is_name, is_sex
from playhall.sheets.table import Row

Doubt = Literal["order", "several_columns", "no_names"]

_PERSON = "(pupil|student|child|children|learner|player|eleve|enfant|etudiant|joueur|participant)s?( s)?"
_FIRST = "(first|given|christian|fore) ?name|first|prenom|vorname"
_LAST = "(last|family|sur) ?name|last|nom de famille|nom de naissance|nom d usage|nachname"


def _heading(names: str) -> re.Pattern[str]:
    before = f"({_PERSON} )?((legal|preferred) )?"
    after = f"s?( s| 1| usuel| d usage)?( (of |of the |de l |des |du )?{_PERSON})?"
    return re.compile(f"{before}({names}){after}")


NAME_HEADINGS = {
    "first": _heading(_FIRST),
    "last": _heading(_LAST),
    "name": _heading("name|nom"),
    "whole": _heading(f"{_PERSON}|full ?name|nom complet|identite|(({_FIRST}|{_LAST}|name|nom)s?( and | et | )?){{2}}"),
    "group": re.compile("classe?|class name|form|group|groupe|reg|reg group|tutor group|homeroom|division|section"),
    "other": re.compile(
        r"ndeg|numero|number|id|upn|ine|sexe?|gender|genre|age|dob|d o b|e ?mail|year|year group|niveau"
        r"|date (of birth|de naissance)|birth ?(date|day)|naissance|nee?( e)? le"
    ),
}
_ALSO_NAMES = "child", "last", "first", "reg", "ine", "age"
"""Headings that do not make a header by themselves."""


@dataclass(frozen=True, slots=True)
class NameColumns:
    first: int | None
    """It has the whole name if there is no `last`."""
    last: int | None = None
    doubt: Doubt | None = None


def find_names_header(rows: list[Row]) -> Header | None:
    """Its kinds are "first", "last", "name", "whole", "group" and "other"."""
    header = find_header(rows, NAME_HEADINGS)
    if header is None or len(header.columns) > 1:
        return header
    [(kind, columns)] = header.columns.items()
    cells = header.row.cells
    is_someone = plain(cells[columns[0]]) in _ALSO_NAMES and (len(cells) > 1 or header.row is not rows[0])
    is_label = kind in ("group", "other") and len(cells) < max(2, len(rows[-1].cells))
    return None if is_someone or is_label else header


def find_name_columns(header: Header | None, body: list[Row]) -> NameColumns:
    """By their headings, or else by what they hold."""
    named = {
        kind: [column for column in columns if _holds_names(_cells(body, column))]
        for kind, columns in (header.columns if header else {}).items()
    }
    first, last, name, whole = (named.get(kind, []) for kind in ("first", "last", "name", "whole"))
    # Beside "Prénom", "Nom" is the last name. Beside "Surname", "Name" is the first.
    choices = (first, last), (first, name), (name, last), (whole,), (name,), (first,)
    if chosen := next(filter(all, choices), None):
        doubt: Doubt | None = "several_columns" if any(len(columns) > 1 for columns in chosen) else None
        return NameColumns(chosen[0][0], chosen[1][0] if len(chosen) > 1 else None, doubt)
    known = {*named.get("group", []), *named.get("other", [])}
    return _by_contents([column for column in likely_columns(body) if column not in known], body)


def likely_columns(body: list[Row]) -> list[int]:
    """Those that are mostly filled, with names that mostly differ. So not numbers, dates, sexes or a class's name."""
    columns = {column: _cells(body, column) for column in sorted({column for row in body for column in row.cells})}
    return [
        column
        for column, cells in columns.items()
        if 2 * len(cells) >= len(body) and _holds_names(cells) and (len(cells) < 3 or 3 * len(set(cells)) > len(cells))
    ]


def _by_contents(columns: list[int], body: list[Row]) -> NameColumns:
    if not columns:
        return NameColumns(None, doubt="no_names")
    left, *others = columns
    if not others:
        return NameColumns(left)
    if _mostly([" " in cell for cell in _cells(body, left)]):
        return NameColumns(left, doubt="several_columns")
    right = others[0]
    capitals = [column for column in (left, right) if _mostly([*map(has_capitals, _cells(body, column))])]
    doubt: Doubt | None = "several_columns" if len(others) > 1 else None if len(capitals) == 1 else "order"
    return NameColumns(right, left, doubt) if capitals == [left] else NameColumns(left, right, doubt)


def _cells(body: list[Row], column: int) -> list[str]:
    return [row.cells[column] for row in body if column in row.cells]


def _holds_names(cells: list[str]) -> bool:
    return 2 * sum(is_name(cell) and not is_sex(cell) for cell in cells) >= len(cells) > 0


def _mostly(answers: list[bool]) -> bool:
    return 2 * sum(answers) > len(answers)
