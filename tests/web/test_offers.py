import re

import pytest

from tests.web.tab import expect
from tests.web.visitors import play_out

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_take_back_a_draw_and_a_rematch_with_the_seats_swapped(visitors):
    pair = south, north = await visitors.pair("oware")
    await play_out(pair, ["A", "a", "B"])

    await south.button("Take back").click()
    await expect(north.spoken).to_contain_text(f"{south.name} asks to take back a move.")
    await north.audit()
    await north.button("Accept").click()
    await expect(south.moves).to_have_text(["A", "a"])
    await south.play("C")
    await expect(north.moves).to_have_text(["A", "a", "C"])

    await north.button("Offer a draw").click()
    await south.button("Decline").click()
    await expect(north.status).to_contain_text(f"{south.name} declined the draw.")
    await south.button("Offer a draw").click()
    await north.button("Accept").click()
    await expect(south.status).to_contain_text("The players agreed to a draw.")

    finished = south.page.url
    await south.button("Rematch").click()
    await north.button("Accept").click()
    await north.play("F")
    await expect(south.moves).to_have_text(["F"])
    assert south.page.url == north.page.url != finished


async def test_resigning_asks_first_and_the_result_survives_a_reload(visitors):
    pair = south, north = await visitors.pair("oware")
    await play_out(pair, ["A", "a"])
    await south.button("Resign").click()
    await south.audit()
    await south.button("Cancel").click()
    await south.play("B")
    await south.button("Resign").click()
    await south.page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    await expect(north.status).to_contain_text("You won")

    await south.page.reload()
    await expect(south.status).to_contain_text(f"{south.name} resigned.")
    await south.button("Back to the lobby").click()
    await expect(south.page.get_by_role("heading", level=1)).to_be_focused()
    await expect(south.button("Switch player")).to_be_visible()


async def test_a_stranger_watches_a_match_until_it_is_aborted(visitors):
    south, north = await visitors.pair("oware")
    watcher = await visitors.tab(south.page.url.partition("#")[2])
    await watcher.type_name(visitors.name("Efua"))
    await watcher.button("Watch").click()
    await expect(watcher.status).to_contain_text("You are watching.")
    await south.play("A")
    await expect(watcher.moves).to_have_text(["A"])
    await north.button("Abort").click()
    await expect(watcher.status).to_contain_text("Match aborted")


async def test_the_win_is_claimed_once_the_countdown_ends(visitors):
    pair = south, north = await visitors.pair("oware")
    await play_out(pair, ["A", "a", "B"])
    await north.page.close()
    await expect(south.prompt).to_contain_text(re.compile(r"is away. You can claim the win in \d second"))
    await expect(south.prompt).to_contain_text("has not come back")
    await south.audit()
    await south.button("Claim the win").click()
    await expect(south.status).to_have_text(f"You won{north.name} left the match.")


async def test_a_custom_clock_shows_tenths_and_runs_out(visitors):
    tab = await visitors.tab()
    await tab.pick("clock", "custom")
    async with tab.settings():
        await tab.page.get_by_label("Minutes each").fill("0.1")
    await tab.pick("level", 1)
    await tab.button("Play the computer").click()
    await tab.page.locator(".spot[aria-disabled=false]").first.click()
    await expect(tab.page.locator(".near .clock.running")).to_have_text(re.compile(r"^0:0\d\.\d$"))
    await expect(tab.status).to_contain_text("ran out of time")
    await expect(tab.page.locator(".near .clock")).to_have_text("0:00.0")
