import pytest


def test_a_guest_needs_only_a_name_and_returns_by_token(rig):
    ama = rig.guest("  Ama   Serwaa ")
    assert ama.user == {"id": 1, "name": "Ama Serwaa"}
    rig.restart()
    assert ama.come_back()["user"] == {"id": 1, "name": "Ama Serwaa"}
    assert rig.guest("Kofi").user["id"] == 2


def test_tokens_are_stored_hashed(rig):
    token = rig.guest("Ama").token
    assert len(rig.rows("tokens")) == 1
    assert token not in str(rig.dump())


@pytest.mark.parametrize(
    "name",
    [
        "Élodie",
        "李明",
        "علی\u200cرضا",
        "👩\u200d🚀",
        "<b>x</b>",
        "'; DROP TABLE users;--",
        "x" * 32,
    ],
)
def test_a_name_may_be_in_any_script(rig, name):
    rig.guest(name)
    assert rig.rows("users")[0].name == name


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("", "name_empty"),
        ("   ", "name_empty"),
        ("\u3164\u200d", "name_empty"),
        ("x" * 33, "name_too_long"),
        ("Ama #7", "name_reserved"),
        ("Ama ＃７", "name_reserved"),
        ("a\nb", "name_characters"),
        ("a\0", "name_characters"),
        ("\x1b[31mred", "name_characters"),
        ("abc\u202edef", "name_characters"),
        ("a\u2066b", "name_characters"),
        ("a\u2028b", "name_characters"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(rig, name, reason):
    assert rig.stranger().refused("hello", protocol=1, name=name) == ("bad_request", reason)


@pytest.mark.parametrize("twin", ["élodie", "ÉLODIE", "E\u0301lodie", "Éｌｏｄｉｅ", "Élo\u200ddie", "Élodie\ufe0f"])
def test_names_are_unique_whatever_their_case_or_form(rig, twin):
    rig.guest("Élodie")
    assert rig.stranger().refused("hello", protocol=1, name=twin) == ("name_taken", "name_taken")


def test_a_name_is_free_once_its_guest_has_been_away_for_the_hold(rig):
    ama = rig.guest("Ama")
    ama.leave()
    rig.wait(300)
    ama.come_back()
    ama.leave()
    rig.wait(599)
    assert rig.stranger().refused("hello", protocol=1, name="Ama")[0] == "name_taken"
    rig.wait(1)
    assert rig.guest("ama").user["id"] == 2
    assert ama.come_back()["user"] == {"id": 1, "name": "Ama #1"}


def test_a_name_is_held_across_a_restart_and_then_freed_for_good(rig):
    rig.guest("Ama")
    rig.wait(5000)
    rig.restart(downtime=5000)
    assert rig.stranger().refused("hello", protocol=1, name="Ama")[0] == "name_taken"
    rig.wait(601)
    rig.restart()
    assert rig.guest("Ama").user["id"] == 2


def test_a_name_is_held_while_its_guest_has_a_match(rig):
    ama, _ = rig.table()
    ama.leave()
    rig.wait(3000)
    assert rig.stranger().refused("hello", protocol=1, name="Ama")[0] == "name_taken"


def test_hello_comes_first_and_once(rig):
    stranger = rig.stranger()
    assert stranger.refused("create", game="oware") == ("unauthorized", "hello_first")
    assert stranger.refused("hello", protocol=2, name="Ama")[0] == "unsupported_protocol"
    assert stranger.refused("hello", protocol=1, token="guess") == ("unauthorized", "unknown_token")
    stranger.ok("hello", protocol=1, name="Ama")
    assert stranger.refused("hello", protocol=1, name="Kofi") == ("bad_request", "already_greeted")


def test_each_connection_of_a_person_gets_their_events(rig):
    ama, kofi = rig.table()
    phone = ama.second_connection()
    phone.move("E")
    assert ama.state == phone.state == kofi.state
    ama.leave()
    assert kofi.state["away"] == []
    phone.leave()
    assert kofi.state["away"] == [0]
