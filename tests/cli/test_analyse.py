import json
import sys

import pytest

from playhall.cli import main
from playhall.engines import compiled


@pytest.fixture
def analyse(monkeypatch, capsys):
    """As without the extra."""
    monkeypatch.setattr(compiled, "is_installed", lambda: False)
    monkeypatch.setattr(compiled, "is_ready", lambda: False)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["playhall", "analyse", *arguments])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code or 0, *capsys.readouterr()

    return run


def test_json_has_four_fields_and_the_note_about_the_extra_stays_out_of_it(analyse):
    status, out, err = analyse("oware", "start", "--time", "0.02", "--json")
    found = json.loads(out)
    assert (status, list(found)) == (0, ["best", "score", "depth", "line"])
    assert found["best"] == found["line"][0] in "ABCDEF"
    assert "needs the extra engines" in err


def test_people_read_the_games_own_notation_and_programs_the_protocols(analyse):
    assert analyse("russian", "W:W22:B18")[1].splitlines()[:2] == [
        "Best move  c3:e5",
        "Score      a proven win for the side to move",
    ]
    assert json.loads(analyse("russian", "W:W22:B18", "--json")[1])["line"] == ["22x15"]


@pytest.mark.parametrize(("game", "unit"), [("oware-simple", "seeds"), ("italian", "men")])
def test_a_lead_is_in_the_games_own_unit(analyse, game, unit):
    assert f" {unit} for the side to move" in analyse(game, "start", "--time", "0.01")[1]


def test_a_finished_position_has_a_result_and_no_move(analyse):
    assert analyse("checkers", "B:W18:B") == (0, "The match is over: the side to move has lost.\n", "")
    found = json.loads(analyse("checkers", "B:W18:B", "--json")[1])
    assert found == {"best": None, "score": -100, "depth": 0, "line": []}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["chess", "start"], "oware"),
        (["words", "start"], "No engine analyses"),
        (["checkers", "W:W99:B1"], "99"),
        *((["oware", "start", "--time", time], "at most 3,600 seconds") for time in ("0", "-1", "nan", "inf")),
    ],
)
def test_a_bad_argument_gets_one_line(analyse, arguments, words):
    status, out, err = analyse(*arguments)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert words in err
