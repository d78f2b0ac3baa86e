"""Which columns of an entry list hold ratings, clubs, categories and federation numbers."""

import re
from collections.abc import Callable
from typing import Literal, get_args

from playhall.sheets.entry_cells import federation_id_in, rating_in
from playhall.sheets.header import Header, find_header, plain
from playhall.sheets.name_columns import NAME_HEADINGS, find_names_header
from playhall.sheets.names import is_name, is_sex
from playhall.sheets.table import Row

Detail = Literal["rating", "club", "category", "federation_id"]
DETAILS: tuple[Detail, ...] = get_args(Detail)

_BODY = "(fide|fmjd|ffe|ffjd|ecf|uscf|kndb|fed|fede|federation|federale?|nationale?)"
_NUMBER = "(id|no|n|nr|ndeg|num|number|numero|code|ref)"
_LICENCE = f"({_BODY}|licen[cs]e|member|membership|membre|adherent)"
_HEADINGS = {
    "rating": re.compile(
        f"({_BODY} |current |standard )?(rating|rtg|elo|grade|classement|cote|capital( points?)?|valeur)( \\w+)?"
    ),
    "club": re.compile("(nom du |nom de l )?(club|team|equipe|school|ecole|association|cercle)( name| city| ville)?"),
    "category": re.compile("(age )?(category|categorie|cat|group|groupe|section|division|serie)( d age)?"),
    "federation_id": re.compile(
        f"{_LICENCE} ?{_NUMBER}|{_NUMBER} ?(de |d )?{_LICENCE}( {_BODY})?|licen[cs]e( {_BODY})?|id|matricule"
    ),
    **NAME_HEADINGS,
    "whole": re.compile(f"{NAME_HEADINGS['whole'].pattern}|entrants?|members?|membres?|inscrits?|joueuses?"),
}
_CATEGORY = re.compile(
    r"([usog]|under|over|moins de|plus de) ?\d\d?( ans| ?[mfgb])?|\d\d ans|[a-e]"
    r"|(open|adulte?|senior|junior|veteran|cadet|cadette|minime|benjamine?|pupille|poussine?|jeune|youth|espoir)s?"
    r"|(sen|sep|jun|vet|cad|min|ben|pup|pou|ppo)[mf]|women|ladies|dames|feminines?"
)
_CLUB = re.compile(r"\b(club|cc|dc|cercle|damier|echiquier|echecs|chess|draughts|school|ecole|college|academy)\b")
_FEDERATION_ID = re.compile(r"[A-Za-z]{0,4}[- ]?\d{3,}[A-Za-z]?")
_LOWEST_LIKELY_RATING = 400


def find_entries_header(rows: list[Row]) -> Header | None:
    header = find_header(rows, _HEADINGS)
    is_plain = header and (len(header.columns) > 1 or (header.row is rows[0] and "whole" in header.columns))
    return header if is_plain else find_names_header(rows)


def details_by_heading(header: Header) -> dict[Detail, int]:
    return {detail: header.columns[detail][0] for detail in DETAILS if detail in header.columns}


def details_by_contents(body: list[Row]) -> dict[Detail, int]:
    """For a list with no headings."""
    unused: dict[int, list[str]] = {}
    for column, cell in sorted(each for row in body for each in row.cells.items()):
        unused.setdefault(column, []).append(cell)
    found: dict[Detail, int] = {}
    tests: dict[Detail, Callable[[str], object]] = {
        "rating": _is_rating,
        "federation_id": _is_federation_id,
        "category": lambda cell: _CATEGORY.fullmatch(plain(cell)) and not is_sex(cell),
    }
    for detail, test in tests.items():
        shares = {column: _share(cells, test) for column, cells in unused.items() if len(unused) > 1}
        if shares and shares[best := max(shares, key=shares.__getitem__)] > 0.5:
            found[detail] = best
            del unused[best]
    texts = {column: cells for column, cells in unused.items() if _share(cells, _is_text) > 0.5}
    if (club := _club_column(texts, len(body))) is not None:
        found["club"] = club
    return found


def _club_column(texts: dict[int, list[str]], rows: int) -> int | None:
    """The column that is most like clubs, if the others have enough for a name."""
    if len(texts) < 2:
        return None

    def likeness(column: int) -> tuple[float, int]:
        cells = texts[column]
        worded = _share(cells, lambda cell: _CLUB.search(plain(cell)) or not is_name(cell))
        return worded + 1 - len(set(cells)) / rows, column

    club = max(texts, key=likeness)
    others = [cells for column, cells in texts.items() if column != club]
    has_whole_names = _share(others[0], lambda cell: " " in cell) > 0.5
    is_named = _share(texts[club], lambda cell: _CLUB.search(plain(cell))) > 0.5
    return club if len(others) > 1 or has_whole_names or is_named else None


def _share(cells: list[str], test: Callable[[str], object]) -> float:
    return sum(bool(test(cell)) for cell in cells) / len(cells)


def _is_rating(cell: str) -> bool:
    try:
        rating = rating_in(cell)
    except ValueError:
        return False
    return rating is None or (rating >= _LOWEST_LIKELY_RATING and not cell.lstrip("'").startswith("0"))


def _is_federation_id(cell: str) -> bool:
    try:
        return bool(_FEDERATION_ID.fullmatch(federation_id_in(cell)))
    except ValueError:
        return True


def _is_text(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and "@" not in cell and not is_sex(cell)
