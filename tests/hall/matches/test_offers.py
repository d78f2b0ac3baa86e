import pytest

START = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"


@pytest.mark.parametrize("answer", ["accept", "offer"])
def test_a_draw_needs_both(rig, answer):
    ama, kofi = rig.table()
    assert kofi.cannot("accept", kind="draw") == kofi.cannot("decline", kind="draw") == ("not_found", "no_offer")
    ama.do("offer", kind="draw")
    ama.do("offer", kind="draw")
    assert kofi.state["offers"] == [{"kind": "draw", "seats": [0]}]
    assert ama.cannot("accept", kind="draw") == ("not_found", "no_offer")
    kofi.do(answer, kind="draw")
    assert (ama.state["outcome"], ama.state["offers"]) == ({"winners": [], "reason": "agreement"}, [])


def test_a_draw_offer_outlasts_its_makers_move_and_a_restart_but_not_the_reply(rig):
    ama, kofi = rig.table()
    ama.do("offer", kind="draw")
    ama.move()
    rig.restart()
    kofi.come_back()
    assert kofi.state["offers"] == [{"kind": "draw", "seats": [0]}]
    kofi.move()
    assert kofi.state["offers"] == []


def test_an_offer_can_be_refused_or_withdrawn_but_not_made_endlessly(rig):
    ama, kofi = rig.table()
    for decliner in kofi, ama:
        ama.do("offer", kind="draw")
        decliner.do("decline", kind="draw")
        assert kofi.state["offers"] == []
    assert ama.events("declined") == [{"t": "declined", "match": ama.match, "kind": "draw", "seat": 1}]
    assert ama.cannot("offer", kind="draw") == ("forbidden", "offer_repeated")
    ama.move()
    ama.do("offer", kind="draw")


@pytest.mark.parametrize(("plies", "played"), [(1, [2, 1]), (2, [2, 2])])
def test_a_take_back_undoes_the_askers_move_and_any_reply(rig, plies, played):
    ama, kofi = players = rig.table()
    for player in players[:plies]:
        player.move()
    ama.do("offer", kind="takeback")
    kofi.do("accept", kind="takeback")
    assert [event["t"] for event in ama.received[-2:]] == ["match", "state"]
    assert (ama.position, ama.moves, ama.state["played"], ama.state["last"]) == (START, [], played, None)
    assert ama.cannot("move", n=0, move="A") == ("stale", "stale")
    ama.move("B")
    rig.restart()
    kofi.come_back()
    assert kofi.moves == [{"seat": 0, "move": "B"}]


def test_a_move_in_flight_during_a_take_back_is_stale(rig):
    ama, kofi = rig.table()
    ama.move()
    ama.do("offer", kind="takeback")
    kofi.do("accept", kind="takeback")
    ama.move("B")
    assert kofi.cannot("move", n=0, move="a") == ("stale", "stale")


def test_a_take_back_needs_a_move_and_lapses_with_the_next(rig):
    ama, kofi = rig.table()
    assert ama.cannot("offer", kind="takeback") == ("forbidden", "nothing_to_take_back")
    ama.move()
    ama.do("offer", kind="takeback")
    assert kofi.cannot("offer", kind="takeback") == ("busy", "offer_pending")
    kofi.move()
    assert kofi.cannot("accept", kind="takeback") == ("not_found", "no_offer")


def test_a_take_back_hands_the_running_clock_back(rig):
    ama, kofi = rig.table(clock={"base": 100})
    for player in ama, kofi, ama:
        rig.wait(5)
        player.move()
    rig.wait(3)
    ama.do("offer", kind="takeback")
    kofi.do("accept", kind="takeback")
    assert (ama.state["clocks"], ama.state["running"]) == ([95_000, 97_000], [0])


def test_a_rematch_swaps_the_seats_and_keeps_the_settings(rig):
    ama, kofi = rig.table("checkers", clock={"base": 60, "increment": 1})
    assert ama.cannot("offer", kind="rematch") == ("forbidden", "not_over")
    first = ama.match
    ama.do("resign")
    ama.do("offer", kind="rematch")
    rig.wait(1000)
    kofi.do("accept", kind="rematch")
    assert ama.match == kofi.match != first
    assert (ama.info["players"], ama.info["rematch_of"]) == ([kofi.user, ama.user], first)
    assert (ama.info["game"], ama.state["clocks"], ama.state["status"]) == ("checkers", [60_000, 60_000], "playing")
    assert kofi.refused("offer", match=first, kind="rematch") == ("busy", "in_match")


def test_a_rematch_can_be_agreed_after_a_restart(rig):
    ama, kofi = rig.table()
    ama.do("resign")
    rig.restart()
    ama.come_back()
    assert ama.cannot("offer", kind="rematch") == ("forbidden", "opponent_gone")
    kofi.come_back()
    ama.do("offer", kind="rematch")
    kofi.do("accept", kind="rematch")
    assert (kofi.info["seat"], kofi.state["status"]) == (0, "playing")


@pytest.mark.parametrize("elsewhere", [True, False])
def test_a_rematch_offer_lapses_when_the_opponent_moves_on(rig, elsewhere):
    ama, kofi = rig.table()
    ama.do("resign")
    ama.do("offer", kind="rematch")
    if elsewhere:
        kofi.ok("create", game="oware")
    else:
        kofi.leave()
    assert ama.state["offers"] == []
    assert ama.cannot("offer", kind="rematch")[1] == ("opponent_busy" if elsewhere else "opponent_gone")
