"""Where the words are in a list: one to a line, all on one line, in a table's column, or in a Hunspell dictionary."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cache

from babel import Locale

from playhall.games.words.bank import LENGTHS
from playhall.games.words.letters import fold, is_letters, tidy
from playhall.sheets.delimited import count_separators, split_lines, take_declared_separator

# UTF-8 once read as Windows-1252: "fÃªte" is all letters, and would pass for a word.
GARBLED = re.compile(r"Ã[^\x00-\x7f]|\ufffd")

_LONGEST_CELL = 200
_MOST_TITLE_ROWS = 5
_MOST_HEADINGS = 4
_ROWS_SAMPLED = 1000
_SEPARATORS = "\t;,|=、，،"
_HEADINGS = re.compile(
    "(word|term|secret|answer|spelling|mot|terme|palabra|palavra|vocabulaire|vocabulario)s?"
    "|vocab|vocabulary|wordlist|liste?|wort|worter|vokabeln?|parol[ae]|woord(en)?|слов[оа]|kelime(ler)?"
)
_COLUMN_HEADINGS = re.compile("(definition|meaning|translation|traduction|hint|clue)s?|bedeutung|ubersetzung|front")
_CLUE_HEADINGS = re.compile(r"(\w+ )?(sentence|example|phrase|exemple|indice)s?( \S+)?|#|no\.|n°|number|numero")
_TOTAL = re.compile("totale?|sum|summe|gesamt")
_NUMBER = re.compile(r"[\d.,\s]+")
_LANGUAGES = ("ar", "de", "el", "en", "es", "fa", "fr", "it", "ja", "la", "nl", "pl", "pt", "ru", "tr", "uk")
_HUNSPELL_COUNT = re.compile(r"\W*\d+\W*")
_HUNSPELL_FLAGS = re.compile(r'(?<=\w)/[^\s"]*|[ \t]+\w\w:\S+')
_BULLET = re.compile(r"\A\s*(?:\d+[.)]\s*|[-*–]\s+|•\s*)(?=\S)")
_QUOTES = ('""', "''", "“”", "‘’", "«»", "„“")
_HEADING = "taken for a heading; if it is a word, move it down"


@dataclass(frozen=True, slots=True)
class Entry:
    line: int
    text: str
    cause: str | None = None
    """Why its place in the file shows it to be no word of the list."""


@dataclass(slots=True)
class WordTable:
    entries: list[Entry] = field(default_factory=list)
    layout: str | None = None
    """A sentence on where the words were, unless that is one to a line."""
    has_heading: bool = False


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    text: str
    cells: dict[int, str]
    """Those that are not empty, by column."""

    @property
    def first(self) -> str:
        return next(iter(self.cells.values()))


def find_words(text: str) -> WordTable:
    """Raises `ValueError` if the text cannot be cut into cells."""
    lines = text.splitlines()
    separator = take_declared_separator(lines)
    is_hunspell = _strip_hunspell(lines)
    rows = _rows(lines, separator or count_separators(lines, _SEPARATORS).most_common(1)[0][0])
    wide = [row for row in rows if len(row.cells) > 1]
    if len(rows) == 1 and not wide and len(words := rows[0].first.split()) > 2:
        return _one_line([], Row(rows[0].line, rows[0].text, dict(enumerate(words))))
    if wide and wide == rows[-1:] and len(rows) <= (_MOST_TITLE_ROWS if len(wide[0].cells) > 2 else 1):
        return _one_line(rows[:-1], rows[-1])
    if wide and 2 * len(wide) > len(rows) - min(rows.index(wide[0]), _MOST_TITLE_ROWS, len(wide) - 1):
        return _column(rows, wide)
    table = _one_to_a_line(rows)
    if is_hunspell:
        table.layout, table.has_heading = "It is a Hunspell dictionary. Its words were taken without endings.", True
    return table


def table_rows(text: str) -> list[Row]:
    """The rows that are not empty. Raises `ValueError` if the text cannot be cut into cells."""
    lines = text.splitlines()
    # A column of sentences may have a comma on every line, as well as its tab.
    is_tabbed = 2 * sum("\t" in line.lstrip() for line in lines) >= sum(map(bool, lines))
    separator = take_declared_separator(lines) or ("\t" if is_tabbed else None)
    return _rows(lines, separator or count_separators(lines, _SEPARATORS).most_common(1)[0][0])


def _strip_hunspell(lines: list[str]) -> bool:
    """Take out the count that such a dictionary begins with, and the flags after its words."""
    top = next((number for number, line in enumerate(lines) if _HUNSPELL_COUNT.fullmatch(line)), None)
    if top is None or top > _MOST_TITLE_ROWS or not any(map(_HUNSPELL_FLAGS.search, lines[top:])):
        return False
    lines[top:] = ["", *(_HUNSPELL_FLAGS.sub("", line) for line in lines[top + 1 :])]
    return True


def _rows(lines: list[str], separator: str) -> list[Row]:
    return [
        Row(line, lines[line - 1].strip(), cells)
        for line, parts in split_lines(lines, separator)
        if (cells := {column: cell for column, part in enumerate(parts) if (cell := bare_cell(part))})
    ]


def bare_cell(cell: str, longest: int = _LONGEST_CELL) -> str:
    cell = tidy(_BULLET.sub("", cell.strip()[:longest])).strip(_SEPARATORS + " ")
    while len(cell) > 1 and cell[0] + cell[-1] in _QUOTES:
        cell = cell[1:-1].strip()
    return cell


def _one_to_a_line(rows: list[Row]) -> WordTable:
    table, has_begun = WordTable(), False
    for row in rows:
        if len(row.cells) > 1:
            table.entries.append(Entry(row.line, row.text, "several columns; keep one word on each line"))
        elif not has_begun and _is_heading(row.first):
            table.has_heading = has_begun = True
            table.entries.append(Entry(row.line, row.text, _HEADING))
        else:
            has_begun = has_begun or _is_word(row.first)
            table.entries.append(Entry(row.line, row.first))
    return table


def _one_line(titles: list[Row], row: Row) -> WordTable:
    entries = [Entry(title.line, title.text, _HEADING) for title in titles]
    is_heading = _is_heading(row.first) and len(row.cells) <= _MOST_HEADINGS
    entries += [Entry(row.line, cell, _HEADING if is_heading else None) for cell in row.cells.values()]
    return WordTable(entries, f"The words are side by side on line {row.line}.", has_heading=True)


def _column(rows: list[Row], wide: list[Row]) -> WordTable:
    # A row that groups the columns may stand above their headings.
    named = next((row for row in wide[:2] if named_column(row) is not None), None)
    column = _fullest_column(wide) if named is None else named_column(named) or 0
    top = named or next((row for row in wide if _is_word(row.cells.get(column, ""))), wide[0])
    heading = top.cells if named or _is_heading_row(top, wide[-1]) else None
    table = WordTable([], f"The words are from column {column + 1}. The other columns were not read.", bool(heading))
    for row in rows:
        if row.cells == heading or (row.line < top.line and (heading or len(row.cells) == 1)):
            table.entries.append(Entry(row.line, row.text, _HEADING))
        elif row is rows[-1] and _TOTAL.fullmatch(fold(row.first)) and any(map(_NUMBER.fullmatch, row.cells.values())):
            table.entries.append(Entry(row.line, row.text, "taken for a total; if it is a word, move it up"))
        elif column in row.cells:
            table.entries.append(Entry(row.line, row.cells[column]))
        else:
            table.entries.append(Entry(row.line, row.text, f"nothing in column {column + 1}"))
    return table


def named_column(row: Row) -> int | None:
    """The one column that is headed "Word" or the like. "word;mot" is more likely a row of vocabulary."""
    columns = [column for column, cell in row.cells.items() if is_word_heading(cell)]
    return columns[0] if len(columns) == 1 else None


def _fullest_column(wide: list[Row]) -> int:
    """The first that is about as full of words as any, so not one of numbers."""
    counts = Counter(column for row in wide[:_ROWS_SAMPLED] for column, cell in row.cells.items() if _is_word(cell))
    return min((column for column, count in counts.items() if 2 * count > max(counts.values())), default=0)


def _is_heading_row(row: Row, last: Row) -> bool:
    """Whether a cell is a known heading, or is text above a number."""
    return any(
        _is_heading(cell)
        or _COLUMN_HEADINGS.fullmatch(fold(cell))
        or (last.cells.get(column, "").isdecimal() and not any(map(str.isdecimal, cell)))
        for column, cell in row.cells.items()
    )


def _is_word(cell: str) -> bool:
    return len(word := fold(cell)) in LENGTHS and is_letters(word)


def is_word_heading(cell: str) -> bool:
    return bool(_HEADINGS.fullmatch(fold(cell)))


def is_column_heading(cell: str) -> bool:
    """Whether this could head a column beside the words, such as their numbers or their sentences."""
    return bool(_COLUMN_HEADINGS.fullmatch(fold(cell)) or _CLUE_HEADINGS.fullmatch(fold(cell)))


def _is_heading(cell: str) -> bool:
    return is_word_heading(cell) or fold(cell) in _language_names()


@cache
def _language_names() -> frozenset[str]:
    names = (Locale(reader).languages.get(language, "") for reader in _LANGUAGES for language in _LANGUAGES)
    return frozenset(map(fold, filter(None, names)))
