"""One person's name, from a cell or two: "DUPONT, Léa" is Léa Dupont."""

import re
import unicodedata
from itertools import takewhile

from playhall.sheets.header import plain

_BULLET = re.compile(r"\A(?:\d+\s*[.)\-–]\s*|\d+\s+|[-*–•]\s*)(?=[^\W\d])")
_OTHER_DATA = re.compile(
    r"(?:\s[MFG])?(?:\A|[\s,;(<]+)(?:née? le\s|born\s)?(?:\S*(?:\d{3}|\d[./-]\w|@)|\d+ \w+\.? \d{4}).*"
)
_SMALL_NUMBER = re.compile(r" \d\d?\Z")
_SEXES = re.compile("[mfghx]|(fe)?male|boy|girl|fille|garcon|masculin|feminin|homme|femme")
_MARKS = " -‐–'’ʼ`.,()\"“”«»\u200c\u200d"
_LETTERS = re.compile(r"[^\W\d_]+")


def name_in(cell: str) -> str:
    """Without the number before it, nor a date, a long number or an e-mail address and whatever follows those."""
    return _OTHER_DATA.sub("", _BULLET.sub("", cell)).strip(" ,;*-–").removeprefix("'")


def is_name(cell: str) -> bool:
    """Whether it is made as names are. A small number may end it, as in "Sam 2"."""
    name = _SMALL_NUMBER.sub("", name_in(cell))
    is_lettered = all(char in _MARKS or unicodedata.category(char)[0] in "LM" for char in name)
    return is_lettered and any(map(str.isalpha, name))


def is_sex(cell: str) -> bool:
    return bool(_SEXES.fullmatch(plain(cell)))


def has_capitals(name: str) -> bool:
    """Whether a word is all in capitals, as French lists write last names."""
    return any(map(_is_capitals, name.split()))


def first_name_first(name: str, capitals: bool) -> str:
    """Turn "Dupont, Léa" and "DUPONT Léa" round. `capitals` is whether the list as a whole writes last names so."""
    last, comma, first = name.partition(",")
    if comma:
        return f"{first.replace(',', '').strip()} {last.strip()}"
    words = name.split()
    leading = [*takewhile(lambda word: _is_capitals(word) or word.islower(), words)]
    if any(_is_last_name(word, capitals) for word in leading):
        words = words[len(leading) :] + leading
    return " ".join(words)


def recased(name: str, capitals: bool) -> str:
    """With "O'BRIEN" as "O'Brien". Initials such as "AJ" stay, unless the list as a whole uses `capitals`."""
    words = (_LETTERS.sub(_capitalised, word) if _is_last_name(word, capitals) else word for word in name.split())
    return " ".join(words)


def name_key(name: str) -> tuple[str, ...]:
    """The same for names that differ only in case, accents, hyphens or the order of their words."""
    letters = "".join(
        char for char in unicodedata.normalize("NFKD", name.casefold()) if not "\u0300" <= char <= "\u036f"
    )
    return tuple(sorted(re.sub("['’.,]", "", letters).replace("-", " ").split()))


def _is_capitals(word: str) -> bool:
    return word.isupper() and "." not in word and sum(map(str.isalpha, word)) > 1


def _is_last_name(word: str, capitals: bool) -> bool:
    return _is_capitals(word) and (capitals or len(word) > 3)


def _capitalised(letters: re.Match[str]) -> str:
    # Python writes a small İ as an i with one more dot.
    word = letters[0].capitalize().replace("i\u0307", "i")
    return f"Mc{word[2:].capitalize()}" if word.startswith("Mc") else word
