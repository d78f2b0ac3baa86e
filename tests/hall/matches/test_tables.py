import pytest

from playhall.hall.matches import tables


def test_a_table_waits_then_begins_when_someone_gives_its_code(rig):
    ama, kofi = rig.guest("Ama"), rig.guest("Kofi")
    table = ama.ok("create", game="oware", seat=1, clock={"base": 300, "increment": 2})
    assert 1000 <= int(table["code"]) <= 9999
    assert [message["t"] for message in ama.received[1:]] == ["ok", "match", "state"]
    assert (ama.info["players"], ama.state["status"], ama.state["legal"]) == ([None, ama.user], "waiting", [])
    assert (ama.info["code"], ama.info["invite"]) == (table["code"], table["invite"])

    assert kofi.ok("join", code=table["code"])["seat"] == 0
    assert ama.info["players"] == kofi.info["players"] == [kofi.user, ama.user]
    assert (ama.info["code"], ama.info["clock"]) == (None, {"base": 300, "increment": 2})
    assert ama.state == kofi.state
    assert (ama.state["status"], ama.state["to_move"], ama.state["legal"]) == ("playing", [0], list("ABCDEF"))


def test_the_server_draws_who_starts(rig):
    ama, seats = rig.guest("Ama"), []
    for _ in range(100):
        ama.ok("create", game="oware")
        seats.append(ama.info["seat"])
        ama.do("resign")
    assert 35 < sum(seats) < 65


def test_an_invite_and_a_code_work_once(rig):
    table = rig.guest("Ama").ok("create", game="checkers")
    rig.guest("Kofi").ok("join", invite=table["invite"])
    late = rig.guest("Esi")
    assert late.refused("join", invite=table["invite"]) == ("not_found", "unknown_invite")
    assert late.refused("join", code=table["code"]) == ("not_found", "unknown_code")


def test_a_code_does_not_pass_for_an_invite_nor_an_id_for_either(rig):
    table, kofi = rig.guest("Ama").ok("create", game="oware"), rig.guest("Kofi")
    assert kofi.refused("join", invite=table["code"]) == ("not_found", "unknown_invite")
    assert kofi.refused("join", match=table["match"]) == ("forbidden", "not_open")
    assert kofi.refused("join") == ("bad_request", "malformed")
    kofi.ok("watch", match=table["match"])
    assert (kofi.info["code"], kofi.info["invite"]) == (None, None)


def test_a_spectator_who_sits_down_at_an_open_table_hears_only_as_a_player(rig):
    table, kofi = rig.guest("Ama").ok("create", game="oware", seat=0, open=True), rig.guest("Kofi")
    kofi.ok("watch", match=table["match"])
    kofi.received.clear()
    kofi.ok("join", match=table["match"])
    assert [event["seat"] for event in kofi.events("match")] == [1]


def test_a_person_has_one_match_at_a_time(rig):
    ama, kofi = rig.guest("Ama"), rig.guest("Kofi")
    own, other = ama.ok("create", game="oware"), kofi.ok("create", game="oware")
    assert ama.refused("create", game="checkers") == ("busy", "in_match")
    assert ama.refused("join", code=other["code"]) == ("busy", "in_match")
    assert ama.refused("join", invite=own["invite"]) == ("busy", "own_table")


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"game": "chess"}, "unknown_game"),
        ({"spectators": "some"}, "malformed"),
        ({"rated": True, "bot": 1}, "not_ratable"),
        ({"seats": 3}, "bad_setup"),
        ({"seats": 10**30}, "bad_setup"),
        ({"seat": 2}, "bad_setup"),
        ({"seat": -1}, "bad_setup"),
        ({"options": {"size": 3}}, "bad_setup"),
        ({"position": "4-4-4"}, "bad_setup"),
        ({"position": "1-1-0-0-0-0-0-0-0-0-0-0-22-24-S"}, "bad_setup"),
        ({"bots": [1, 1]}, "bad_setup"),
        ({"bots": [1]}, "bad_setup"),
        ({"bots": [1, None], "seat": 0}, "bad_setup"),
        ({"bots": [1, None], "bot": 1}, "bad_setup"),
        ({"game": "draughts", "bot": 1}, "no_computer"),
        ({"bot": 7}, "malformed"),
        ({"bot": 6}, "no_level"),
        ({"clock": {"base": 0}}, "malformed"),
        ({"clock": {"base": 60, "increment": -1}}, "malformed"),
        ({"clock": {"base": 1e300}}, "malformed"),
    ],
)
def test_bad_settings_are_refused(rig, settings, reason):
    assert rig.guest("Ama").refused("create", **{"game": "oware"} | settings) == ("bad_request", reason)


def test_a_match_can_start_from_a_position(rig):
    _, white = rig.table("checkers", position=" W:W23,26:B14. ")
    assert (white.info["position"], white.state["to_move"]) == ("W:W23,26:B14", [1])


def test_resigning_cancels_a_waiting_table_and_leaves_nothing_behind(rig):
    ama = rig.guest("Ama")
    table = ama.ok("create", game="oware")
    ama.do("resign")
    assert ama.state["outcome"] == {"winners": [], "reason": "cancelled"}
    assert rig.rows("journal") == rig.rows("archive") == []
    assert rig.guest("Kofi").refused("join", code=table["code"]) == ("not_found", "unknown_code")


def test_an_unused_code_expires(rig):
    ama = rig.guest("Ama")
    table = ama.ok("create", game="oware")
    rig.wait(1799)
    assert ama.state["status"] == "waiting"
    rig.wait(1)
    assert ama.state["outcome"] == {"winners": [], "reason": "expired"}
    assert rig.guest("Kofi").refused("join", code=table["code"]) == ("not_found", "unknown_code")
    ama.ok("create", game="oware")


def test_a_waiting_table_keeps_its_code_across_a_restart(rig):
    ama = rig.guest("Ama")
    table = ama.ok("create", game="oware")
    rig.restart()
    ama.come_back()
    assert ama.info["code"] == table["code"]
    rig.guest("Kofi").ok("join", code=table["code"])
    assert ama.state["status"] == "playing"


def test_codes_are_distinct_and_null_when_none_is_free(rig, monkeypatch):
    monkeypatch.setattr(tables, "_CODES", range(1000, 1005))
    made = [rig.guest(f"Guest {number}").ok("create", game="oware") for number in range(6)]
    assert sorted(table["code"] for table in made[:5]) == ["1000", "1001", "1002", "1003", "1004"]
    assert made[5]["code"] is None
    rig.guest("Kofi").ok("join", invite=made[5]["invite"])


def test_an_invite_names_the_match_to_its_players_once_that_has_begun(rig):
    ama, kofi = rig.guest("Ama"), rig.guest("Kofi")
    table = ama.ok("create", game="oware")
    kofi.ok("join", invite=table["invite"])
    for player in ama, kofi:
        assert player.refused("join", invite=table["invite"]) == ("busy", "own_table")
