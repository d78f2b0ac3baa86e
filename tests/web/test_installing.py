"""The service worker, upgrades, and the switches for push. No test here lets Chromium reach a push service."""

import json
import shutil
from pathlib import Path

import pytest

import playhall
from tests.hall_process import HallProcess
from tests.live import eventually
from tests.push_service import Browser
from tests.web.accounts import choose, field, member, owner, sees, stored_token
from tests.web.tab import expect
from tests.web.visitors import LAN_HOST

pytestmark = pytest.mark.asyncio(loop_scope="session")

FAKE_PUSH_MANAGER = """({endpoint, ...keys}) => {
    const unsubscribe = async () => localStorage.removeItem("subscribed");
    const subscription = {endpoint, unsubscribe, toJSON: () => ({endpoint, keys})};
    PushManager.prototype.getSubscription = async () => (localStorage.subscribed ? subscription : null);
    PushManager.prototype.subscribe = async (options) => {
        localStorage.subscribed = options.applicationServerKey;
        return subscription;
    };
}"""
PUSH_AND_CLICK = """(data) => new Promise((resolve) => {
    ExtendableEvent.prototype.waitUntil = (work) => work.catch(() => {});
    registration.showNotification = async (title, options) => {
        const notification = {...options, close() {}};
        dispatchEvent(Object.assign(new ExtendableEvent("notificationclick"), {notification}));
        resolve([title, options.body, options.tag]);
    };
    dispatchEvent(new PushEvent("push", {data}));
})"""


@pytest.fixture
def browser(whole_browser):
    return whole_browser


async def under_the_worker(tab):
    await tab.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    await tab.page.reload()
    assert await tab.page.evaluate("Boolean(navigator.serviceWorker.controller)")


async def test_after_an_upgrade_both_a_page_that_stayed_open_and_one_that_could_not_load_get_the_new_client(
    visitors, tmp_path
):
    package = Path(shutil.copytree(Path(playhall.__file__).parent, tmp_path / "installed" / "playhall"))
    with HallProcess(tmp_path, env={"PYTHONPATH": str(package.parent)}) as hall:
        visitors.url = hall.url
        stayed, late = await member(visitors, "Ama"), await visitors.tab("/rules/oware", locale="fr-FR")
        for tab in stayed, late:
            await under_the_worker(tab)
        await expect(stayed.who).to_have_text("Ama")
        session = await stayed.page.context.new_cdp_session(stayed.page)
        problems = (await session.send("Page.getInstallabilityErrors"))["installabilityErrors"]
        assert {each["errorId"] for each in problems} <= {"in-incognito"}
        await field(stayed.page, "Bio").fill("Half a senten")

        hall.stop()
        await late.page.reload()
        await expect(late.page.get_by_role("heading")).to_have_text("La salle est injoignable")
        await late.audit()
        with (package / "web" / "main.js").open("a") as main:
            main.write('document.documentElement.dataset.upgraded = "yes";\n')
        async with stayed.page.expect_response("**/version.json", timeout=90_000):
            hall.start()

        await expect(late.page.locator("html")).to_have_attribute("data-upgraded", "yes")
        assert late.page.url.endswith("#/rules/oware")
        await expect(stayed.page.locator("html")).not_to_have_attribute("data-upgraded", "yes")
        await field(stayed.page, "Bio").blur()
        await expect(stayed.page.locator("html")).to_have_attribute("data-upgraded", "yes")
        await expect(stayed.who).to_have_text("Ama")
        assert await stayed.page.evaluate("caches.keys()") == []
        for tab in stayed, late:
            await tab.page.close()
            tab.forgive_failed_connections()


async def test_without_https_the_page_says_so_and_offers_neither(visitors):
    visitors.url = visitors.url.replace("127.0.0.1", LAN_HOST)
    tab = await member(visitors, visitors.name("Ama"))
    await sees(tab, "both need https")
    await expect(field(tab.page, "Notify me on this device")).to_be_hidden()
    await expect(tab.page.get_by_text("Add to Home Screen")).to_be_hidden()


async def test_the_owner_offers_push_and_a_person_asks_for_it_is_shown_one_and_signs_out(visitors, own_hall):
    nana = await owner(visitors, own_hall)
    device = await visitors.device(permissions=["notifications"])
    await device.add_init_script(f"({FAKE_PUSH_MANAGER})({json.dumps(Browser().subscription)})")
    ama = await member(visitors, "Ama", device=device)
    await sees(ama, "This hall does not send notifications")
    await sees(nana, "through the service of their browser’s maker")
    await field(nana.page, "Offer notifications").check()
    await nana.button("Save settings").click()

    async def subscriptions():
        headers = {"Authorization": f"Bearer {await stored_token(ama)}"}
        response = await device.request.get(f"{own_hall.url}/api/me/export", headers=headers)
        return [each["language"] for each in (await response.json())["push_subscriptions"]]

    switch = field(ama.page, "Notify me on this device")
    for on, stored in (True, ["en"]), (False, []), (True, ["en"]):
        await switch.set_checked(on)
        await expect(ama.page.locator("device-options .success")).not_to_be_empty()
        assert await subscriptions() == stored
    await ama.audit()
    sent = []
    ama.page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(json.loads(text))))
    await under_the_worker(ama)
    await expect(switch).to_be_checked()
    await ama.page.evaluate("document.hasFocus = () => false; dispatchEvent(new Event('blur'))")
    await eventually(lambda: [each["looking"] for each in sent if each["t"] == "looking"] == [True, False])
    await eventually(lambda: "push_subscribe" in [each["t"] for each in sent])

    [worker] = device.service_workers
    push = {"title": "Your turn", "body": "<b>Kofi</b>", "lang": "en", "tag": "m1", "path": "/leaderboard"}
    shown = await worker.evaluate(PUSH_AND_CLICK, json.dumps(push))
    assert shown == ["Your turn", "<b>Kofi</b>", "m1"]
    await expect(ama.page).to_have_url(f"{own_hall.url}/#/leaderboard")

    await choose(ama, "Sign out")
    await expect(ama.who).to_be_hidden()
    assert await ama.page.evaluate("navigator.serviceWorker.ready.then(() => localStorage.subscribed)") is None
