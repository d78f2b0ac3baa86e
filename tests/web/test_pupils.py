import re

import pytest

from playhall.client import Client, Clock
from tests.web.accounts import PASSWORD, confirm, dialog, field, guest, owner_path
from tests.web.tab import expect
from tests.web.test_one_device import TABLET

pytestmark = pytest.mark.asyncio(loop_scope="session")

CODE = "Type the code on your card"
STORED = "JSON.stringify([{...localStorage}, {...sessionStorage}])"


async def test_two_pupils_share_a_tablet_through_a_lesson(visitors, own_hall):
    visitors.url = own_hall.url
    async with Client(own_hall.url, name="Ms Mensah", password=PASSWORD, register=True) as teacher:
        await teacher.request("claim_hall", key=owner_path(own_hall).rpartition("/")[2])
        year = await teacher.create_class("Year 3")
        zoe, li = await teacher.add_pupils(year, ["Zoë", "Li"])
        await teacher.request("change_class", games=["oware"], **{"class": year})

        tab = await guest(visitors, "Star", **TABLET)
        page, bar = tab.page, tab.page.locator("players-bar")
        # Chromium's history page lists an address that `replaceState` replaced, but not one that was redirected.
        await page.evaluate("history.replaceState = null")
        await tab.go(f"/card/{zoe.card}")
        await expect(page).to_have_url(re.compile("#/card$"))
        await tab.button("I was playing as Star: keep my matches").click()
        await page.evaluate("delete history.replaceState")
        await expect(bar).to_contain_text("Zoë")
        await expect(page.locator("game-tile")).to_have_count(1)
        await expect(page.locator("chat-box")).to_be_hidden()

        await tab.button("Add a partner").click()
        await field(dialog(tab), CODE).fill("AAAA")
        await confirm(tab, "Go")
        await expect(dialog(tab).get_by_role("alert").first).not_to_be_empty()
        await field(dialog(tab), CODE).fill(li.card.lower())
        await confirm(tab, "Go")
        await expect(bar).to_contain_text("Li")
        assert not re.search(f"{zoe.card}|{li.card}|Zoë", await page.evaluate(STORED), re.IGNORECASE)

        await tab.go("/archive")
        await teacher.pair_class(year, "oware", [(zoe.user.id, li.user.id)], clock=Clock(300, 0))
        for name, move in ("Zoë", "A"), ("Li", "a"):
            await expect(tab.status).to_contain_text(f"{name} to move")
            await tab.play(move)
        await tab.reaches_ply(2)

        await teacher.run_lesson(year, "pause")
        await expect(page.locator(".stage .pause-cover")).to_be_visible()
        await expect(page.locator(".clock.running")).to_have_count(0)
        own_hall.kill()
        own_hall.start()
        await page.reload()
        await expect(page.locator(".stage .pause-cover")).to_be_visible()
        await tab.audit()
        await teacher.run_lesson(year, "resume")
        await tab.play("B")
        await expect(tab.status).to_contain_text("Li to move")

        await tab.button("Not me: sign Zoë out").click()
        await expect(tab.status).to_contain_text("Your turn")
        await tab.button("Not me: sign Li out").click()
        await expect(field(page, CODE)).to_be_focused()
        assert "Zoë" not in await page.content()
        await page.keyboard.type(f"{li.card}\n")
        await tab.play("b")
        await tab.reaches_ply(4)
    tab.forgive_failed_connections()
