"""The browser's catalogues, read as data, so that a game, a result or a refusal is worded once for both clients."""

import json
import re
from importlib.resources import files

Catalogue = dict[str, str | dict[str, str]]

_STRING = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
_FORM = re.compile(rf"(\w+):\s*({_STRING})")
_ENTRY = re.compile(rf'^  "?([\w.+-]+)"?:\s*({_STRING}|{{(?:\s*\w+:\s*(?:{_STRING}),?)+\s*}})', re.MULTILINE)


def browser_texts(language: str) -> Catalogue:
    texts: Catalogue = {}
    for file in (files("playhall") / "web" / "text" / language).iterdir():
        if file.name.endswith(".js"):
            for key, value in _ENTRY.findall(file.read_text("utf-8")):
                is_plural = value.startswith("{")
                texts[key] = {form: _read(text) for form, text in _FORM.findall(value)} if is_plural else _read(value)
    return texts


def _read(literal: str) -> str:
    if literal.startswith("'"):
        literal = '"' + literal[1:-1].replace("\\'", "'").replace('"', '\\"') + '"'
    return str(json.loads(literal))
