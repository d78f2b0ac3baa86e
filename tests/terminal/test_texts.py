import re
from pathlib import Path

import pytest

import playhall.terminal
from playhall.client import Clock
from playhall.terminal.pages.setup import read_clock
from playhall.terminal.texts import LANGUAGES, catalogue, preferred_language
from playhall.terminal.widgets.actions import BUTTON_ROWS

SOURCE = "".join(
    path.read_text("utf-8")
    for path in Path(playhall.terminal.__file__).parent.rglob("*.py")
    if path.parent.name != "texts"
)


def placeholders(text):
    return set(re.findall(r"{(\w+)}", text if isinstance(text, str) else " ".join(text.values())))


def test_the_languages_have_the_same_keys_and_placeholders():
    english, french = ({key: placeholders(text) for key, text in catalogue(code).items()} for code in LANGUAGES)
    assert french == english


def test_every_key_in_the_source_has_its_words():
    topics = {key.partition(".")[0] for key in catalogue("en")}
    named = {key for key in re.findall(r"""["']([a-z]+\.[\w.]+)["']""", SOURCE) if key.partition(".")[0] in topics}
    named |= set(re.findall(r"""say\(["']([\w.]+)["']""", SOURCE)) | {f"do.{id}" for row in BUTTON_ROWS for id in row}
    assert len(named) > 150
    assert named - set(catalogue("en")) == set()


@pytest.mark.parametrize(
    ("environment", "system", "language"),
    [
        ({}, None, "en"),
        ({}, "French_France", "fr"),
        ({"LANG": "fr_CA.UTF-8"}, None, "fr"),
        ({"LANG": "fr_FR", "LC_ALL": "C"}, None, "en"),
        ({"LANG": "de_CH", "LANGUAGE": "de:fr:en"}, None, "fr"),
    ],
)
def test_the_language_is_the_systems(environment, system, language):
    assert preferred_language(environment, system) == language


def test_a_clock_may_be_typed_in_several_ways():
    assert [*map(read_clock, ["5+3", " 5 min + 3 s", "5|3"])] == [Clock(300, 3)] * 3
    assert [*map(read_clock, ["0,5", "0.5+0"])] == [Clock(30, 0)] * 2
    assert [*map(read_clock, ["", "0", "-5", "5:30", "1441", "5+3601"])] == [None] * 6
