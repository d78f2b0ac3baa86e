import pytest

from tests.web.tab import expect
from tests.web.test_replays import played, shows

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_mistake_is_put_right_and_then_the_engine_shows_its_lines(visitors):
    # 19-23 and 19-24 each give a man away, and the moves of the man on 1 keep it.
    id = await played(visitors, "checkers", ["19-23", "27x18"], position="B:W27,32:B1,19")
    tab = await visitors.tab(f"/replay/{id}")
    page, switch = tab.page, tab.page.get_by_role("switch", name="Engine")
    await expect(switch).to_have_attribute("aria-checked", "false")
    await page.keyboard.press("l")
    await tab.type_name(visitors.name("Esi"))
    await tab.button("Enter").click()
    await expect(page.locator(".shapes [data-colour=B]")).to_have_count(1)

    await tab.button("Review").click()
    await tab.button("Learn from your mistakes").click()
    await expect(tab.status).to_contain_text("Mistake 1 of 1")
    await expect(page.locator(".shapes [data-colour=B], .evaluation-bar:visible")).to_have_count(0)
    for move, verdict in ("19-23", "was played in the match"), ("19-24", "You can do better"), ("1-5", "Good move"):
        await tab.click_spots(move)
        await expect(tab.status).to_contain_text(verdict)
    await tab.button("Next").click()
    await expect(tab.status).to_contain_text("You put right 1 of 1")
    await tab.button("Start again").click()
    await tab.button("Solution").click()
    await expect(tab.status).to_contain_text("is better")
    await page.keyboard.press("n")
    await expect(tab.status).to_contain_text("Solutions seen: 1")
    await tab.button("Close").click()

    await page.keyboard.press("Home")
    await shows(tab, 0)
    await expect(page.locator(".engine:not([data-working]) .best-line button:first-child")).to_have_count(3)
    await tab.audit()
    await page.locator(".best-line button").nth(1).click()
    await shows(tab, 0, depth=2)
    await page.keyboard.press("l")
    await expect(page.locator(".shapes [data-colour=B], .best-line:visible")).to_have_count(0)
