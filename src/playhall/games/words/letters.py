"""From a word as written to its tiles, one code point each.

Stored matches hold folded guesses and fold their secrets when replayed, so changing `fold` changes their results.
"""

import re
import unicodedata
from functools import lru_cache

_UNSEEN = re.compile(
    "["
    r"\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\u061c"  # soft hyphen, joiners, direction marks
    r"\ufe00-\ufe0f\u115f\u1160\u3164\uffa0"  # variation selectors, Hangul fillers
    "]"
)
_ACCENTS = re.compile(
    "["
    r"\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\ufe20-\ufe2f\u0483-\u0489"  # on Latin, Greek and Cyrillic
    r"\u00b7"  # Catalan's middle dot
    r"\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7"  # Hebrew points
    r"\u0640\u064b-\u065f\u0670"  # Arabic vowel signs, and the stroke that stretches a word
    "]"
)
# Unicode builds these from a letter and an accent, but their readers see letters of their own.
_WHOLE = frozenset("йїўѓќӂӑӗӣӧӯӱӳӵӹؤئ")
_PLAIN = str.maketrans(
    {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ŧ": "t", "ı": "i"}
    | dict(zip("ךםןףץ", "כמנפצ", strict=True))
)
_JAMO = re.compile("HANGUL (?:CHOSEONG|JUNGSEONG|JONGSEONG) (.+)")


def tidy(text: str) -> str:
    """The same spelling, composed, without surrounding spaces or invisible characters."""
    return unicodedata.normalize("NFC", _UNSEEN.sub("", text).strip())


def fold(text: str) -> str:
    """The text without case, accents or surrounding spaces. Folding it again changes nothing.

    Marks that spell a sound, such as Devanagari's vowel signs and kana's voicing, are not accents and stay.
    """
    if text.isascii():
        return text.strip().lower()
    characters = unicodedata.normalize("NFKC", tidy(text))
    folded = unicodedata.normalize("NFC", "".join(map(_fold_character, characters))).strip()
    # NFKC splits the Thai and Lao vowel "am", which is one key, and NFC does not join it again.
    return folded.replace("\u0e4d\u0e32", "\u0e33").replace("\u0ecd\u0eb2", "\u0eb3")


def is_letters(folded: str) -> bool:
    """Whether this is letters of any script, with the marks that they carry."""
    return folded.isalpha() or (folded[:1].isalpha() and all(unicodedata.category(tile)[0] in "LM" for tile in folded))


@lru_cache(maxsize=4096)
def _fold_character(character: str) -> str:
    if character.casefold() in _WHOLE:
        return character.casefold()
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", character))
    return "".join(map(_standalone, bare.casefold().translate(_PLAIN)))


def _standalone(part: str) -> str:
    """A part of a Hangul syllable as the letter on a keyboard, which is the same at a syllable's start and end."""
    if jamo := _JAMO.fullmatch(unicodedata.name(part, "")):
        try:
            return unicodedata.lookup(f"HANGUL LETTER {jamo[1]}")
        except KeyError:
            return part
    return part
