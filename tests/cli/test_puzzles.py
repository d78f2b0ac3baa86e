import json
import sys

import pytest

from playhall.cli import main
from playhall.puzzles import shipped


@pytest.fixture
def export(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["playhall", "puzzles", "export", *arguments])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code or 0, *capsys.readouterr()

    return run


def test_each_shipped_puzzle_is_a_line_of_three_fields(export):
    status, out, err = export("--game", "oware")
    assert (status, err) == (0, "")
    assert [json.loads(line) for line in out.splitlines()] == [
        {"position": each.position, "solution": list(each.solution), "rating": each.rating} for each in shipped("oware")
    ]


def test_a_folder_with_no_hall_is_named_and_left_alone(export, tmp_path):
    status, out, err = export("--game", "russian", "--data", str(tmp_path / "none"))
    assert (status, len(out.splitlines()), list(tmp_path.iterdir())) == (0, len(shipped("russian")), [])
    assert "has no hall" in err


def test_a_game_without_puzzles_is_refused(export):
    status, out, err = export("--game", "words")
    assert (status, out) == (1, "")
    assert "checkers" in err
