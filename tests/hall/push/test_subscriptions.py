import json

import pytest

from playhall.hall.news.alerts import Alert
from playhall.hall.push.endpoints import push_service
from playhall.hall.push.service import LOOKING_SECONDS
from playhall.hall.storage.read_requests import PushSubscriptionsOf
from playhall.store import reads
from playhall.store.tables.push import MOST_SUBSCRIPTIONS
from tests.hall.rig import PASSWORD, Rig
from tests.push_service import Browser, encoded

TURN = Alert("your_turn", "m1", "/match/m1", "oware")


@pytest.fixture
def owner(rig):
    owner = rig.owner()
    owner.ok("settings", push=True)
    return owner


def subscribed(visitor):
    browser = Browser()
    visitor.ok("push_subscribe", **browser.subscription)
    return browser.endpoint


def endpoints(rig, visitor):
    return {each.endpoint for each in reads.read(rig.engine, PushSubscriptionsOf(visitor.id))}


def on_another_device(rig, name):
    visitor = rig.stranger()
    visitor.ok("hello", protocol=1, name=name, password=PASSWORD)
    return visitor


def is_pushed(rig, visitor):
    rig.pushes.clear()
    rig.hall._services.news.alerted(visitor.id, TURN, rig.now)
    assert not rig.pushes
    rig.commit()
    return [(each.user_id, each.alert) for each in rig.pushes] == [(visitor.id, TURN)]


def test_push_is_off_until_the_owner_turns_it_on_and_its_key_is_kept_and_never_told(rig):
    owner, ama = rig.owner(), rig.guest("Ama")
    assert "push_key" not in ama.events("ok")[0]["hall"]
    assert ama.refused("push_subscribe", **Browser().subscription) == ("forbidden", "push_off")
    assert not is_pushed(rig, ama)

    assert owner.ok("settings", push=True)["push"]
    key = ama.events("hall")[-1]["hall"]["push_key"]
    subscribed(ama)
    owner.ok("settings", push=False)
    assert (endpoints(rig, ama), is_pushed(rig, ama)) == (set(), False)
    rig.restart()
    owner.come_back()
    owner.ok("settings", push=True)
    owner.ok("moderation_log")
    assert ama.come_back()["hall"]["push_key"] == key
    assert is_pushed(rig, ama)
    assert rig.pushes[0].keys.private not in json.dumps(owner.received + ama.received) + repr(rig.pushes)


@pytest.mark.parametrize(
    "host",
    [
        "fcm.googleapis.com",
        "fcm.googleapis.com:443",
        "android.googleapis.com",
        "jmt17.google.com",
        "updates.push.services.mozilla.com",
        "wns2-par02p.notify.windows.com",
        "web.push.apple.com",
    ],
)
def test_the_browser_makers_services_are_known(host):
    assert push_service(f"https://{host}/w/?token=a%2Fb") == (host.removesuffix(":443"), "/w/?token=a%2Fb")


def test_any_other_endpoint_and_keys_that_cannot_encrypt_are_refused(rig, owner):
    usual = Browser().subscription
    for endpoint in (
        "",
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.hall.invalid/a",
        "https://fcm.googleapis.com@hall.invalid/a",
        "https://hall.invalid\\@fcm.googleapis.com/a",
        "https://hall.invalid#.push.apple.com/a",
        "https://hall.invalid/.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://fcm.googleapis.com/a\r\nHost: hall.invalid",
        "https://fcm.googleapis.com/a\n",
        "https://fcm.googleapis.com/" + "a" * 3000,
    ):
        assert owner.refused("push_subscribe", **usual | {"endpoint": endpoint})[1] == "unknown_push_service"
    for keys in {"auth": ""}, {"auth": "é" * 22}, {"p256dh": "!"}, {"p256dh": encoded(b"\4" + bytes(64))}:
        assert owner.refused("push_subscribe", **usual | keys)[1] == "bad_push_keys"


@pytest.mark.parametrize("ending", ["unsubscribe", "sign_out", "revoke", "change_password"])
def test_a_subscription_ends_with_its_sign_in_and_others_stay(rig, owner, ending):
    laptop = rig.guest("Ama").account()
    phone = on_another_device(rig, "Ama")
    kept, ended = subscribed(laptop), subscribed(phone)
    owner.ok("push_unsubscribe", endpoint=kept)
    assert endpoints(rig, laptop) == {kept, ended}
    if ending == "unsubscribe":
        phone.ok("push_unsubscribe", endpoint=ended)
    elif ending == "sign_out":
        phone.ok("sign_out")
    elif ending == "revoke":
        laptop.ok("revoke", token=next(each["id"] for each in laptop.ok("tokens")["tokens"] if not each["current"]))
    else:
        laptop.ok("change_password", old=PASSWORD, password=PASSWORD * 2)
    assert endpoints(rig, laptop) == {kept}


def test_shared_devices_end_every_subscription_and_allow_none(rig, owner):
    subscribed(owner)
    owner.ok("settings", shared_devices=True)
    assert "push_key" not in owner.events("hall")[-1]["hall"]
    assert owner.refused("push_subscribe", **Browser().subscription)[1] == "push_off"
    assert rig.rows("push_subscriptions") == []


def test_someone_banned_is_sent_nothing_and_someone_deleted_leaves_nothing(rig, owner):
    ama, kofi = rig.guest("Ama"), rig.guest("Kofi")
    subscribed(ama)
    ama.ok("delete_account")
    assert rig.rows("push_subscriptions") == []
    subscribed(kofi)
    owner.ok("moderate", action="ban", user=kofi.id)
    assert endpoints(rig, kofi) == set()


def test_a_sign_in_has_one_subscription_a_browser_one_person_and_a_person_only_the_latest(empty_engine):
    rig = Rig(engine=empty_engine)
    owner, ama = rig.owner(), rig.guest("Ama").account()
    owner.ok("settings", push=True)
    subscribed(ama)
    ama.ok("push_subscribe", **(browser := Browser()).subscription)
    assert endpoints(rig, ama) == {browser.endpoint}
    owner.ok("push_subscribe", **browser.subscription)
    assert endpoints(rig, ama) == set()

    made = []
    for _ in range(MOST_SUBSCRIPTIONS + 2):
        rig.wait(1)
        made.append(subscribed(on_another_device(rig, "Ama")))
    assert (endpoints(rig, ama), endpoints(rig, owner)) == (set(made[2:]), {browser.endpoint})
    owner.ok("settings", push=False)
    assert rig.rows("push_subscriptions") == []


def test_someone_who_is_looking_is_not_pushed_until_they_look_away_leave_or_fall_silent(rig, owner):
    ama = rig.guest("Ama")
    for stop in lambda: ama.ok("looking", looking=False), lambda: rig.wait(LOOKING_SECONDS), ama.leave:
        ama.ok("looking")
        assert (is_pushed(rig, ama), is_pushed(rig, owner)) == (False, True)
        stop()
        assert is_pushed(rig, ama)
