import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from typer import TyperException

from playhall.cli.game import new
from playhall.engines import can_play
from playhall.games import load
from tests.games.outside import install_new_game
from tests.hall_process import PLAYHALL


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_package_passes_its_own_tests_and_asks_pip_for_nothing():
    written = subprocess.run([*PLAYHALL, "game", "new", "my-game2"], capture_output=True, text=True, check=True)
    assert "pip install --editable ./my-game2" in written.stdout
    assert tomllib.loads(Path("my-game2/pyproject.toml").read_text())["project"]["dependencies"] == []
    assert len(Path("my-game2/playhall_my_game2.py").read_text().splitlines()) < 100
    tested = subprocess.run([sys.executable, "-m", "pytest", "./my-game2"], capture_output=True, text=True)
    assert "4 passed" in tested.stdout


@pytest.mark.parametrize(("name", "title"), [("connect-four", "Connect Four"), ("game", "Game"), ("none", "None")])
def test_the_hall_finds_it_by_its_name(name, title, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(install_new_game(tmp_path, name))
    game = load(name)
    assert (game.name, can_play(game)) == (title, True)


@pytest.mark.parametrize("name", ["", "Four", "4row", "a b", "a_b", "a-", "../up", "é", "a\n", "a" * 31])
def test_a_bad_name_is_refused(name, tmp_path):
    with pytest.raises(TyperException, match="cannot name a game"):
        new(name)
    assert list(tmp_path.iterdir()) == []


def test_a_taken_name_is_refused():
    with pytest.raises(TyperException, match="oware is installed already"):
        new("oware")


def test_a_folder_that_exists_is_left_alone():
    Path("mine").mkdir()
    with pytest.raises(TyperException, match="mine exists already"):
        new("mine")
    assert list(Path("mine").iterdir()) == []
