"""From a word as written to its tiles, one code point each.

Stored matches hold folded guesses and fold their secrets when replayed, so changing `fold` changes their results.
The browser's `folding.js` does the same, and both are tested against `tests/games/words/foldings.json`.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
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
KEYBOARD_VARIANTS = {"ک": "ك", "ی": "ي", "ى": "ي", "ہ": "ه"} | {
    chr(katakana): chr(katakana - 0x60) for katakana in range(ord("ァ"), ord("ヶ") + 1)
}
"""Letters that differ from another only by the keyboard that they were typed on."""
# Romanian keyboards put a comma under these, and Turkish and older Romanian ones a cedilla.
_COMMA_OR_CEDILLA = {"ș": "ş", "ş": "ș", "ț": "ţ", "ţ": "ț"}
_NEVER_DISTINCT = frozenset("ςךםןףץ") | (KEYBOARD_VARIANTS.keys() - {"ى"})
SIGNS = "'-"
"""What a word of a class's list may have besides letters."""
_STRAIGHT = str.maketrans(dict.fromkeys("’‘ʼ`´′", "'") | dict.fromkeys("‐‑–", "-"))
_JAMO = re.compile("HANGUL (?:CHOSEONG|JUNGSEONG|JONGSEONG) (.+)")


def tidy(text: str) -> str:
    """The same spelling, composed, without surrounding spaces or invisible characters."""
    return unicodedata.normalize("NFC", _UNSEEN.sub("", text).strip())


def straighten(text: str) -> str:
    """With one apostrophe and one hyphen for all that keyboards and word processors write."""
    return text.translate(_STRAIGHT)


def fold(text: str, distinct: str = "") -> str:
    """The text without case, accents or surrounding spaces. Folding it again changes nothing.

    Marks that spell a sound, such as Devanagari's vowel signs and kana's voicing, are not accents and stay. So do the
    letters in `distinct`, which are tiles of their own.
    """
    if "'" in distinct or "-" in distinct:
        text = straighten(text)
    if text.isascii() and "ı" not in distinct:
        return text.strip().lower()
    characters = _composed(text, is_turkish="ı" in distinct)
    parts = "".join(_distinct_tile(character, distinct) or _fold_character(character) for character in characters)
    tiles = unicodedata.normalize("NFC", parts).strip()
    folded = "".join(tile if tile in distinct else KEYBOARD_VARIANTS.get(tile, tile) for tile in tiles)
    # NFKC splits the Thai and Lao vowel "am", which is one key, and NFC does not join it again.
    return folded.replace("\u0e4d\u0e32", "\u0e33").replace("\u0ecd\u0eb2", "\u0eb3")


def is_letters(folded: str, distinct: str = "") -> bool:
    """Whether this is letters of any script, with the marks that they carry. Signs in `distinct` are passed over."""
    if distinct:
        folded = "".join(tile for tile in folded if tile.isalpha() or tile not in distinct)
    return folded.isalpha() or (folded[:1].isalpha() and all(unicodedata.category(tile)[0] in "LM" for tile in folded))


def distinct_letters(words: Sequence[str]) -> str:
    """The letters that must be tiles of their own for these words to be told apart, as "é" for "pate" and "paté"."""
    alike = defaultdict(list)
    for word in words:
        alike[fold(word)].append(word)
    is_turkish = any("ı" in word or "İ" in word for word in words)
    distinct: set[str] = set()
    for group in (group for group in alike.values() if len(group) > 1):
        spellings = [(word, _marked_letters(word, is_turkish)) for word in group]
        # Capitals are often written without their accents, so "ELEVE" is no other word than "élève".
        if not all(word.isupper() for word in group):
            spellings = [(word, letters) for word, letters in spellings if letters or not word.isupper()]
        marked = [letters for _, letters in spellings]
        distinct.update(letter for _, letter in set.union(*marked) - set.intersection(*marked))
    twins = {letter for letter in "şţ" if _COMMA_OR_CEDILLA[letter] in distinct}
    return "".join(sorted(distinct - twins))


def accented_letters(words: Sequence[str]) -> str:
    """Every letter of these words that folding would change."""
    is_turkish = any("ı" in word or "İ" in word for word in words)
    return "".join(sorted({letter for word in words for _, letter in _marked_letters(word, is_turkish)}))


def _marked_letters(word: str, is_turkish: bool) -> set[tuple[int, str]]:
    """The letters that folding changes, each with its place among the tiles."""
    marked, place = set(), 0
    for character in _composed(word, is_turkish):
        letter, tiles = character.lower(), fold(character)
        if (letter in "ßæ" or (len(tiles) == 1 and tiles != letter)) and letter not in _NEVER_DISTINCT:
            marked.add((place, letter))
        place += len(tiles)
    return marked


def _composed(text: str, is_turkish: bool) -> str:
    """One character for each letter. "I" and "İ" become small here, as their small letters depend on the language."""
    return unicodedata.normalize("NFKC", tidy(text)).replace("İ", "i").replace("I", "ı" if is_turkish else "i")


def _distinct_tile(character: str, distinct: str) -> str | None:
    letter = character.lower()
    return next((tile for tile in (letter, _COMMA_OR_CEDILLA.get(letter, letter)) if tile in distinct), None)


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
