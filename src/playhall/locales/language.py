"""The language that a terminal or a window speaks, and its texts."""

import locale
from collections.abc import Iterable, Mapping
from functools import cache

from playhall.locales.catalogue import ENGLISH, languages, translate

_language = ENGLISH
_context = ""


def set_language(code: str, context: str) -> None:
    """`context` names the client, `terminal` or `window`, for the texts that it words in its own way."""
    global _language, _context
    _language, _context = code, context


def say(key: str, /, **values: object) -> str:
    return look_up(key, values) or key


def look_up(key: str, values: Mapping[str, object] | None = None) -> str | None:
    """For keys made from what the hall sends, which the catalogue may lack."""
    return translate(_language, _context, key, values or {})


def present_language() -> str:
    return _language


def next_language() -> str:
    """The language that the switch leads to."""
    codes = languages()
    return codes[(codes.index(_language) + 1) % len(codes)]


@cache
def language_name(code: str) -> str:
    """In that language."""
    from babel import Locale

    name = Locale.parse(code, sep="-").get_display_name() or code
    return name[0].upper() + name[1:]


def preferred_language(environment: Mapping[str, str], system_locales: Iterable[str] = ()) -> str:
    """Locales are named as in `fr_CA.UTF-8`, or as Windows does, `French_France`."""
    chosen = next(filter(None, map(environment.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    known = languages()
    for wish in *environment.get("LANGUAGE", "").split(":"), *([chosen] if chosen else system_locales):
        tag = wish.partition(".")[0].replace("_", "-")
        for code in tag, locale.normalize(tag.partition("-")[0]).partition("_")[0]:
            if code in known:
                return code
    return ENGLISH
