import json

import pytest

from playhall.protocol.values import Preferences
from tests.hall.rig import PASSWORD, Rig

OFF = {"confirm_moves": False, "play_forced_moves": False}
CONFIRMING = OFF | {"confirm_moves": True}
BOTH = {"confirm_moves": True, "play_forced_moves": True}


def heard(visitor):
    return [event["preferences"] for event in visitor.events("preferences")]


def test_a_newcomer_has_both_off(rig):
    assert rig.stranger().ok("hello", protocol=1, name="Ama")["preferences"] == OFF


def test_each_change_leaves_the_other_alone_and_reaches_every_connection(rig):
    ama = rig.guest("Ama")
    phone = ama.second_connection()
    ama.ok("preferences", confirm_moves=True)
    phone.ok("preferences", play_forced_moves=True, confirm_moves=None)
    ama.ok("preferences", confirm_moves=False)
    assert heard(ama) == heard(phone) == [CONFIRMING, BOTH, OFF | {"play_forced_moves": True}]


@pytest.mark.parametrize("fields", [{}, OFF])
def test_a_command_that_changes_nothing_writes_and_tells_nothing(rig, fields):
    ama = rig.guest("Ama")
    before = rig.changes()
    ama.ok("preferences", **fields)
    assert (rig.changes(), heard(ama)) == (before, [])


@pytest.mark.parametrize("value", [1, "true", []])
def test_only_true_and_false_are_taken(rig, value):
    assert rig.guest("Ama").refused("preferences", confirm_moves=value) == ("bad_request", "malformed")


def test_they_outlast_a_crash_and_follow_a_guest_into_an_account(empty_engine):
    rig = Rig(engine=empty_engine)
    ama = rig.guest("Ama")
    ama.ok("preferences", confirm_moves=True)
    rig.restart()
    assert ama.come_back()["preferences"] == CONFIRMING
    ama.account()
    rig.restart()
    assert rig.stranger().ok("hello", protocol=1, name="Ama", password=PASSWORD)["preferences"] == CONFIRMING


def test_they_are_exported_and_go_with_the_account(rig):
    ama = rig.guest("Ama")
    ama.ok("preferences", **BOTH)
    person = rig.caller(ama.token)
    assert rig.ask(lambda hall, now: hall.queries.about(person, ama.token, now))["preferences"] == Preferences(**BOTH)
    ama.ok("delete_account")
    assert [(row.confirm_moves, row.play_forced_moves) for row in rig.rows("users")] == [(False, False)]


def test_nobody_else_is_shown_them(rig):
    owner = rig.owner()
    ama, kofi = rig.table()
    for other in owner, kofi:
        other.received.clear()
    ama.ok("preferences", **BOTH)
    ama.move()
    owner.ok("watch", match=ama.match)
    owner.ok("people")
    for other in owner, kofi:
        other.ok("profile", user=ama.id)
        other.ok("lobby")
        assert not any(name in json.dumps(other.received) for name in BOTH)
