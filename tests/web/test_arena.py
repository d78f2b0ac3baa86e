import re

import pytest

from playhall.client import Client
from tests.web.tab import expect
from tests.web.test_tournaments import create, organise

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_an_arena_from_creation_through_a_win_and_a_break_to_the_podium(visitors):
    ama = await organise(visitors, "Ama", "arena")
    await expect(ama.page.locator("[name=clock][value='3+2']")).to_be_checked()
    await ama.pick("clock", "10+5")
    await ama.page.get_by_label("Length in minutes").fill("30")
    path = await create(ama)
    await ama.button("Join the arena").dblclick()
    await expect(ama.button("Withdraw")).to_be_visible()
    wall = await organise(visitors, "Esi", "swiss")
    await wall.go(f"{path}/projector")

    async with Client(visitors.url, name=visitors.name("Kofi")) as kofi:
        await kofi.enter_tournament(path)
        await ama.button("Start").click()
        await expect(ama.table).to_have_attribute("data-status", "playing")
        await expect(wall.page.locator(".progress")).to_have_text(re.compile(r"^(30:00|29:\d\d) left$"))
        await expect(wall.page.locator(".top-board")).to_contain_text(kofi.user.name)
        await expect(wall.page.locator(".top-board .small-board > svg")).to_be_visible()
        await (await kofi.next_match()).resign()

        line = ama.page.locator(".tournament-line")
        await expect(line).to_contain_text("Your place: 1 of 2. Stand by: you will be paired soon.")
        await ama.button("Take a break").click()
        await expect(line).to_contain_text("You are on a break")
        await ama.button("Back to the tournament").click()
        await expect(ama.page.locator("tr.own")).to_contain_text("on a break")
        await expect(ama.page.locator(".run")).to_have_text(["2", "0"])
        await ama.audit()
        await kofi.request("leave_tournament", tournament=path.rpartition("/")[2])
        await ama.button("Play on").press("Enter")
        await expect(ama.page.locator(".situation")).to_contain_text("you will be paired soon")

        await ama.button("Finish early").click()
        await ama.page.get_by_role("dialog").get_by_role("button", name="Finish early").click()
        for tab in ama, wall:
            await expect(tab.page.locator(".podium bdi")).to_have_text([ama.name, kofi.user.name])
            await expect(tab.page.locator("td.points")).to_have_text(["2", "0"])
