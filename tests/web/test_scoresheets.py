import pytest

from tests.web.accounts import choose, owner
from tests.web.tab import expect
from tests.web.test_club_lists import finished_event

pytestmark = pytest.mark.asyncio(loop_scope="session")

SLIPS = """[White "Abena"]\n[Black "Li"]\n[Result "0-2"]\n
1. 32-28 {usual} 19-23 2. 28x19 14x24 {miswritten} 3. 37-32 10-14 4. 4l-37 (34-30 {sharp}) 14-19 5. 46-41 *
"""


async def type_moves(page, text):
    await page.get_by_label("Type a move").press_sequentially(text)


async def test_an_arbiter_enters_a_scoresheet_and_mends_a_record(visitors, own_hall):
    tab = await owner(visitors, own_hall)
    page, id = tab.page, await finished_event(own_hall.url)
    status = page.locator("replay-table .status")

    async def open_dialog(choice):
        await page.locator("[data-board] .tool").first.click()
        await page.get_by_label(choice).check()
        await page.get_by_role("button", name="Confirm").click()

    async def stored():
        match = page.url.split("/replay/")[1].split("/")[0]
        text = await (await page.request.get(f"{own_hall.url}/api/matches/{match}.pdn")).text()
        return " ".join(text.split())

    await tab.go(f"/tournament/{id}/desk/rounds")
    await open_dialog("Attach the moves")
    await tab.button("Enter the scoresheet on the board").click()
    await type_moves(page, "3228 1923 2819 1423 3832 1014 ")
    await expect(status).to_contain_text("Move 4")
    await page.reload()
    await expect(status).to_contain_text("Move 4")
    for ply in 5, 4:
        await page.keyboard.press("ArrowLeft")
        await expect(page.locator("replay-table")).to_have_attribute("data-index", str(ply))
    await type_moves(page, "37-32 ")
    await expect(status).to_contain_text("Move 4")
    await page.get_by_label("Result on the sheet").select_option(label="Draw")
    await expect(status).to_contain_text("The sheet says “Draw”, but the desk has")
    await page.get_by_role("button", name="Attach", exact=True).click()
    await tab.button("Attach it anyway").click()
    await page.get_by_role("link", name="Open the replay").click()
    await expect(page.locator("replay-table")).to_be_visible()
    text = await stored()
    assert "1. 32-28 19-23 2. 28x19 14x23 3. 37-32 10-14 *" in text
    assert '[Round "3"]' in text

    await tab.go("/archive")
    await tab.button("Import").click()
    await page.get_by_label("Or paste its text").fill(SLIPS)
    await page.get_by_role("dialog").get_by_role("button", name="Import").click()
    await tab.button("Mend it on the board").click()
    await expect(status).to_contain_text("14x24 cannot be played")
    await type_moves(page, "13x24 ")
    await expect(page.get_by_label("Not yet read")).to_have_value("10-14 4. 4l-37 ( 34-30 {sharp} ) 14-19 5. 46-41")
    await tab.button("Undo the correction").click()
    await expect(status).to_contain_text("14x24 cannot be played")
    await type_moves(page, "14x23 ")
    await expect(status).to_contain_text("4l-37 cannot be played")
    await page.reload()
    await page.set_viewport_size({"width": 375, "height": 700})
    for square in 41, 37:
        await page.locator(f"[data-spot='{square}']").click()
    await expect(status).to_contain_text("The game is mended")
    await tab.button("Import").click()
    await page.get_by_role("dialog").get_by_role("button", name="Import").click()
    await page.wait_for_url("**/replay/**")
    text = await stored()
    assert "{usual} 19-23 2. 28x19 14x23 {miswritten} 3. 37-32 10-14 4. 41-37 (4. 34-30 {sharp}) 14-19 5. 46-41" in text
    assert '[Result "0-2"]' in text


async def test_the_board_opens_from_the_editor_and_from_one_game_of_several(visitors, own_hall):
    tab = await owner(visitors, own_hall)
    page = tab.page
    await choose(tab, "Analysis board")
    await page.get_by_label("Game", exact=True).select_option("checkers")
    await expect(page.locator("[data-spot]")).to_have_count(32)
    await tab.button("Clear the board").click()
    await page.locator("[data-spot='9']").click()
    await page.get_by_role("radio", name="red king").or_(page.get_by_role("radio", name="white king")).last.check()
    await page.locator("[data-spot='14']").click()
    await expect(page.get_by_label("The position as text")).to_have_value("B:WK14:B9")
    await tab.button("Analyse").click()
    await expect(page.locator("replay-table [data-spot='14']")).to_have_accessible_name("14, white king")

    await page.go_back()
    await page.get_by_label("Paste a game").fill(f'{SLIPS}\n[South "Ama"] [North "<b>Kofi</b>"]\n1. E c *')
    await tab.button("Open").click()
    await tab.button("Ama – <b>Kofi</b>").click()
    await expect(page.locator("replay-table .near")).to_contain_text("Ama")
