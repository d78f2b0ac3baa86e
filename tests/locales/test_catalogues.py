import ast
import json
import re
from pathlib import Path

import pytest

from playhall.locales.catalogue import FOLDER, catalogue, languages

ROOT = Path(__file__).parents[2]
SOURCE = "\n".join(path.read_text("utf-8") for kind in ("py", "js") for path in FOLDER.parent.rglob(f"*.{kind}"))
SUFFIXES = re.compile(r"(_(browser|terminal|window|server))?(_(zero|one|two|few|many|other))?$")
KEYS = {SUFFIXES.sub("", key) for key in catalogue("en")}
TOPICS = "|".join({key.partition(".")[0] for key in KEYS})


def manual(page):
    return (ROOT / "docs" / "programmer" / f"{page}.md").read_text("utf-8")


def placeholders(text):
    return set(re.findall(r"{{(\w+)", text))


def translated(language):
    """Without what belongs to one language: its grammar, its rarer plurals, and the server's English."""
    own = re.compile(r"^grammar\.|_server(_one|_other)?$|_(zero|two|few|many)$")
    return {key: text for key, text in catalogue(language).items() if not own.search(key)}


def error_reasons(page, at_least=31):
    table = manual(page).partition("| Code | Reasons")[2].partition("\n\n")[0]
    cells = " ".join(row.split("|")[2] for row in table.splitlines()[2:])
    reasons = re.findall(r"`(\w+)`(?: \(([^)]*)\))?", cells)
    assert len(reasons) >= at_least
    return reasons


@pytest.mark.parametrize("language", languages())
def test_a_catalogue_is_sorted_with_each_key_once_on_a_line_of_its_own(language):
    text = (FOLDER / f"{language}.json").read_text("utf-8")
    assert text == json.dumps(json.loads(text), indent=2, ensure_ascii=False, sort_keys=True) + "\n"


@pytest.mark.parametrize("language", languages())
def test_a_language_has_only_english_keys_with_their_placeholders_and_rules_that_it_defines(language):
    english = catalogue("en")
    for key, text in translated(language).items():
        model = english.get(key) or english[re.sub(r"_(browser|terminal|window)", "", key)]
        assert placeholders(text) == placeholders(model), key
        rules = set(re.findall(r"{{\w+, (\w+)}}", text)) - {"number"}
        assert {f"grammar.{rule}" for rule in rules} <= set(catalogue(language)), key


def test_french_is_complete():
    assert set(translated("en")) - set(translated("fr")) == set()


def test_every_key_in_the_source_has_its_text():
    named = set(re.findall(r"""\b(?:say|english|Message|t)\(\s*["']([\w.-]+)["']""", SOURCE))
    python = "\n".join(
        path.read_text("utf-8")
        for folder in ("terminal", "desktop/checkers", "wording")
        for path in (FOLDER.parent / folder).rglob("*.py")
    )
    named |= set(re.findall(rf"""["']((?:{TOPICS})\.[\w.]+)["']""", python))
    assert len(named) > 500
    assert named - KEYS == set()


def test_every_refusal_has_a_message_that_its_params_fill():
    english = catalogue("en")
    calls = [
        node
        for path in FOLDER.parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "because"
    ]
    assert len(calls) > 100
    for call in calls:
        if all(isinstance(part, ast.Constant) for part in call.args[1:]):
            key = ".".join(["error", *(part.value for part in call.args[1:])])
            text = english.get(f"{key}_server") or english[key]
            assert placeholders(text) <= {keyword.arg for keyword in call.keywords}, key


def test_every_key_is_used_by_its_name_or_by_a_template():
    literals = set(re.findall(r"""["']([\w.+-]+)(?=["'])""", SOURCE))
    templates = set(re.findall(rf"""(?:f["']|`)((?:{TOPICS})\.[\w.]*\$?{{[^\n]*?)["'`](?![\w"])""", SOURCE))
    patterns = [".+".join(map(re.escape, re.split(r"\$?{[^}]*}?", template))) for template in templates]
    # As in `${name}.empty`, where the name is written elsewhere.
    endings = set(re.findall(r"""["'`]\$?{\w+}(\.\w+)["'`]""", SOURCE))
    literals |= {name + ending for name in literals for ending in endings}
    by_template = re.compile("|".join(patterns))
    assert {key for key in KEYS - literals if not by_template.fullmatch(key)} == set()


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_reason_in_the_protocol_has_its_text(language):
    errors = error_reasons("protocol") + error_reasons("protocol-meeting") + error_reasons("protocol-archive", 10)
    errors += error_reasons("analysis", 10) + error_reasons("protocol-tournaments", 20) + error_reasons("records", 8)
    errors += error_reasons("protocol-desk", 13) + error_reasons("protocol-entrants", 16)
    sentence = manual("protocol").partition("an outcome's `reason` may be")[2].partition("\n\n")[0]
    outcomes = re.findall(r"`(\w+)`", sentence)
    assert len(outcomes) > 7

    texts = catalogue(language)
    assert [reason for reason, _ in errors if f"error.{reason}" not in texts] == []
    assert [reason for reason in outcomes if f"outcome.{reason}" not in texts] == []
    for reason, params in errors:
        assert placeholders(texts[f"error.{reason}"]) <= set(re.findall(r"`(\w+)`", params)), reason
