import pytest


@pytest.fixture
def ama(rig):
    ama = rig.guest("Ama")
    assert ama.ok("create", game="oware", seat=0, bot=2)["code"] is None
    return ama


def answer(rig, move):
    rig.hall.computer_move(rig.turns[-1], move, rig.now)
    rig.commit()


def test_the_computer_is_asked_once_for_each_turn(rig, ama):
    assert ama.info["players"][1] == {"id": -2, "name": "Computer 2", "level": 2}
    assert rig.turns == []
    ama.move()
    ama.leave()
    ama.come_back()
    assert [(turn.seat, turn.level) for turn in rig.turns] == [(1, 2)]
    answer(rig, "a")
    answer(rig, "b")
    assert [move["move"] for move in ama.moves] == ["A", "a"]


def test_the_computer_is_asked_again_after_a_restart(rig, ama):
    ama.move()
    rig.restart()
    answer(rig, "a")
    ama.come_back()
    assert ama.state["ply"] == 2


def test_the_computer_grants_a_take_back_and_its_late_answer_is_dropped(rig, ama):
    ama.move()
    ama.do("offer", kind="takeback")
    answer(rig, "a")
    assert (ama.moves, ama.state["to_move"]) == ([], [0])


def test_the_computer_declines_a_draw_and_accepts_a_rematch(rig, ama):
    ama.do("offer", kind="draw")
    assert (ama.events("declined")[0]["seat"], ama.state["offers"], ama.state["status"]) == (1, [], "playing")
    ama.do("resign")
    ama.do("offer", kind="rematch")
    assert (ama.info["seat"], ama.state["status"], rig.turns[-1].seat) == (1, "playing", 0)
