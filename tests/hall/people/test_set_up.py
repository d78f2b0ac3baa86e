import pytest

from tests.hall.rig import PASSWORD

SWITCHES = "guests", "children", "shared_devices"


@pytest.mark.parametrize(
    ("audience", "entry", "on"),
    [
        ("friends", "anyone", {"guests"}),
        ("friends", "code", {"guests"}),
        ("club", "anyone", set()),
        ("school", "code", {"children", "shared_devices"}),
    ],
)
def test_the_answers_set_the_settings(rig, audience, entry, on):
    owner = rig.owner()
    saved = owner.ok("set_up", name=" Chez Ama ", audience=audience, entry=entry)
    assert {name for name in SWITCHES if saved[name]} == on
    assert (saved["name"], bool(saved["entry_code"]), saved["needs_set_up"]) == ("Chez Ama", entry == "code", False)


def test_a_school_keeps_strangers_out_and_its_owner_teaches_at_once(rig):
    owner = rig.owner()
    assert owner.refused("set_up", audience="school", entry="anyone") == ("bad_request", "school_is_closed")
    code = owner.ok("set_up", audience="school")["entry_code"]
    hello = {"protocol": 1, "name": "Efua", "password": PASSWORD, "register": True}
    assert rig.stranger().refused("hello", **hello) == ("unauthorized", "entry_code_needed")
    rig.stranger().ok("hello", **hello, entry_code=code.lower())
    owner.ok("create_class", name="Year 5")


def test_the_questions_outlast_a_bad_name_and_a_restart(rig):
    owner = rig.owner()
    assert owner.refused("set_up", name="\x1b[0m", audience="club") == ("bad_request", "text_characters")
    rig.restart()
    owner.come_back()
    assert owner.ok("settings")["needs_set_up"]


@pytest.mark.parametrize(
    ("command", "fields"), [("set_up", {}), ("set_up", {"audience": "friends"}), ("settings", {"name": "Ours"})]
)
def test_a_hall_is_set_up_only_once_even_by_a_second_owner(rig, command, fields):
    owner, second = rig.owner(), rig.guest("Second").account()
    owner.ok(command, **fields)
    owner.ok("moderate", action="grant", user=second.id, role="owner")
    rig.restart()
    second.come_back()
    assert second.refused("set_up", audience="school") == ("bad_request", "already_set_up")


def test_skipping_changes_no_setting(rig):
    owner = rig.owner()
    before = owner.ok("settings")
    owner.ok("set_up", name="Ignored")
    assert owner.ok("settings") | {"id": 0} == before | {"id": 0, "needs_set_up": False}
