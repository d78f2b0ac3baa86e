"""A class's spellings, read as a teacher pastes them: each word with its clue, and all that was left out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from playhall.games.spelling.marking import blanked
from playhall.games.wordlist import LONGEST_CLUE, MOST_WORDS, ListedWord
from playhall.games.words.bank import CLASS_LIST_LENGTHS
from playhall.games.words.letters import SIGNS, fold, is_letters, straighten
from playhall.wordtable import GARBLED, Row, bare_cell, is_column_heading, is_word_heading, named_column, table_rows

_MOST_TITLE_ROWS = 5
_FEWEST_TABLE_ROWS = 3
_SENTENCE_WORDS = 3
_NUMBER = re.compile(r"[#(]?\d[\d\s.,/)°-]*")
_NUMBERING = re.compile(r"(?:^|(?<=\s))\(?\d{1,3}[.)]\s*(?=\D)")
_NUMBER_BEFORE = re.compile(r"^\d{1,3}\s*[-–:]?\s+(?=\D)")
_LABELLED = re.compile(r"([^\t,;|\"]+?)(?:\s*[:=—]\s*|\s+[-–]\s+|\s+(?=\(.*\)$))(\S.*)")
_LAST_AND = re.compile(r"\s+(?:and|et|&)\s+(?=\S+$)")


@dataclass(frozen=True, slots=True)
class LeftOut:
    line: int
    text: str
    cause: str


@dataclass(slots=True)
class PastedWords:
    words: list[ListedWord] = field(default_factory=list)
    shown: list[str] = field(default_factory=list)
    """Each word's clue as a pupil reads it."""
    left_out: list[LeftOut] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class _Candidate:
    line: int
    text: str
    clue: str = ""
    is_heading: bool = False


def read_pasted_words(text: str) -> PastedWords:
    pasted = PastedWords()
    seen: set[str] = set()
    for each in _candidates(table_rows(text)):
        word = _as_word(each.text)
        cause = "heading" if each.is_heading else _fault(word)
        if cause == "several_words" and not pasted.words and each.line <= _MOST_TITLE_ROWS:
            cause = "heading"
        cause = cause or ("repeated" if word.lower() in seen else "too_many" if len(seen) == MOST_WORDS else None)
        if cause:
            pasted.left_out.append(LeftOut(each.line, each.text, cause))
        else:
            seen.add(word.lower())
            pasted.words.append(ListedWord(word, _one_line(each.clue)[:LONGEST_CLUE]))
    pasted.shown = [blanked(each.clue, each.word) for each in pasted.words]
    return pasted


def _candidates(rows: list[Row]) -> Iterator[_Candidate]:
    header = next((row for row in rows[:_MOST_TITLE_ROWS] if _is_header(row)), None)
    if header:
        yield from _under_header(rows, header)
        return
    widths = [len(_cells(row)) for row in rows]
    in_two_columns = max(widths, default=0) == 2 and widths.count(2) >= _FEWEST_TABLE_ROWS
    for row in rows:
        cells = _cells(row)
        if row is rows[0] and len(cells) == 1 and _is_title(row):
            yield _Candidate(row.line, cells[0], is_heading=True)
        elif in_two_columns and len(cells) == 2 and not _labelled(row):
            yield _Candidate(row.line, cells[0], cells[1])
        elif cells:
            yield from _in_row(row, cells, is_alone=len(rows) == 1)


def _is_header(row: Row) -> bool:
    """Whether it has "Word" beside "Sentence" or "No.". A line of spellings may have "word" too."""
    cells = row.cells.values()
    return named_column(row) is not None and len(cells) > 1 and any(map(is_column_heading, cells))


def _is_title(row: Row) -> bool:
    """A word file may be headed "answer" or "secret", but here they are more likely to be spellings."""
    return row.text.endswith(":") or (is_word_heading(row.first) and fold(row.first) not in ("answer", "secret"))


def _under_header(rows: list[Row], header: Row) -> Iterator[_Candidate]:
    column = named_column(header) or 0
    for row in rows:
        if row.line <= header.line or row.cells == header.cells:
            yield _Candidate(row.line, row.text, is_heading=True)
        elif cells := _cells(row):
            word = row.cells.get(column, row.text)
            yield _Candidate(row.line, word, _clue(row, [cell for cell in cells if cell != word]))


def _in_row(row: Row, cells: list[str], is_alone: bool) -> Iterator[_Candidate]:
    if labelled := _labelled(row):
        label, rest = labelled
        if not (_fault(_as_word(label)) or (is_word_heading(label) and _is_series(rest))):
            yield _Candidate(row.line, label, rest[1:-1] if rest[0] + rest[-1] == "()" else bare_cell(rest))
            return
        yield _Candidate(row.line, label if _is_series(rest) else row.text, is_heading=_is_series(rest))
        words = _series(rest) if _is_series(rest) else []
    elif len(_NUMBERING.findall(row.text)) > 1:
        words = [word for part in _NUMBERING.split(row.text) if (word := bare_cell(part))]
    elif _is_series(row.text):
        words = _series(row.text)
    elif len(cells) > 1 and _has_sentence(cells[1:]):
        yield _Candidate(row.line, cells[0], _clue(row, cells[1:]))
        return
    else:
        words = cells[0].split() if is_alone and len(cells) == 1 else cells
    yield from (_Candidate(row.line, word) for word in words)


def _cells(row: Row) -> list[str]:
    """Without the row's number, whether or not that has a cell of its own."""
    cells = [cell for cell in row.cells.values() if not _NUMBER.fullmatch(cell)]
    return [_NUMBER_BEFORE.sub("", cell) for cell in cells[:1]] + cells[1:]


def _labelled(row: Row) -> tuple[str, str] | None:
    """The two sides of "because: a clue", "because - a clue", "because (a clue)" or "Week 3: of, off"."""
    found = _LABELLED.fullmatch(_NUMBER_BEFORE.sub("", bare_cell(row.text, len(row.text))))
    return (bare_cell(found[1]), found[2]) if found else None


def _series(text: str) -> list[str]:
    parts = re.split(r"[,;、，،]", _LAST_AND.sub(",", text.rstrip(".")))
    return [word for part in parts if (word := bare_cell(part)) and not _NUMBER.fullmatch(word)]


def _is_series(text: str) -> bool:
    """Whether this is single words with commas between them, as in "of, off and often."."""
    words = _series(text)
    return len(words) > 1 and bool(re.search("[,;、，،]", text)) and all(len(word.split()) == 1 for word in words)


def _has_sentence(cells: list[str]) -> bool:
    return max(len(cell.split()) for cell in cells) >= (2 if len(cells) == 1 else _SENTENCE_WORDS)


def _clue(row: Row, cells: list[str]) -> str:
    """The longest cell, unless a sentence that nobody put in quotes was cut at its own commas."""
    whole = ", ".join(cells)
    return whole if whole in row.text else max(cells, key=len)


def _as_word(text: str) -> str:
    return straighten(text).rstrip(".,;*")


def _fault(word: str) -> str | None:
    tiles = fold(word, SIGNS)
    if GARBLED.search(word):
        return "garbled"
    if len(word.split()) > 1:
        return "several_words"
    if not is_letters(tiles, SIGNS):
        return "not_letters"
    return None if len(tiles) in CLASS_LIST_LENGTHS and len(word) <= 2 * CLASS_LIST_LENGTHS[-1] else "too_long"


def _one_line(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())))
