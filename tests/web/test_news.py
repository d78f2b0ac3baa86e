import re

import pytest

from playhall.client import Client
from tests.web.accounts import guest
from tests.web.tab import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")

RECORD_BADGE = "navigator.setAppBadge = async (count) => void (window.badge = count)"
TOKEN = "JSON.parse(localStorage[Object.keys(localStorage).find((key) => key.endsWith('.identity'))]).token"


async def test_a_player_on_a_phone_is_told_what_waits_and_what_happened(visitors):
    phone = await visitors.device(viewport={"width": 360, "height": 640})
    await phone.add_init_script(RECORD_BADGE)
    tab = await guest(visitors, visitors.name("Kofi"), device=phone)
    page, name = tab.page, visitors.name("<b>Ama")
    icon, news = page.locator("link[rel=icon]"), page.get_by_role("navigation", name="News")
    await tab.go("/leaderboard")
    await tab.button("News").click()
    await expect(news).to_contain_text("Nothing has happened lately.")
    await page.keyboard.press("Escape")

    async with (
        Client(visitors.url, name=name, slow=True) as ama,
        Client(visitors.url, token=await page.evaluate(TOKEN), slow=True) as laptop,
    ):
        match = await ama.create("oware", days=3, seat=0)
        on_laptop = await laptop.join(invite=match.info.invite)
        await ama.request("ping")
        await match.move("A")
        challenge = await ama.request("challenge", user=laptop.user.id, game="draughts", days=2)
        await expect(page).to_have_title(re.compile(r"^\(2\) "))
        await page.reload()
        await expect(page).to_have_title(re.compile(r"^\(2\) "))
        await expect(icon).to_have_attribute("href", re.compile("^data:image/png"))
        assert await page.evaluate("badge") == 2

        await tab.button("News: 3 unread").press("Enter")
        await expect(news.get_by_role("link")).to_contain_text(
            [f"New: {name} challenged you.", f"{name} has moved.", f"Your match with {name} has begun."]
        )
        assert await page.evaluate("document.documentElement.scrollWidth") == 360
        await tab.audit()
        for key in "Tab", "Tab", "Enter":
            await page.keyboard.press(key)
        await tab.reaches_ply(1)
        await expect(news).to_be_hidden()

        await ama.request("withdraw", challenge=challenge["challenge"])
        await on_laptop.move("a")
        await expect(page).to_have_title("Oware · Playhall")
        await expect(icon).to_have_attribute("href", re.compile("icon.svg"))
        assert await page.evaluate("badge") == 0
        await ama.request("ping")
        await match.resign()
        await expect(tab.table).to_have_attribute("data-status", "over")
        await tab.button("News").click()
        await expect(news.get_by_role("link").first).to_contain_text(f"You beat {name}. They resigned.")
        await expect(news).not_to_contain_text("New:")
        assert (await laptop.request("news"))["unread"] == 0
