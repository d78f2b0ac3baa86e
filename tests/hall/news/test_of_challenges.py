import pytest

from tests.hall.news.reading import alerts, items, pass_hours, unread


@pytest.fixture
def challenge(ama, kofi):
    return ama.ok("challenge", user=kofi.id, game="oware", days=3)["challenge"]


def test_a_challenge_to_someone_offline_is_an_item_and_an_alert(rig, ama, kofi):
    heard = alerts(rig)
    kofi.leave()
    id = ama.ok("challenge", user=kofi.id, game="oware", days=3)["challenge"]
    assert [(user, alert.kind, alert.user.name, alert.days) for user, alert in heard] == [
        (kofi.id, "challenge", "Ama", 3)
    ]
    kofi.come_back()
    assert items(kofi, "kind", "subject", "user", "read") == [("challenged", id, ama.user, False)]
    assert items(ama) == []


def test_an_acceptance_is_one_item_which_leads_to_the_match(ama, kofi, challenge):
    match = kofi.ok("answer", challenge=challenge, accept=True)["match"]
    assert items(ama, "kind", "subject", "read") == [("challenge_accepted", match, False)]
    assert items(kofi, "kind", "read") == [("match_began", True)]


def test_the_sender_hears_of_a_refusal(ama, kofi, challenge):
    kofi.ok("answer", challenge=challenge, accept=False)
    assert (unread(ama), items(kofi)) == (["challenge_declined"], [])


def test_the_sender_hears_of_an_expiry(rig, ama, kofi, challenge):
    pass_hours(rig, 14 * 24 + 1)
    assert (unread(ama), items(kofi)) == (["challenge_expired"], [])


def test_a_withdrawn_challenge_leaves_no_news(ama, kofi, challenge):
    assert unread(kofi) == ["challenged"]
    ama.ok("withdraw", challenge=challenge)
    assert kofi.events("news_dropped") == [
        {"t": "news_dropped", "kind": "challenged", "subject": challenge, "unread": 0}
    ]
    assert items(ama) == items(kofi) == []


def test_a_live_challenge_is_only_an_alert(rig, ama, kofi):
    heard = alerts(rig)
    kofi.ok("answer", challenge=ama.ok("challenge", user=kofi.id, game="oware")["challenge"], accept=False)
    assert [(user, alert.kind, alert.days) for user, alert in heard] == [(kofi.id, "challenge", None)]
    assert rig.rows("news") == []
