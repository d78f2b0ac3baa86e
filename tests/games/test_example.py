"""Keeps the example game that is drawn as text working."""

import runpy
from pathlib import Path
from random import Random

import pytest

from playhall.engines import can_play, choose_move
from playhall.games import available, load
from tests.games.outside import install

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples/tictactoe"


@pytest.fixture
def installed(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(install(EXAMPLE, tmp_path))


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
