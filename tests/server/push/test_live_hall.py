from playhall.server.core import runtime
from tests.live import eventually
from tests.push_service import Browser, PushService


async def test_a_challenge_is_pushed_after_a_restart_and_a_dead_subscription_is_dropped(
    unstarted, database_url, monkeypatch
):
    service = await unstarted.enter_async_context(PushService())
    monkeypatch.setattr(runtime, "https_connection", service.connect)
    hall, browser = await unstarted.start(database=database_url), Browser()
    ama = await hall.guest("Ama", password="correct horse", register=True)
    await ama.request("claim_hall", key=hall.owner_key)
    await ama.request("settings", push=True)
    await ama.request("push_subscribe", **browser.subscription, language="fr")
    key = (await hall.get("/api/hall"))[1]["push_key"]
    await hall.stop()
    await hall.start(database=database_url)

    async def exported():
        return (await hall.get("/api/me/export", ama.token))[1]["push_subscriptions"]

    [listed] = await exported()
    assert listed == {"service": "fcm.googleapis.com", "language": "fr", "renewed_at": listed["renewed_at"]}
    service.answers = [410]
    kofi = await hall.socket()
    await kofi.ask("hello", protocol=1, name="Kofi", slow=True)
    await kofi.ask("challenge", user=ama.user.id, game="oware", days=3)
    await eventually(lambda: service.received)
    assert browser.decrypt(service.received[0].body)["title"] == "Kofi vous lance un défi"
    assert service.received[0].claims(key)["aud"] == "https://fcm.googleapis.com"
    while await exported():
        pass
