"""Keeps the page "Write a game" and its example true."""

import runpy
import tomllib
from pathlib import Path
from random import Random

import pytest

from playhall.engines import can_play, choose_move
from playhall.games import available, load

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples/tictactoe"


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """What pip would leave: the module on the path, and the entry points of its pyproject.toml."""
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]
    info = tmp_path / "playhall_tictactoe-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {project['name']}\nVersion: 1.0\n")
    [(group, entries)] = project["entry-points"].items()
    (info / "entry_points.txt").write_text(f"[{group}]\n" + "".join(f"{id} = {to}\n" for id, to in entries.items()))
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.syspath_prepend(EXAMPLE)


@pytest.mark.parametrize("name", ["playhall_tictactoe.py", "pyproject.toml", "test_tictactoe.py"])
def test_the_page_shows_each_file_whole(name):
    assert f"\n{(EXAMPLE / name).read_text()}```" in (ROOT / "docs/write-a-game.md").read_text(encoding="utf-8")


def test_the_examples_own_tests_pass(installed):
    tests = [test for name, test in runpy.run_path(EXAMPLE / "test_tictactoe.py").items() if name.startswith("test_")]
    assert tests
    for test in tests:
        test()


def test_the_example_is_listed_drawn_and_played_by_the_computer(installed):
    assert "tictactoe" in available()
    game = load("tictactoe")
    assert can_play(game)
    state = game.play(game.start(), 0, "5")
    assert game.view(state, None)["text"].splitlines()[2] == "4 | X | 6"
    assert choose_move(game, "XX3OO6789", 0, 3, budget_ms=60_000, rng=Random(0)) == "3"
