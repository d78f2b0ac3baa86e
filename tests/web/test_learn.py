"""The first lessons, held to the rules and then played."""

import json
import subprocess
from pathlib import Path

import pytest

from playhall.games import load
from playhall.locales import english
from tests.needs import needs_program
from tests.web.tab import PITS, expect
from tests.web.test_predictions import DRAWN

DUMP = """
import "./tests/web/unit/page-globals.js";
const { STEPS } = await import("#web/pages/learn/steps.js");
for (const step of [...STEPS.values()].flat()) {
  const { predict } = await import(`#web/boards/${step.view.board}/prediction.js`);
  step.after = step.legal.map((move) => predict(step.view, move));
}
console.log(JSON.stringify(Object.fromEntries(STEPS)));
"""
GOALS = {
    "sow": lambda last, won: True,
    "count": lambda last, won: PITS[last["sown"][-1]] == "c",
    "harvest": lambda last, won: last["captured"],
    "chain": lambda last, won: len(last["captured"]) == 4,
    "feed": lambda last, won: max(last["sown"]) >= 6,
    "majority": lambda last, won: won,
    "step": lambda last, won: True,
    "jump": lambda last, won: last["captured"],
    "double": lambda last, won: len(last["captured"]) == 2,
    "crown": lambda last, won: last["crowned"],
    "king": lambda last, won: last["captured"] and last["path"][-1] < last["path"][0],
    "last_piece": lambda last, won: won,
}


@pytest.fixture(scope="module")
def lessons():
    command = [needs_program("node"), "--input-type=module", "--eval", DUMP]
    return json.loads(subprocess.check_output(command, cwd=Path(__file__).parents[2]))


@pytest.mark.parametrize("id", ["oware", "checkers"])
def test_every_position_and_answer_follows_the_rules(lessons, id):
    game = load(id)
    assert len(lessons[id]) == 6
    for step in lessons[id]:
        state = game.start(position=step["view"]["position"])
        assert step["view"] == game.view(state, 0)
        assert sorted(step["legal"]) == sorted(game.legal(state, 0))
        answers = []
        for move, shown in zip(step["legal"], step["after"], strict=True):
            after = game.play(state, 0, move)
            view, outcome = game.view(after, 0), game.outcome(after)
            assert [shown.get(part) for part in DRAWN] == [view.get(part) for part in DRAWN]
            if GOALS[step["name"]](view["last"], outcome and outcome.winners == (0,)):
                answers.append(move)
        assert answers
        assert step["answers"] == answers


@pytest.mark.asyncio(loop_scope="session")
async def test_a_stranger_plays_both_lessons_and_then_level_1(visitors, lessons):
    tab = await visitors.tab("/rules/checkers")
    page, verdict = tab.page, tab.page.locator(".learn-verdict")

    async def solve(steps):
        for step in steps:
            await tab.click_spots(step["answers"][0])
            await expect(verdict).to_have_text(english(f"learn.{step['name']}.right"))
            if step is not steps[-1]:
                await page.keyboard.press("Enter")
                await expect(verdict).to_be_empty()

    await page.get_by_role("link", name="Learn by playing").click()
    await expect(page.get_by_text("Step 1 of 6")).to_be_visible()
    await solve(lessons["checkers"])

    await tab.go("/")
    await tab.tile.get_by_role("link", name="Learn").click()
    await tab.spot(PITS.index("a")).click(force=True)
    await expect(verdict).to_have_text(english("learn.sow.retry"))
    await tab.spot(0).click()
    await tab.button("Next").click()

    await tab.spot(4).hover()
    await page.mouse.down()
    await expect(page.locator(".landing")).to_have_text(["+1"] * 4)
    await page.wait_for_timeout(600)
    await page.mouse.up()
    await expect(page.locator(".landing")).to_have_count(0)
    await expect(verdict).to_be_empty()
    await page.keyboard.press("Home")
    await expect(page.locator(".landing")).to_have_count(2)
    await page.keyboard.press("Enter")
    await expect(verdict).to_have_text(english("learn.count.retry"))
    await tab.audit()
    await tab.button("Try again").click()
    await solve(lessons["oware"][1:])

    await tab.button("Play the computer at level 1").click()
    await expect(tab.table).to_contain_text("Computer 1")
    await tab.play("A")
    await tab.reaches_ply(2)
