"""A teacher's word list, read as people save it, with a report of all that was left out."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path

from playhall.games.quoting import quoted
from playhall.games.words.bank import LENGTHS
from playhall.games.words.letters import distinct_letters, fold, is_letters
from playhall.textfile import DecodedText, EncodingError, decode_text
from playhall.wordtable import GARBLED, Entry, WordTable, find_words

LARGEST_MB = 20
SHOWN_PER_CAUSE = 10

_ACCENTED_SHOWN = 5
_NAME_ENCODING = "name its encoding, as in --encoding windows-1250, or save it as UTF-8."
_SAVE_AS = "Save it as plain text (.txt) or CSV UTF-8 (.csv), with one word on each line."
_FORMATS = {
    b"PK\x03\x04": "a spreadsheet, a document or an archive",
    b"\xd0\xcf\x11\xe0": "an Excel or Word file",
    b"{\\rtf": "rich text (RTF)",
    b"%PDF": "a PDF",
}


@dataclass(frozen=True, slots=True)
class _LeftOut:
    line: int
    text: str
    cause: str


@dataclass(slots=True)
class WordFile:
    name: str
    words: list[str] = field(default_factory=list)
    """As spelled, in the file's order."""
    _causes: Counter[str] = field(default_factory=Counter)
    _shown: list[_LeftOut] = field(default_factory=list)
    _notes: list[str] = field(default_factory=list)

    def report(self) -> list[str]:
        """Lines for the console: what was taken and how, and the first few lines left out for each cause."""
        summary = f"Took {_count(len(self.words), 'word')} from {self.name}"
        lines = [f"{summary}, and left out {_count(self._causes.total(), 'line')}:" if self._causes else f"{summary}."]
        lines += [f"  line {entry.line}: {quoted(entry.text)}: {entry.cause}" for entry in self._shown]
        lines += [
            f"  and {count - SHOWN_PER_CAUSE:,} more ({count:,} in all): {cause}"
            for cause, count in self._causes.items()
            if count > SHOWN_PER_CAUSE
        ]
        return lines + self._notes

    def _leave_out(self, line: int, text: str, cause: str) -> None:
        self._causes[cause] += 1
        if self._causes[cause] <= SHOWN_PER_CAUSE:
            self._shown.append(_LeftOut(line, text, cause))


def read_word_file(path: str | PathLike[str], encoding: str | None = None) -> WordFile:
    """The file's words. Raises `ValueError`, with one line that names the cause, if it has none."""
    path = Path(path)
    file = WordFile(str(path) if str(path).isprintable() else repr(str(path)))
    advice = ""
    try:
        decoded = _read_text(path, encoding)
        if not (decoded.is_unicode or encoding):
            advice = f" It was read as {decoded.encoding}. If that is wrong, {_NAME_ENCODING}"
        _take_words(file, find_words(decoded.text), is_export=path.suffix.lower() in (".csv", ".tsv"))
    except ValueError as error:
        raise ValueError(f"Cannot use the word list {file.name}: {error}{advice}") from None
    file._notes += _how_it_was_read(decoded, file.words, is_named=bool(encoding))
    return file


def _read_text(path: Path, encoding: str | None) -> DecodedText:
    data = _read_bytes(path)
    for start, kind in _FORMATS.items():
        if data.startswith(start):
            raise ValueError(f"it is {kind}, not plain text. {_SAVE_AS}")
    try:
        return decode_text(data, encoding)
    except EncodingError as error:
        raise ValueError(f"{error}." if encoding else f"{error}. {_SAVE_AS}") from None


def _read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise ValueError("it is a folder. Name the file that holds the words.")
        with path.open("rb") as stream:
            data = stream.read(LARGEST_MB * 10**6 + 1)
    except FileNotFoundError:
        raise ValueError("there is no such file.") from None
    except OSError as error:
        raise ValueError(f"it cannot be read ({error.strerror}).") from None
    if len(data) > LARGEST_MB * 10**6:
        raise ValueError(f"it is larger than {LARGEST_MB} MB.")
    return data


def _take_words(file: WordFile, table: WordTable, is_export: bool) -> None:
    entries = [(entry, entry.cause or _fault(entry.text)) for entry in table.entries]
    distinct = distinct_letters([entry.text for entry, cause in entries if not cause])
    taken: dict[str, Entry] = {}
    for entry, cause in entries:
        if cause:
            file._leave_out(entry.line, entry.text, cause)
        elif taken.setdefault(fold(entry.text, distinct), entry) is not entry:
            file._leave_out(entry.line, entry.text, "a duplicate, ignoring case and accents")
    if not taken:
        raise ValueError(_why_empty(file))
    file.words = [entry.text for entry in taken.values()]
    if table.layout:
        file._notes.append(table.layout)
    first, *_ = taken.values()
    if not table.has_heading and (is_export or table.layout):
        file._notes.append(f"Line {first.line} was taken as a word. If it is a heading, delete it.")
    if distinct:
        file._notes.append(f"These letters tell words apart, so each is a tile of its own: {' '.join(distinct)}")


def _how_it_was_read(decoded: DecodedText, words: list[str], is_named: bool) -> list[str]:
    encoding = f"a mix of UTF-8 and {decoded.encoding}" if decoded.is_joined else decoded.encoding
    notes = [f"It was read as {encoding}. The first word is {quoted(words[0])}, and the last {quoted(words[-1])}."]
    accented = (
        [word for word in words if not word.isascii()][:_ACCENTED_SHOWN] if decoded.is_unicode else decoded.samples
    )
    if accented:
        notes.append(f"With accents or other letters: {', '.join(accented)}.")
    if not (decoded.is_unicode or is_named):
        notes.append(f"If those look wrong, {_NAME_ENCODING}")
    return notes


def _fault(cell: str) -> str | None:
    word = fold(cell)
    if GARBLED.search(cell):
        return "garbled by a change of encoding; type it again"
    if len(cell.split()) > 1:
        return "more than one word"
    if not is_letters(word):
        return "not only letters"
    if len(word) < LENGTHS[0]:
        return f"fewer than {LENGTHS[0]} letters"
    if len(word) > LENGTHS[-1]:
        return f"more than {LENGTHS[-1]} letters"
    return None


def _why_empty(file: WordFile) -> str:
    if not file._causes:
        return "it is empty. Write one word on each line."
    [(cause, _)] = file._causes.most_common(1)
    entry = next(entry for entry in file._shown if entry.cause == cause)
    return f"it has no usable word (line {entry.line}: {quoted(entry.text)}: {cause})."


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
