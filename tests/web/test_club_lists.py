import pytest

from playhall.client import Client
from tests.web.accounts import PASSWORD, owner
from tests.web.tab import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")

NAMES = "Émile Dupont", "<b>Zoë</b> Roy", "Abena Mensah-Boateng", "Li"


async def finished_event(url):
    """The id of a rated round robin on real boards, in which every first seat has won."""
    async with Client(url, name="Nana", password=PASSWORD) as keeper:
        terms = {"real_boards": True, "rated": True, "season": "2026–27"}
        cup = await keeper.create_tournament("Autumn cup", "draughts", "round_robin", **terms)
        entrants = [{"name": name, "rating": 1800, "club": "Lyon", "new_member": True} for name in NAMES]
        await keeper.request("add_entrants", tournament=cup.id, entrants=entrants)
        for round in 1, 2, 3:
            await cup.start(round)
            for board in 2 * round - 1, 2 * round:
                await cup.decide(board, "first")
        await cup.organise("finish")
        return cup.id


async def test_a_keeper_reads_the_clubs_lists_and_attaches_a_boards_moves(visitors, own_hall):
    tab = await owner(visitors, own_hall)
    page, id = tab.page, await finished_event(own_hall.url)
    await tab.go("/club")
    await expect(page.get_by_role("row", name="<b>Zoë</b> Roy").get_by_role("cell").last).to_have_text("3")
    await page.get_by_role("link", name="Season").click()
    await expect(page.get_by_role("row").nth(1).get_by_role("cell").last).to_have_text("10")
    await page.get_by_label("Points for").select_option("games")
    await expect(page.get_by_role("row").nth(1).get_by_role("cell").last).to_have_text("2")

    await tab.go(f"/tournament/{id}/desk/settings")
    await page.get_by_label("The club’s season").fill("Winter")
    await tab.button("Save the settings").click()
    await expect(page.get_by_text("The settings are saved.")).to_be_visible()
    await tab.go("/club/season")
    await expect(page.get_by_text("Season: Winter")).to_be_visible()
    await tab.go(f"/tournament/{id}/public")
    await expect(page.locator(".boards .table-number")).to_have_text(["1", "2"])

    await tab.go(f"/tournament/{id}/desk/rounds")
    await page.locator("[data-board] .tool").first.click()
    await page.get_by_label("Attach the moves").check()
    await page.get_by_role("button", name="Confirm").click()
    await page.get_by_label("Paste the game").fill("1. 32-28 19-23 0-2")
    await page.get_by_role("button", name="Attach", exact=True).click()
    await expect(page.get_by_text("The result differs.")).to_be_visible()
    tab.faults[:] = [fault for fault in tab.faults if "400" not in fault]
    await page.get_by_label("Attach it anyway").check()
    await page.get_by_role("button", name="Attach", exact=True).click()
    await page.get_by_role("link", name="Open the replay").click()
    await expect(page.get_by_text("19-23").first).to_be_visible()
