import pickle
import subprocess
import sys

import pytest

from playhall.games import UnknownGame, available, load

BUILT_IN = {
    "oware": "Oware",
    "oware-simple": "Simple Oware",
    "checkers": "Checkers",
    "checkers-casual": "Casual checkers",
    "draughts": "International draughts",
    "russian": "Russian draughts",
    "brazilian": "Brazilian draughts",
    "italian": "Italian draughts",
    "words": "Word duel",
    "words-strict": "Strict word duel",
    "swarm": "Swarm",
    "spelling": "Spelling test",
}


@pytest.fixture
def other_package(tmp_path, monkeypatch):
    info = tmp_path / "more_games-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: more-games\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(
        "[playhall.games]\n"
        "nim = tests.games.nim:Nim\n"
        "broken = no_such_module:Game\n"
        "a-dict = builtins:dict\n"
        "oware = tests.games.nim:Nim\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    return tmp_path


@pytest.mark.parametrize(("id", "name"), BUILT_IN.items())
def test_a_loaded_game_knows_its_id_and_name_and_can_go_to_another_process(id, name):
    game = pickle.loads(pickle.dumps(load(id)))
    assert (game.id, game.name) == (id, name)
    assert game.start() == load(id).start()


def test_built_in_games_come_first_and_the_others_in_order(other_package):
    ids = available()
    assert ids[: len(BUILT_IN)] == list(BUILT_IN)
    assert [id for id in ids if id in {"nim", "broken", "a-dict"}] == ["a-dict", "broken", "nim"]


def test_another_packages_game_gets_its_resources_a_name_and_an_ending(other_package):
    game = pickle.loads(pickle.dumps(load("nim", sticks=3)))
    assert (game.id, game.name) == ("nim", "nim")
    assert game.view(game.start(), 0) == {"text": "|||"}
    assert game.outcome(game.forfeit(game.start(), 0, "time")).winners == (1,)


@pytest.mark.parametrize("first_on_the_path", [True, False])
def test_another_package_cannot_shadow_a_built_in_game(other_package, monkeypatch, first_on_the_path):
    if not first_on_the_path:
        monkeypatch.setattr(sys, "path", sys.path[1:] + sys.path[:1])
    assert load("oware").name == "Oware"


def test_an_entry_point_must_make_a_game(other_package):
    with pytest.raises(TypeError, match="builtins:dict"):
        load("a-dict")


@pytest.mark.parametrize("kind", [UnknownGame, LookupError, ValueError])
def test_an_unknown_game_is_refused_with_the_known_ones(kind):
    with pytest.raises(kind, match=r"no game 'chess'.*oware, oware-simple, checkers"):
        load("chess")


def test_loading_one_game_imports_no_other():
    script = "import sys, playhall.games as games; games.load('oware'); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "playhall.games.oware" in modules
    assert "playhall.games.draughts" not in modules
