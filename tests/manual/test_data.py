"""The manual's JSON is read by the real structs, and its TOML as a hall's settings."""

import json
import re
from dataclasses import fields, is_dataclass

import msgspec
import pytest
from msgspec import Struct
from typer.testing import CliRunner

from playhall.cli import app
from playhall.client import Turn
from playhall.engines.review import Judgement
from playhall.protocol import archive
from playhall.server.http.best_lines import BestLine
from playhall.server.settings import load_settings
from scripts.protocol_reference.structs import COMMANDS, EVENTS, REPLIES
from tests.manual.examples import written_in


class Review(Struct):
    total: int
    start: int
    level: int
    moves: list[Judgement]


class BestLines(Struct):
    level: int
    step: int
    steps: int
    lines: list[BestLine]


class BattleResult(Struct):
    winner: int | None
    reason: str
    survivors: dict[int, int]


WITHOUT_A_TAG = [archive.Page, Turn, Review, BestLines, BattleResult]


def printed_by(line):
    return [json.loads(each) for each in CliRunner().invoke(app, line.split()).stdout.splitlines()]


def values_in(text):
    while text := text.lstrip():
        value, end = json.JSONDecoder().raw_decode(text)
        yield value
        text = text[end:]


def unknown_fields(written, read):
    """A decoder passes over these, so a field that has been renamed would stay in the manual."""
    if isinstance(read, list | tuple):
        return [name for pair in zip(written, read, strict=True) for name in unknown_fields(*pair)]
    if isinstance(read, Struct):
        names = {each.encode_name: each.name for each in msgspec.structs.fields(read)}
    elif is_dataclass(read):
        names = {each.name: each.name for each in fields(read)}
    else:
        return []
    inner = [name for key in names.keys() & written for name in unknown_fields(written[key], getattr(read, names[key]))]
    return [*(written.keys() - names - {"t"}), *inner]


def mistakes_in(value):
    """Nothing if some struct reads it, and otherwise what each finds wrong."""
    tagged = [each for each in (*COMMANDS, *REPLIES, *EVENTS) if each.__struct_config__.tag == value.get("t")]
    mistakes = {}
    for struct in tagged or WITHOUT_A_TAG:
        try:
            mistakes[struct] = unknown_fields(value, msgspec.json.decode(json.dumps(value), type=struct))
        except msgspec.ValidationError as error:
            mistakes[struct] = str(error)
    return mistakes if all(mistakes.values()) else None


@pytest.mark.parametrize("example", written_in("json"), ids=str)
def test_json_is_what_the_program_reads_or_writes(example, tmp_path, monkeypatch):
    values = list(values_in(example.text))
    if "solution" in values[0]:
        assert values[0] in printed_by("puzzles export --game checkers")
    elif "index" in values[0]:
        monkeypatch.chdir(tmp_path)
        (tmp_path / "games").write_text('[Variant "Oware Abapa"]\n1. E *\n\n[GameType "21"]\n1. 11-17 *\n')
        assert values == printed_by("records check games --json")
    else:
        assert [mistakes for value in values if (mistakes := mistakes_in(value))] == []


@pytest.mark.parametrize(
    "text",
    [
        '{"t": "move", "match": "m", "n": "0", "move": "E"}',
        '{"t": "create", "game": "oware", "clock": {"base": 60, "bonus": 2}}',
        '{"t": "mvoe"}',
    ],
)
def test_a_wrong_message_would_be_noticed(text):
    assert mistakes_in(json.loads(text))


@pytest.mark.parametrize("example", written_in("toml"), ids=str)
def test_toml_loads_as_settings(example, tmp_path):
    (config := tmp_path / "playhall.toml").write_text(example.text, "utf-8")
    settings = load_settings({}, {}, str(config))
    assert all(hasattr(settings, name) for name in re.findall(r"^(\w+) =", example.text, re.MULTILINE))
