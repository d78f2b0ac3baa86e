import pytest

from tests.web.accounts import guest, owner
from tests.web.social_tab import SocialTab, button
from tests.web.tab import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")
PHONE = {"width": 360, "height": 640}
OVERFLOWS = "(element) => element.scrollWidth > element.clientWidth"


async def test_long_names_leave_room_on_a_phone(visitors, own_hall):
    nana = await owner(visitors, own_hall)
    long_named = await guest(visitors, "Marguerite-Anne de la Tour", viewport=PHONE)
    await expect(long_named.who).to_contain_text("Marguerite")
    assert not await long_named.page.locator(".brand bdi").evaluate(OVERFLOWS)
    await nana.page.locator("input[name=name]").fill("Collège Marguerite Yourcenar de Lille")
    await nana.button("Save settings").click()
    wide, ama = await guest(visitors, "W" * 32), await guest(visitors, "Akosua", viewport=PHONE)
    await expect(ama.page.locator(".brand")).to_contain_text("Collège")
    assert not await ama.who.locator("bdi").evaluate(OVERFLOWS)

    await ama.button("Français").click()
    await ama.button("Défier").first.click()
    assert not await ama.page.get_by_role("dialog").evaluate(OVERFLOWS)
    await ama.page.keyboard.press("Escape")
    await SocialTab(wide).challenge(ama)
    await ama.button("Accepter").click()
    await wide.button("Offer a draw").click()
    await expect(button(ama.prompt, "Refuser")).to_be_visible()
    assert not await ama.prompt.evaluate(OVERFLOWS)
    await expect(ama.button("Interrompre")).to_be_visible()
    for width, height in (1280, 720), (1200, 720), (600, 360):
        await ama.page.set_viewport_size({"width": width, "height": height})
        assert not await ama.page.locator(".panel .actions").evaluate(OVERFLOWS)


async def test_swarms_countdown_shows_whole_beside_four_seats(visitors):
    tab = await visitors.tab()
    await tab.pick("game", "swarm")
    await tab.pick("seats", 4)
    await tab.pick("chair-3", "person")
    await tab.button("Play the computer").click()
    await tab.button("Français").click()
    lull = tab.page.locator(".swarm-report .lull")
    await lull.evaluate("(line) => line.append('Sans mort d’ici 140 tours, la plus grande équipe gagne.')")
    await tab.page.locator(".swarm-report .buttons").evaluate("(orders) => (orders.hidden = false)")
    for width, height in (1000, 640), (1366, 650), (1280, 730), (1024, 768), (800, 600):
        await tab.page.set_viewport_size({"width": width, "height": height})
        await expect(lull).to_be_in_viewport(ratio=0.99)
