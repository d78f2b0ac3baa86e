from datetime import UTC, datetime, timedelta

import pytest

from tests.web.tab import expect
from tests.web.test_tournaments import create

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_weekly_league_with_a_notice_and_an_agreed_time(visitors):
    day = (datetime.now(UTC) + timedelta(days=3)).date()
    ama = await visitors.tab("/tournaments/new", timezone_id="Africa/Accra")
    await ama.type_name(visitors.name("Ama"))
    await ama.button("Continue").click()
    await ama.page.get_by_label("Tournament’s name").fill("Sunday league")
    await ama.pick("format", "league")
    await ama.page.get_by_label("Day of the deadlines").select_option("Sunday")
    await ama.page.get_by_label("Start time").fill(f"{day}T09:30")
    await ama.page.get_by_label("Repeat every week").check()
    await ama.page.get_by_label("List it for everyone").uncheck()
    await ama.page.get_by_text("More settings").click()
    await ama.page.get_by_label("Points for a win").select_option("3-1-0")
    await ama.audit()
    kofi = await visitors.tab(path := await create(ama), timezone_id="Africa/Nairobi")
    await expect(kofi.page.locator(".start-time")).to_contain_text("12:30")
    await kofi.type_name(visitors.name("Kofi"))
    for tab in ama, kofi:
        await tab.button("Enter the tournament").click()
    await expect(ama.page.get_by_role("heading", name="Entrants (2)")).to_be_visible()

    await ama.button("Post a notice").click()
    await ama.page.get_by_label("Notice", exact=True).fill("<b>Bring</b> a board")
    await ama.page.keyboard.press("Enter")
    await expect(kofi.page.locator(".noticeboard")).to_contain_text("<b>Bring</b> a board")
    await kofi.go(f"{path}/projector")
    await expect(kofi.page.locator(".announcements")).to_contain_text("<b>Bring</b> a board")
    await kofi.go("/")
    await expect(kofi.page.locator(".programme-card")).to_contain_text("Every week")
    await kofi.go(path)

    await ama.button("Start").click()
    for tab in ama, kofi:
        await tab.page.get_by_role("link", name="Messages and time").click()
    await ama.page.get_by_label("Your message").fill("After lunch?")
    await ama.button("Send").click()
    await ama.page.get_by_label("A time that suits you").fill(f"{day}T08:15")
    await ama.button("Propose").click()
    await expect(kofi.page.locator(".posts")).to_contain_text("After lunch?")
    await expect(kofi.page.get_by_text("proposes")).to_contain_text("11:15")
    await kofi.button("Accept this time").click()
    await expect(ama.page.get_by_text("Agreed for")).to_contain_text("8:15")
    await ama.audit()
