import asyncio
import re

import pytest

from playhall.client import Client
from playhall.puzzles import shipped
from tests.web.accounts import PASSWORD, confirm, owner
from tests.web.tab import PITS, expect

pytestmark = pytest.mark.asyncio(loop_scope="session")

PHONE = {"width": 360, "height": 640}


async def press(control, key="Enter"):
    await expect(control).to_be_visible()
    await control.press(key)


async def test_homework_is_set_solved_and_reported_by_keyboard_on_phones(visitors, own_hall):
    teacher = await owner(visitors, own_hall)
    async with Client(own_hall.url, name="Nana", password=PASSWORD) as client:
        year = await client.create_class("Year 3")
        zoe, _ = await client.add_pupils(year, ["Zoë Lefèvre", "<b>Li</b>"])
    pupil = await visitors.tab(viewport=PHONE)
    await pupil.go(f"/card/{zoe.card}")
    await expect(pupil.page.locator("players-bar")).to_contain_text("Zoë")
    await pupil.go("/")

    page = teacher.page
    await page.set_viewport_size(PHONE)
    await teacher.go(f"/class/{year}/homework")
    boxes = page.locator(".homework-boards input")
    by_id = {each.id: each for each in shipped("oware")[len(shipped("oware")) * 2 // 3 :]}
    await expect(boxes.first).to_be_checked()
    await page.get_by_label("Difficulty").press_sequentially("Hard")
    await expect(boxes.first).to_have_attribute("value", re.compile("|".join(by_id)))
    for box in (await boxes.all())[2:]:
        await press(box, "Space")
    solved, failed = [by_id[await boxes.nth(number).input_value()] for number in range(2)]
    await teacher.audit()
    await press(teacher.button("Set homework"))
    await expect(teacher.button("New homework")).to_be_focused()

    homework, table = pupil.page.locator("my-homework"), pupil.page.locator("puzzle-table")
    await expect(homework).to_contain_text("2 puzzles left")
    await expect(homework).to_be_in_viewport()
    await press(homework.get_by_role("link", name="Start"))
    await expect(table.get_by_role("heading", level=1)).to_have_text("Homework")
    for move in solved.solution[::2]:
        await expect(table).to_have_attribute("data-active", "true")
        await pupil.spot(PITS.index(move)).press("Enter")
    await expect(table).to_have_attribute("data-stage", "solved")
    await pupil.page.keyboard.press("Enter")
    await expect(table).to_have_attribute("data-puzzle", failed.id)
    await press(pupil.button("Show the solution"))
    await expect(table).to_have_attribute("data-stage", "shown")
    await pupil.page.keyboard.press("Enter")
    await expect(homework).to_contain_text("Done")

    await press(page.get_by_role("button", name="Change the date"))
    await confirm(teacher, "Change the date")
    await press(page.get_by_role("link", name="Finished by 1 of 2"))
    await expect(page.get_by_role("row", name="Zoë Lefèvre").get_by_role("cell")).to_contain_text(["2/2", "1/2"])
    await expect(page.get_by_role("row", name="<b>Li</b>")).to_contain_text("Not yet")
    await teacher.audit()
    async with page.expect_download() as saving:
        await press(teacher.button("Download CSV"))
    assert failed.id in await asyncio.to_thread((await (await saving.value).path()).read_text, "utf-8-sig")
    await press(page.get_by_role("group", name="Puzzles that most got wrong").get_by_role("link").first)
    await expect(page.locator("puzzle-table")).to_have_attribute("data-puzzle", failed.id)


async def test_a_refused_date_is_said_in_view_and_leaves_the_study_private(visitors, own_hall):
    teacher = await owner(visitors, own_hall)
    page = teacher.page
    async with Client(own_hall.url, name="Nana", password=PASSWORD) as client:
        year, headers = await client.create_class("Year 3"), {"Authorization": f"Bearer {client.token}"}
        await page.request.post(f"{own_hall.url}/api/studies", data='{"game": "oware", "moves": []}', headers=headers)
        await page.set_viewport_size(PHONE | {"height": 400})
        await teacher.go(f"/class/{year}/homework")
        await page.get_by_label("A study").check()
        await expect(page.get_by_text("shares the study")).to_be_visible()
        for date in "2020-01-01", "2999-01-01", "":
            await page.locator("input[type=date]").fill(date)
            await teacher.button("Set homework").evaluate("(button) => button.scrollIntoView(false)")
            await press(teacher.button("Set homework"))
            await expect(page.get_by_text("Choose a date")).to_be_in_viewport(ratio=0.9)
        assert [each["access"] for each in (await client.request("studies"))["studies"]] == ["private"]
