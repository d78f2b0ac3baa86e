import pytest

from tests.web.tab import expect
from tests.web.test_tournaments import create, organise

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_an_organiser_changes_the_scoring_and_is_told_of_a_refusal(visitors):
    ama = await organise(visitors, "Ama", "swiss")
    page, path = ama.page, await create(ama)
    await page.goto(f"{page.url.partition('#')[0]}#{path}/desk/settings")
    await page.get_by_label("Rounds", exact=True).fill("7")
    await page.get_by_label("Points for a win").select_option("2-1-0")
    await page.get_by_label("Tie-break 1").select_option("direct")
    await page.get_by_label("Tie-break 2").select_option("")
    await ama.button("Save the settings").click()
    await expect(page.get_by_text("The settings are saved.")).to_be_visible()
    await page.reload()
    await expect(page.get_by_label("Rounds", exact=True)).to_have_value("7")
    await expect(page.get_by_label("Points for a win")).to_have_value("2-1-0")
    for place, name in enumerate(["direct", "sonneborn_berger", "wins", ""], 1):
        await expect(page.get_by_label(f"Tie-break {place}")).to_have_value(name)
    await page.get_by_label("Tournament’s name").fill(" ")
    await ama.button("Save the settings").click()
    await expect(page.locator(".desk-settings").get_by_role("alert")).to_contain_text("name")

    await page.get_by_role("link", name="Arbiters").click()
    await expect(page.locator("desk-page .rows")).to_contain_text("Ama")
    await expect(page.locator("desk-page .person-form")).to_be_visible()
