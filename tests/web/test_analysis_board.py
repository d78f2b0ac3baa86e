import re

import pytest

from tests.web.tab import expect
from tests.web.test_records import downloaded, signed_in
from tests.web.test_replays import forgive_refusals, played, shows

pytestmark = pytest.mark.asyncio(loop_scope="session")

FILE = """[Black "{name}"] [White "Kofi"] [Result "0-1"]
1. 11-15 22-18! {{Bold. [%csl R18]}} (24-20 2. 8-11 (2. 9-14)) 2. 15x22 0-1
"""
FILL_STORAGE = """() => {
    for (let size = 2 ** 23, key = 0; size >= 1; key++)
        try { sessionStorage.setItem(key, "x".repeat(size)); } catch { size /= 2; }
}"""


async def test_an_imported_record_is_analysed_reloaded_and_exported(visitors):
    tab = await signed_in(visitors)
    page, keys = tab.page, tab.page.keyboard
    main, current = page.locator(".scoresheet li > button"), page.locator(".scoresheet [aria-current]")
    await tab.go("/archive")
    await tab.button("Import").click()
    await page.locator("dialog textarea").fill(FILE.format(name=visitors.name("Analyst")))
    await page.get_by_role("dialog").get_by_role("button", name="Import").click()
    await expect(page.get_by_role("dialog").get_by_role("status")).to_contain_text("1 game imported")
    await keys.press("Escape")
    await page.get_by_label("Player").fill(visitors.name("Analyst"))
    await page.get_by_role("link", name=re.compile(visitors.name("Analyst"))).click()
    await expect(page.locator(".side-line button")).to_have_text(["24-20", "8-11", "9-14"])
    await main.nth(1).click()
    await expect(page.locator(".comment")).to_have_text("Bold.")
    await expect(page.locator(".shapes circle")).to_have_count(1)

    await keys.press("ArrowDown")
    await shows(tab, 1, 1)
    await tab.click_spots("10-14")
    await expect(current).to_have_text("10-14")
    for key in "5mc":
        await keys.press(key)
    await keys.type("<b>Mine")
    await expect(page.get_by_label("Comment on this move")).to_have_value("<b>Mine")
    await page.mouse.move(*await tab.centre(22))
    await page.mouse.down(button="right")
    await page.mouse.move(*await tab.centre(18))
    await page.mouse.up(button="right")
    await expect(main).to_have_text(["11-15", "24-20", "10-14!?"])
    await expect(page.locator(".side-line [data-origin=match]")).to_have_text(["22-18!", "15x22"])
    await expect(page.locator(".comment")).to_have_text(["Bold.", "<b>Mine"])
    await tab.audit()

    await expect(page).to_have_url(re.compile("/1$"))
    await page.reload()
    await expect(current).to_have_text("10-14!?")
    await expect(page.locator(".comment")).to_have_text(["Bold.", "<b>Mine"])
    await keys.press("Delete")
    await expect(current).to_have_text("24-20")
    await tab.button("Undo").click()
    await expect(page.locator(".shapes polygon")).to_have_count(1)
    await tab.choose_from_more("Export")
    assert "10-14!? {<b>Mine [%cal G22-18]}" in " ".join((await downloaded(tab, "PDN")).split())


async def test_a_position_is_drawn_on_and_shared_on_a_phone(visitors):
    tab = await visitors.tab("/analysis/oware?moves=A,a", viewport={"width": 360, "height": 700}, has_touch=True)
    page = tab.page
    await shows(tab, 2)
    await tab.click_spots("C")
    await shows(tab, 3)
    await tab.button("Notes").tap()
    await tab.button("Draw in red").tap()
    await tab.spot(7).tap()
    await tab.spot(1).tap()
    await tab.spot(8).press("Enter")
    await tab.spot(8).press("Enter")
    await expect(page.locator(".shapes [data-colour=R]:not([data-faint])")).to_have_count(2)
    await shows(tab, 3)
    assert await page.evaluate("document.documentElement.scrollWidth") == 360
    await tab.choose_from_more("Share")
    await expect(page.get_by_label("Link to these moves", exact=True)).to_have_value(re.compile("oware.moves=A,a,C$"))
    await page.goto(await page.get_by_label("Link to this position", exact=True).input_value())
    await shows(tab, 0)
    await expect(tab.status).to_contain_text("North")
    await tab.go("/analysis/oware?position=nonsense")
    await expect(page.get_by_role("heading", name="This position cannot be opened")).to_be_visible()
    forgive_refusals(tab)


async def test_a_laptop_has_room_for_the_moves_beside_the_engine_and_the_notes(visitors):
    id = await played(visitors, "checkers", ["11-15", "23-19"], names=("Abena", "Yaw"))
    tab = await signed_in(visitors)
    page = tab.page
    await tab.go(f"/replay/{id}/1")
    await shows(tab, 1)
    await tab.click_spots("24-20")
    await shows(tab, 1, 1)
    for key in "lc":
        await page.keyboard.press(key)
    buttons = page.locator(".actions button:visible")
    await expect(buttons).to_have_text(["Review", "Play from here", "Save", "More"])
    for width, height in (1280, 720), (1024, 640):
        await page.set_viewport_size({"width": width, "height": height})
        assert (await page.locator(".scoresheet").bounding_box())["height"] > 8 * 30
        for control in *await buttons.all(), page.get_by_role("switch"), page.get_by_label("Comment on this move"):
            await expect(control).to_be_in_viewport(ratio=0.99)


async def test_an_analysis_that_the_browser_cannot_keep_says_so_until_there_is_room(visitors):
    tab = await visitors.tab("/analysis/oware")
    page, warning = tab.page, tab.page.get_by_text("no room to keep your analysis")
    await shows(tab, 0)
    await page.evaluate(FILL_STORAGE)
    await tab.click_spots("C")
    await expect(warning).to_be_visible()
    async with page.expect_event("dialog") as asked:
        await page.evaluate("setTimeout(() => location.reload())")
    await (await asked.value).dismiss()
    await page.evaluate("sessionStorage.clear()")
    await tab.click_spots("a")
    await shows(tab, 2)
    await expect(warning).to_have_count(0)
