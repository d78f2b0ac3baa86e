"""Puzzles in the browser, from a newcomer's first click to a teacher's own."""

import pytest

from playhall.games import load
from playhall.puzzles import shipped
from tests.web.accounts import confirm, owner
from tests.web.tab import PITS, expect

pytestmark = pytest.mark.asyncio(loop_scope="session")

PHONE = {"viewport": {"width": 360, "height": 640}}
BEFORE_A_CAPTURE = "1-2-0-4-0-7-1-0-0-0-1-2-16-14-S"


def table(tab):
    return tab.page.locator("puzzle-table")


async def press_pit(tab, move):
    await expect(table(tab)).to_have_attribute("data-active", "true")
    await tab.spot(PITS.index(move)).focus()
    await tab.page.keyboard.press("Enter")


async def test_a_newcomer_fails_the_days_puzzle_and_solves_another_by_keyboard_on_a_phone(visitors):
    tab, oware = await visitors.tab(**PHONE), load("oware")
    page = tab.page
    await expect(page.locator("daily-puzzle .oware")).to_be_visible()
    await page.get_by_role("link", name="Puzzle of the day").click()
    await tab.button("Show the solution").click()
    await expect(table(tab)).to_have_attribute("data-stage", "shown")
    failed = await table(tab).get_attribute("data-puzzle")
    await page.keyboard.press("Enter")
    await expect(table(tab)).not_to_have_attribute("data-puzzle", failed)
    await page.get_by_text("Puzzles that you failed").click()
    await expect(page.locator(".puzzle-list a")).to_have_attribute("href", f"#/puzzle/{failed}")

    puzzle = next(each for each in shipped("oware") if len(each.solution) == 3 and each.id != failed)
    state = oware.start(position=puzzle.position)
    await tab.go(f"/puzzle/{puzzle.id}?then={failed}")
    await expect(table(tab)).to_have_attribute("data-puzzle", puzzle.id)
    await press_pit(tab, next(move for move in oware.legal(state, state.turn) if move not in puzzle.accepted(0)))
    await expect(tab.button("Try again")).to_be_focused()
    await expect(page.locator(".puzzle-rating")).to_contain_text("provisional")
    await expect(page.locator(".puzzle-rating .change")).to_have_count(0)
    await page.reload()
    await expect(table(tab)).to_contain_text("it is not rated")
    await press_pit(tab, puzzle.solution[0])
    await expect(table(tab)).to_have_attribute("data-stage", "right")
    await press_pit(tab, puzzle.solution[2])
    await expect(table(tab)).to_contain_text("Solved!")
    await tab.audit()
    await page.keyboard.press("Enter")
    await expect(table(tab)).to_have_attribute("data-puzzle", failed)


async def test_a_teacher_makes_a_puzzle_solves_it_and_deletes_it(visitors, own_hall):
    tab = await owner(visitors, own_hall)
    page = tab.page
    await tab.go(f"/analysis/oware?position={BEFORE_A_CAPTURE}&moves=D")
    await tab.choose_from_more("Make a puzzle")
    await page.get_by_role("link", name="Try it").click()
    await press_pit(tab, "f")
    await expect(table(tab)).to_have_attribute("data-stage", "solved")
    await tab.button("Analyse").click()
    await expect(page.locator("replay-table")).to_be_visible()
    await page.go_back()
    await page.get_by_text("Puzzles that you made").click()
    await tab.button("Delete").click()
    await confirm(tab, "Delete")
    await expect(table(tab)).to_contain_text("None yet")
    await page.reload()
    await page.get_by_role("link", name="Next puzzle").click()
    await expect(table(tab)).to_have_attribute("data-stage", "posed")
