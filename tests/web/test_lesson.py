"""A teacher's first lesson, from an empty hall."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from playhall.client import Client
from tests.web.accounts import PASSWORD, confirm, dialog, field, owner_path, sees
from tests.web.tab import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")

FIRST_NAMES = ["Abena", "Chloé", "Kwame", "Li", "Sam", "Tariq", "Zoë"]
NAMES = [f"{first} {last}" for first in FIRST_NAMES for last in ("Baker", "García", "Mensah", "Okafor")]
REGISTER = "Year 4\nFirst name\tLast name\n" + "\n".join(name.replace(" ", "\t") for name in NAMES)
COUNT_CLICKS = """() => {
    window.clicks = 0;
    addEventListener("pointerdown", () => clicks++, true);
    window.print = () => {};
}"""
ALL_IN_SIGHT = """() => document.documentElement.scrollHeight <= innerHeight
    && [...document.querySelectorAll(".wall-tile")].map((tile) => tile.getBoundingClientRect()).every(
        (box) => box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight
            && box.height > innerHeight / 4)"""


async def click_and_type(box, text):
    if not await box.evaluate("(box) => box === document.activeElement"):
        await box.click()
    await box.page.keyboard.insert_text(text)


async def make_class(tab):
    """Gives the cards' codes. Every step is taken with the mouse."""
    await click_and_type(field(tab.page, "Your name"), "Mrs Addo")
    await click_and_type(field(tab.page, "Choose a password"), PASSWORD)
    await tab.button("Make my account").click()
    await tab.page.locator("header").get_by_role("link", name="Classes").click()
    await click_and_type(field(tab.page, "Name of the class"), "Year 4")
    await click_and_type(field(tab.page, "Paste the register"), REGISTER)
    await expect(tab.page.locator(".register-names li")).not_to_have_count(0)
    await tab.button("Make the class").click()
    await tab.button("Print the cards").click()
    return await tab.page.locator(".card-code").all_inner_texts()


async def project(tab):
    await tab.page.get_by_role("link", name="Projector view").click()
    await expect(tab.page.locator(".lesson-projector .wall-tile")).to_have_count(14)
    await expect(tab.page.get_by_role("button")).to_have_count(14)
    for width, height in (1920, 1080), (1280, 720):
        await tab.page.set_viewport_size({"width": width, "height": height})
        await tab.page.wait_for_function(ALL_IN_SIGHT)
    await tab.page.get_by_role("link", name="Leave the projector view").click()


async def pause_and_call_time(tab, pupils):
    match = pupils[0].live_matches[0]
    await tab.button("Eyes on me").click()
    await match.until(lambda state: state.paused)
    await tab.button("Resume").click()
    await match.until(lambda state: not state.paused)
    await match.resign()
    await expect(tab.page.locator(".leaders li")).to_have_count(1)
    await expect(tab.button("Pair 2 pupils")).to_be_visible()
    await tab.button("Time is up").click()
    await confirm(tab, "End all matches")
    await sees(tab, "28 here and idle")


async def change_pairs(tab):
    """Keeps the first pair apart, mends it by keyboard, and gives the pair that is then first."""
    await tab.button("Change pairs first").click()
    seats = dialog(tab).locator(".pairs .button")
    await expect(seats).to_have_count(28)
    first, second, third, *_ = await seats.all_inner_texts()
    await tab.button(f"Keep apart: {first} and {second}").click()
    await sees(tab, f"{first} and {second} are to be kept apart.")
    await seats.nth(1).press("Enter")
    await seats.nth(2).press("Enter")
    await confirm(tab, "Start the matches")
    return first, third


async def test_ten_clicks_lead_from_an_empty_hall_to_fourteen_boards_and_the_lesson_runs(visitors, own_hall):
    visitors.url = own_hall.url
    tab = await visitors.tab(owner_path(own_hall), viewport={"width": 1280, "height": 720})
    tiles = tab.page.locator(".lesson-wall .wall-tile")
    await tab.page.evaluate(COUNT_CLICKS)
    cards = await make_class(tab)
    await tab.page.get_by_role("link", name="Lesson", exact=True).click()
    await sees(tab, "28 not here")

    async with AsyncExitStack() as stack:
        pupils = await asyncio.gather(*(stack.enter_async_context(Client(own_hall.url, card=card)) for card in cards))
        await tab.button("Pair 28 pupils").click()
        await expect(tiles).to_have_count(14)
        assert 0 < await tab.page.evaluate("clicks") <= 10
        assert sorted(await tiles.locator("bdi").all_inner_texts()) == NAMES
        await tab.audit()
        await project(tab)
        await pause_and_call_time(tab, pupils)

        await tab.page.locator(".lesson-choices summary").click()
        await field(tab.page, "Starting position").fill("4-4-4")
        await tab.button("Pair 28 pupils").click()
        await sees(tab, "No match can start from that position.")
        await tab.pick("game", "words")
        names = await change_pairs(tab)
        tile = tiles.filter(has_text=names[0]).filter(has_text=names[1])
        await expect(tile.locator(".wall-marks")).to_be_visible()
        pair = [next(pupil for pupil in pupils if pupil.name_of(pupil.user) == name) for name in names]
        duel = [pupil.live_matches[0] for pupil in pair]
        for match, word in zip(duel * 2, ["apple", "house", "house", "table"], strict=True):
            await match.until(lambda state, seat=match.info.seat: seat in state.to_move)
            await match.move(word)
        await tile.press("Enter")
        await expect(dialog(tab).locator(".letter[data-mark]")).to_have_count(10)
        assert set(await tab.page.locator(".wall-tile .picture").all_text_contents()) == {""}
        await dialog(tab).get_by_role("link", name="Watch").click()
        await expect(tab.page.locator("words-board")).to_contain_text("table", ignore_case=True)
        await tab.page.go_back()
        await tile.click()
        await confirm(tab, "End this match")
        await dialog(tab).last.get_by_role("button", name="End this match").click()
        await expect(tile).to_have_attribute("data-status", "over")
        assert set(await tab.page.locator(".wall-tile .picture").all_text_contents()) == {""}

        await tab.button("End the lesson").click()
        await confirm(tab, "End it")
        await expect(tiles).to_have_count(0)
        await tab.button("Tournament").click()
        await confirm(tab, "Create the tournament")
        await expect(tab.page.locator("tournament-page")).to_contain_text(NAMES[-1])
        await tab.button("Start").click()
        await tab.page.get_by_role("link", name="Projector view").click()
        await expect(tab.page.locator("projector-page .boards li")).to_have_count(14)
        await expect(tab.page.locator("projector-page tbody tr")).to_have_count(5)
