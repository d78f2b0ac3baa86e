import pytest

from tests.web.tab import expect
from tests.web.test_replays import played, shows

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_the_explorer_is_walked_by_keyboard_and_leads_to_another_match(visitors):
    opening = ["12-16", "21-17", "8-12"]
    other = await played(visitors, "checkers", [*opening, "17-13", "4-8"], ("Esi", "<b>Yaw"))
    id = await played(visitors, "checkers", [*opening, "25-21"])
    tab = await visitors.tab(f"/replay/{id}/3")
    await shows(tab, 3)
    await tab.page.keyboard.press("x")
    panel = tab.page.locator(".explorer")
    await expect(panel.get_by_role("button")).to_have_count(2)
    await tab.audit()
    await panel.get_by_role("button", name="17-13: 1 match.").press("Enter")
    await shows(tab, 3, 1)
    await expect(panel.get_by_role("button", name="4-8: 1 match.")).to_be_focused()
    await tab.page.keyboard.press("Tab")
    await expect(panel.get_by_role("link", name="<b>Yaw")).to_be_focused()
    await tab.page.keyboard.press("Enter")
    await expect(tab.page).to_have_url(f"{visitors.url}/#/replay/{other}/4")
