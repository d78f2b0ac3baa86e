"""What a person may be called, and when two names are the same."""

import re
import unicodedata

from playhall.protocol import Refused

# Persian, Indic scripts and emoji need the joiners. Every other format character can hide or reorder text.
_JOINERS = "\u200c\u200d"
_FORBIDDEN_CATEGORIES = {"Cc", "Cf", "Cs", "Zl", "Zp"}
_BLANKS = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"
_VARIATION_SELECTORS = [*range(0x180B, 0x1810), *range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0)]
_LONGEST = 1024
"""Nothing longer is normalised, as a run of accents takes time by the square of its length."""
_KEY_END = 300
"""A longer key keeps only its two ends. Normalising can swell a name past the 2,704 bytes that PostgreSQL indexes."""
_NUMBER = re.compile(r" #[0-9]+\Z")
_UNSEEN = dict.fromkeys([*map(ord, _JOINERS + _BLANKS), *_VARIATION_SELECTORS])


def checked_name(text: str, limit: int) -> str:
    """The name as it will be shown: composed, with single spaces."""
    text = text.strip()
    if len(text) > _LONGEST:
        raise _too_long(limit)
    if any(unicodedata.category(char) in _FORBIDDEN_CATEGORIES and char not in _JOINERS for char in text):
        raise Refused("bad_request", "name_characters", "A name cannot hold control or direction characters.")
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if not name_key(name):
        raise Refused("bad_request", "name_empty", "Type a name.")
    if len(name) > limit:
        raise _too_long(limit)
    if _NUMBER.search(name_key(name)):
        raise Refused("bad_request", "name_reserved", "A name cannot end in # and a number.")
    return name


def _too_long(limit: int) -> Refused:
    message = f"A name has at most {limit} characters (name_length)."
    return Refused("bad_request", "name_too_long", message, {"limit": limit})


def numbered(name: str, id: int, limit: int) -> str:
    """A name that nobody else can have."""
    suffix = f" #{id}"
    stem = _NUMBER.sub("", name)[: max(1, limit - len(suffix))].rstrip()
    return (stem if name_key(stem) else "?") + suffix


def name_key(name: str) -> str:
    """Equal for names that differ only in case, Unicode form or characters that draw nothing."""
    folded = unicodedata.normalize("NFKC", name[:_LONGEST].translate(_UNSEEN)).casefold()
    key = " ".join(unicodedata.normalize("NFKC", folded).split())
    return key if len(key) <= 2 * _KEY_END else key[:_KEY_END] + key[-_KEY_END:]
