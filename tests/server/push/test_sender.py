import asyncio
import subprocess
import sys
import time
from random import Random

import pytest
from msgspec.structs import replace

from playhall.hall.core.outbox import SendPush
from playhall.hall.news.alerts import Alert
from playhall.hall.push.keys import new_keys
from playhall.hall.storage.writes import PushSubscription
from playhall.protocol import User
from playhall.server.push import sender
from tests.push_service import Browser, PushService

KEYS = new_keys(Random(1))
TURN = Alert("your_turn", "m1", "/match/m1", "oware", User(2, "Kofi"))


class Outgoing:
    """A sender, and the subscriptions of one person."""

    def __init__(self, service):
        self.service = service
        self.subscriptions = []
        self.sender = sender.PushSender(self._fetch, self.subscriptions.remove, service.connect)

    def subscribe(self, language="en", **browser):
        browser = Browser(**browser)
        rest = {"user_id": 1, "token": "", "language": language, "hall_host": "club.test", "renewed_at": 0}
        self.subscriptions.append(PushSubscription(**browser.subscription, **rest))
        return browser

    async def send(self, *alerts, hall_name=None):
        for alert in alerts:
            self.sender.send(SendPush(1, alert, hall_name, KEYS))
        await self.sender.idle()
        return self.service.received

    async def _fetch(self, request):
        return list(self.subscriptions)


@pytest.fixture
async def outgoing(monkeypatch, caplog):
    monkeypatch.setattr(sender, "RETRY_SECONDS", (0, 0, 0))
    async with PushService() as service:
        yield (outgoing := Outgoing(service))
        await outgoing.sender.close()
    assert not [each for each in caplog.get_records("call") if each.levelname == "ERROR"]


async def test_each_browser_gets_a_signed_push_that_it_can_decrypt_in_its_own_language(outgoing):
    phone, laptop = outgoing.subscribe("fr", host="web.push.apple.com"), outgoing.subscribe()
    french, english = await outgoing.send(TURN, hall_name="Chez Ama")
    assert outgoing.service.hosts == ["web.push.apple.com", "fcm.googleapis.com"]
    assert (french.target, french.headers["Content-Encoding"]) == (phone.target, "aes128gcm")
    assert phone.decrypt(french.body) == {
        "title": "À vous de jouer",
        "body": "Awalé contre Kofi · Chez Ama",
        "lang": "fr",
        "tag": "m1",
        "path": "/match/m1",
    }
    assert laptop.decrypt(english.body)["title"] == "Your turn"
    claims = french.claims(KEYS.public)
    assert (claims["aud"], claims["sub"]) == ("https://web.push.apple.com", "https://club.test")
    assert 0 < claims["exp"] - time.time() < 24 * 3600


@pytest.mark.parametrize(
    ("changes", "title", "body"),
    [
        ({"kind": "challenge", "days": 3}, "Kofi challenges you", "Oware against Kofi · 3 days a move"),
        ({"kind": "deadline_near", "user": None, "game": "sticks"}, "Your time to move is nearly up", "sticks"),
        (
            {"kind": "round_began", "user": None, "tournament_name": "Cup", "round": 2},
            "A round has begun",
            "Cup · Round 2 · Oware",
        ),
    ],
)
async def test_each_kind_of_alert_has_its_words(outgoing, changes, title, body):
    browser = outgoing.subscribe()
    [received] = await outgoing.send(replace(TURN, **changes))
    assert [browser.decrypt(received.body)[part] for part in ("title", "body")] == [title, body]


async def test_the_longest_names_fit(outgoing):
    outgoing.subscribe()
    [received] = await outgoing.send(replace(TURN, kind="challenge", user=User(2, "\1" * 1000)), hall_name="🌱" * 1000)
    assert len(received.body) < 2700


@pytest.mark.parametrize(
    ("answers", "requests", "stays"),
    [
        ([404], 1, False),
        ([410], 1, False),
        ([403], 1, True),
        ([307], 1, True),
        ([429, 503, None], 4, True),
        ([429] * 9, 4, True),
        ([429, 410], 2, False),
    ],
)
async def test_what_the_service_answers_decides_whether_to_retry_or_drop(outgoing, answers, requests, stays, caplog):
    browser = outgoing.subscribe()
    outgoing.service.answers = list(answers)
    assert [each.target for each in await outgoing.send(TURN)] == [browser.target] * requests
    assert bool(outgoing.subscriptions) == stays
    assert not [each for each in caplog.records if "playhall" in each.name and browser.target in each.getMessage()]


async def test_only_the_browser_that_was_put_off_is_tried_again_and_only_while_it_is_subscribed(outgoing, monkeypatch):
    put_off, ended, served = (outgoing.subscribe() for _ in range(3))
    outgoing.service.answers = [429, 429]
    sleep = asyncio.sleep

    async def end_one(seconds):
        outgoing.subscriptions[:] = [each for each in outgoing.subscriptions if each.endpoint != ended.endpoint]
        await sleep(seconds)

    monkeypatch.setattr(asyncio, "sleep", end_one)
    assert [each.target for each in await outgoing.send(TURN)] == [
        each.target for each in (put_off, ended, served, put_off)
    ]


async def test_a_stored_endpoint_of_no_known_service_is_dropped_with_no_connection(outgoing):
    outgoing.subscribe(host="push.invalid")
    await outgoing.send(TURN)
    assert (outgoing.service.hosts, outgoing.subscriptions) == ([], [])


async def test_a_later_alert_replaces_one_that_waits_and_the_queue_is_bounded(outgoing, monkeypatch, caplog):
    monkeypatch.setattr(sender, "MOST_WAITING", 2)
    browser = outgoing.subscribe()
    others = (replace(TURN, subject=f"m{number}") for number in (2, 3, 4))
    shown = [browser.decrypt(each.body) for each in await outgoing.send(TURN, *others, replace(TURN, kind="challenge"))]
    assert {(each["tag"], each["title"]) for each in shown} == {("m1", "Kofi challenges you"), ("m2", "Your turn")}
    assert (len(shown), caplog.text.count("new ones are dropped")) == (2, 1)


def test_a_hall_starts_without_the_libraries():
    check = "import sys, playhall.server.app; print({'cryptography', 'http_ece', 'py_vapid'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", check], capture_output=True, text=True).stdout == "set()\n"
