import re

import pytest

from tests.web.tab import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")

AT_TILE = """([x, y]) => {
    const point = new DOMPoint(x, y).matrixTransform(document.querySelector(".stage .swarm").getScreenCTM());
    return [point.x, point.y];
}"""
TARGETS = """(tile) => [...document.querySelectorAll(".target.theirs")]
    .some((mark) => mark.getAttribute("transform") === `translate(${tile})`)"""


async def test_two_people_and_a_computer_lead_their_teams_by_mouse_and_keyboard(visitors):
    ama = await visitors.tab()
    await ama.type_name(visitors.name("Ama"))
    for setting, value in {"game": "swarm", "seats": 3, "chair-3": 1, "option-size": 40, "option-cells": 24}.items():
        await ama.pick(setting, value)
    await ama.pick("option-round_ms", 1000)
    async with ama.settings():
        await expect(ama.page.get_by_role("group", name="Clock")).to_be_hidden()
    link = await ama.invite()
    await expect(ama.page.locator(".player")).to_have_count(3)
    await expect(ama.page.locator(".far")).to_contain_text("Computer 1")
    await ama.audit()

    kofi = await visitors.tab(link.partition("#")[2], ama.page.context)
    await kofi.type_name(visitors.name("Kofi"), "Second player’s name")
    await kofi.button("Join as a second player").click()
    await expect(ama.status).to_contain_text(re.compile("You lead the (circles|squares)"))

    # The second click comes in the same round as the first, or the next: either way it is the one that stands.
    await ama.page.mouse.click(*await ama.page.evaluate(AT_TILE, [30, 30]))
    await ama.page.mouse.click(*await ama.page.evaluate(AT_TILE, [20, 19]))
    await kofi.page.wait_for_function(TARGETS, arg="20 19", polling=100)
    await ama.page.keyboard.press("Shift+ArrowLeft")
    await ama.page.keyboard.press("ArrowDown")
    await kofi.page.wait_for_function(TARGETS, arg="15 20", polling=100)
    leader = ama.page.locator(".cell.own.leader")
    await expect(leader).not_to_have_attribute("style", await leader.get_attribute("style"))
    await ama.button("Hold").click()
    await expect(ama.spoken).to_contain_text("Holding.")

    for tab in ama, kofi:
        await tab.button("Resign").click()
        await tab.page.get_by_role("dialog").get_by_role("button", name="Resign").click()
        await expect(tab.button("Attack")).to_be_hidden()
    await expect(ama.status).to_contain_text("Computer 1 won")
    await expect(ama.status).to_contain_text("Nobody else was left")


OVER_A_SLOW_CONNECTION = """async (lags) => {
    const { Match } = await import("/static/hall/match.js");
    const { Refusal } = await import("/static/hall/protocol.js");
    let [played, lag] = [0, 0];
    const log = [];
    const show = () => match.update({ status: "playing", to_move: [0], played: [played], ply: 0 });
    const match = new Match("id", async ({ n }) => {
        for (let round = 0; round < lag; round++) show(played++);
        log.push(n === played);
        if (n !== played) throw new Refusal({ reason: "stale" });
        setTimeout(() => show(played++));
    });
    match.refused.on(() => log.push("complaint"), new AbortController().signal);
    match.describe({ seat: 0, moves: [], real_time: true });
    show();
    for (lag of lags) {
        match.play("HOLD");
        await new Promise((resolve) => setTimeout(resolve));
    }
    return log;
}"""


async def test_orders_are_aimed_as_far_ahead_as_the_connection_is_slow(visitors):
    tab = await visitors.tab()
    assert await tab.page.evaluate(OVER_A_SLOW_CONNECTION, [2, 2, 2, 0, 0]) == [False, True, True, False, True]
