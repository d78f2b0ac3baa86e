"""A fault in one game's code stops only its match."""

import pytest

from tests.hall.matches.test_any_game import HurriedRace, Race
from tests.hall.rig import Rig


def failing(method, how=None):
    """A race whose method fails once the first round is over."""

    def broken(self, state, *arguments):
        if any(state.scores):
            return how or 1 / 0
        return getattr(HurriedRace, method)(self, state, *arguments)

    return type("Faulty", (HurriedRace,), {method: broken})()


def race_beside_oware(game):
    rig = Rig({"race": game})
    return rig, rig.table("race", ("Esi", "Yaw"), seats=2), rig.table()


FAULTS = {method: failing(method) for method in ("view", "legal", "outcome", "deadline_ms", "default_move")}
FAULTS["a view that is not JSON"] = failing("view", {"scores": object()})


@pytest.mark.parametrize("fault", FAULTS)
def test_the_match_is_aborted_and_the_others_go_on(fault, caplog):
    rig, (esi, yaw), (ama, kofi) = race_beside_oware(FAULTS[fault])
    esi.move("1")
    rig.autocommit = False
    yaw.send("move", match=yaw.match, n=0, move="2")
    ama.send("move", match=ama.match, n=0, move="E")
    rig.autocommit = True
    rig.commit()
    assert kofi.state["last"]["move"] == "E"
    rig.wait(0.5)
    for player in esi, yaw:
        assert player.state["outcome"] == {"winners": [], "reason": "aborted"}
        assert "scores" in player.state["view"]
        assert [notice["reason"] for notice in player.events("notice")] == ["game_failed"]
    assert "failed with" in caplog.text
    rig.restart()
    assert (esi.come_back()["matches"], ama.come_back()["matches"]) == ([], [ama.match])
    assert [move.move for move in rig.record(esi.match).moves] == ["1", "2"]


def test_a_player_can_always_leave():
    rig, (esi, yaw), _ = race_beside_oware(failing("forfeit"))
    rig.wait(0.5)
    esi.do("resign")
    assert yaw.state["outcome"]["reason"] == "aborted"


def test_a_game_that_keeps_a_seat_in_play_after_its_time_has_run_out_is_aborted():
    rig = Rig({"race": type("Deaf", (Race,), {"forfeit": lambda self, state, seat, reason: state})()})
    esi, yaw, abena = rig.table("race", ("Esi", "Yaw", "Abena"), clock={"base": 60})
    for player in esi, yaw, abena, esi, yaw:
        player.move("1")
    rig.wait(60)
    assert esi.state["outcome"] == {"winners": [], "reason": "aborted"}


def test_a_game_that_breaks_between_two_starts_keeps_nobody_out():
    rig, (esi, _), (ama, _) = race_beside_oware(HurriedRace())
    rig.wait(0.5)
    journal = rig.rows("journal")
    rig.games["race"] = failing("view")
    rig.restart()
    assert (esi.come_back()["matches"], ama.come_back()["matches"]) == ([], [ama.match])
    assert rig.rows("journal") == journal
