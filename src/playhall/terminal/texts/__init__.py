"""The words on screen, in the language chosen. The terminal's own texts are laid over the browser's."""

import re
from collections.abc import Mapping
from functools import cache

from playhall.terminal.texts import en, fr
from playhall.terminal.texts.browser import Catalogue, browser_texts

LANGUAGES = {"en": en.TEXTS, "fr": fr.TEXTS}

_language = "en"


def preferred_language(environment: Mapping[str, str], system_locale: str | None = None) -> str:
    locale = next(filter(None, map(environment.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), system_locale or "")
    wishes = (wish[:2].lower() for wish in (*environment.get("LANGUAGE", "").split(":"), locale))
    return next((wish for wish in wishes if wish in LANGUAGES), "en")


def language() -> str:
    return _language


def set_language(code: str) -> None:
    global _language
    _language = code


@cache
def catalogue(code: str) -> Catalogue:
    return browser_texts(code) | LANGUAGES[code]


def say(key: str, /, **values: object) -> str:
    return look_up(key, values) or key


def look_up(key: str, values: Mapping[str, object] | None = None) -> str | None:
    """For keys made from what the hall sends, which the catalogue may lack. `count` chooses a plural form."""
    text, given = catalogue(_language).get(key), values or {}
    if text is None:
        return None
    if not isinstance(text, str):
        singular = given.get("count") in ((0, 1) if _language == "fr" else (1,))
        text = text["one" if singular else "other"]
    return re.sub(r"{(\w+)}", lambda name: _written(given.get(name[1], "")), text)


def _written(value: object) -> str:
    if isinstance(value, float):
        return f"{value:g}".replace(".", "," if _language == "fr" else ".")
    return str(value)
