import re

import pytest

from playhall.client import Client
from tests.web.tab import expect
from tests.web.test_records import signed_in
from tests.web.test_replays import shows

pytestmark = pytest.mark.asyncio(loop_scope="session")

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True}
LESSON = "1. 11-15 {Old Faithful} 23-19 *\n\n1. 9-13 {Edinburgh} 22-18 *"


async def press(tab, name):
    await tab.button(name).last.press("Enter")


async def sow(tab, move):
    await tab.spot("ABCDEFabcdef".index(move)).press("Enter")


async def test_a_lost_game_is_reviewed_varied_and_saved_on_a_phone_by_keyboard(visitors):
    tab = await visitors.tab(**PHONE)
    page, keys = tab.page, tab.page.keyboard
    await tab.type_name(visitors.name("Ama"))
    await press(tab, "Play the computer")
    for _ in range(2):
        await expect(tab.status).to_have_attribute("data-tone", "turn")
        ply = int(await tab.table.get_attribute("data-ply"))
        await sow(tab, ("AB", "ab")[ply % 2][ply // 2])
        await tab.reaches_ply(ply + 2)
    await press(tab, "Resign")
    await press(tab, "Resign")
    await press(tab, "Review")
    await expect(page.locator(".review[data-complete]")).to_be_attached()
    await keys.press("Home")
    await shows(tab, 0)
    other = "F" if "E" in await page.locator(".scoresheet li > button").first.inner_text() else "E"
    await sow(tab, other)
    await shows(tab, 0, 1)
    await keys.press("c")
    await keys.type("<b>Better")
    await keys.press("Escape")
    await press(tab, "Save")

    await expect(page.locator(".study-state")).to_have_text("Private · Saved")
    await expect(page.locator(".side-line [aria-current]")).to_have_text(other)
    await expect(page.locator(".scoresheet")).to_contain_text("<b>Better")
    await press(tab, "Study")
    await tab.audit()
    await press(tab, "All studies")
    await expect(page.locator(".study-shelf a")).to_contain_text(visitors.name("Ama"))


async def test_a_lesson_is_followed_and_its_typing_outlasts_a_lost_connection_and_a_second_tab(visitors):
    author, reader = await signed_in(visitors), await visitors.tab()
    page, keys, sockets, is_cut = author.page, author.page.keyboard, [], False

    async def relay(socket):
        sockets.append(socket)
        await socket.close() if is_cut else socket.connect_to_server()

    await page.route_web_socket("**/ws", relay)
    await author.go("/studies")
    await page.reload()
    await press(author, "New study")
    await page.get_by_text("From a record or a file").click()
    await page.get_by_label("Or paste a record").fill(LESSON)
    await press(author, "Create")
    await press(author, "Study")
    await press(author, "Name and sharing")
    await page.get_by_label("By link").check()
    await page.get_by_label("Name", exact=True).fill("Openings")
    await press(author, "Save")
    await expect(page.locator(".study-state")).to_have_text("By link · Saved")
    address = re.search(r"/study/\w+", page.url)[0]
    await press(author, "Share")
    await expect(page.get_by_label("Link to this study", exact=True)).to_have_value(re.compile(f"#{address}$"))
    await keys.press("Escape")
    await reader.go(address)
    await reader.type_name(visitors.name("Kofi"))
    await press(reader, "Enter")
    state, current = reader.page.locator(".study-state"), reader.page.locator(".scoresheet [aria-current]")
    await expect(state).to_contain_text("Following")
    await keys.press("j")
    await expect(page.locator(".scoresheet")).to_contain_text("Edinburgh")
    await author.click_spots("10-14")
    await expect(current).to_have_text("10-14")
    await reader.click_spots("24-20")
    await expect(current).to_have_text("24-20")
    await press(reader, "Follow again")
    await expect(current).to_have_text("10-14")

    is_cut = True
    await sockets[-1].close()
    await keys.press("c")
    await keys.type("Typed offline")
    await expect(page.locator(".study-state")).to_contain_text("Kept on this device")
    token = await page.evaluate("JSON.parse(sessionStorage['playhall.identity']).token")
    async with Client(visitors.url, token=token) as elsewhere:
        edit = {"op": "comment", "path": ["10-14"], "base": "", "comment": "Typed elsewhere"}
        study, chapter = page.url.split("/")[-2:]
        await elsewhere.request("edit_chapter", study=study, chapter=chapter, key="1", edit=edit)
    await page.reload()
    is_cut = False
    both = re.compile(r"Typed elsewhere\s+Typed offline")
    await expect(page.locator(".scoresheet")).to_contain_text(both)
    await reader.go(f"{address}/projector")
    await expect(reader.page.locator(".study-comment")).to_have_text(both)
    await press(author, "Study")
    await press(author, "Download")
    await page.get_by_label("Chapters").select_option("This chapter")
    async with page.expect_download() as download:
        await press(author, "Download")
    assert both.search((await (await download.value).path()).read_text("utf-8"))
    author.forgive_failed_connections()
