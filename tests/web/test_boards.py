import re

import pytest

from tests.web.tab import expect
from tests.web.visitors import in_turn_order, play_out

pytestmark = pytest.mark.asyncio(loop_scope="session")

RECORD_JUMPS = """() => {
    window.seen = new Set();
    const observer = new MutationObserver(() => seen.add(document.querySelectorAll(".piece.jumped").length));
    observer.observe(document.querySelector(".board"), {subtree: true, attributes: true});
}"""
RECORD_COUNTS = """() => {
    const read = () => [...document.querySelectorAll(".pit .count")].map((count) => count.textContent).join("");
    window.seen = new Set();
    const observer = new MutationObserver(() => seen.add(read()));
    observer.observe(document.querySelector(".board"), {subtree: true, childList: true});
}"""


async def test_seeds_are_sown_one_by_one_and_quick_moves_leave_nothing_behind(visitors):
    south, north = await visitors.pair("oware", reduced_motion="no-preference")
    counts = north.page.locator(".pit .count")
    await expect(north.page.locator(".pit").get_by_text("a", exact=True)).to_have_css("text-transform", "none")
    await north.page.evaluate(RECORD_COUNTS)
    await south.play("E")
    await expect(counts).to_have_text(list("444405555444"))
    steps = [step for step in await north.page.evaluate("[...seen]") if step != "4" * 12]
    assert steps == ["444435444444", "444425544444", "444415554444", "444405555444"]

    for tab, move in (north, "a"), (south, "A"), (north, "b"), (south, "B"):
        await tab.play(move)
    await expect(counts).to_have_text(list("106626117666"))
    await expect(north.page.locator(".board .seed")).to_have_count(48)


async def test_a_refused_move_is_rolled_back_with_its_reason(visitors):
    pair = south, north = await visitors.pair("oware")
    await play_out(pair, ["A", "a"])
    await south.play("A")
    await expect(south.status).to_contain_text("That pit is empty")
    await expect(south.page.locator(".pending")).to_have_count(0)
    await south.audit()
    await south.play("B")
    await expect(north.moves).to_have_text(["A", "a", "B"])


async def test_a_piece_is_dragged_by_mouse_or_by_finger(visitors):
    red, white = await visitors.pair("checkers", has_touch=True)
    for target in 19, 15:
        await red.page.mouse.move(*await red.centre(11))
        await red.page.mouse.down()
        await red.page.mouse.move(*await red.centre(target), steps=4)
        await expect(red.page.locator(".tile.target")).to_have_text(["16", "15"])
        await red.page.mouse.up()
    await expect(white.moves).to_have_text(["11-15"])
    await expect(white.page.locator(".tile.last")).to_have_text(["11", "15"])

    screen = await white.page.context.new_cdp_session(white.page)
    (x, y), (to_x, to_y) = await white.centre(22), await white.centre(18)
    touches = [("Start", x, y), ("Move", (x + to_x) / 2, (y + to_y) / 2), ("Move", to_x, to_y)]
    for kind, x, y in touches:
        await screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": [{"x": x, "y": y}]})
    await screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    await expect(red.moves).to_have_text(["11-15", "22-18"])


async def test_a_multi_jump_is_entered_and_shown_step_by_step(visitors):
    pair = red, white = await visitors.pair("checkers", reduced_motion="no-preference")
    await play_out(pair, ["9-13", "21-17", "5-9", "25-21", "10-15", "17-14"])
    await expect(red.status).to_contain_text("You must capture")
    await expect(red.page.locator(".tile.forced")).to_have_text(["9"])

    await red.click_spots("9x18")
    await expect(red.status).to_contain_text("Keep jumping")
    await expect(red.page.locator(".piece.jumped")).to_have_count(1)
    await white.button("Offer a draw").click()
    await expect(red.prompt).to_be_visible()
    await expect(red.page.locator(".tile.target")).to_have_text(["25"])

    await white.page.evaluate(RECORD_JUMPS)
    await red.spot(25).click()
    await expect(white.moves.last).to_have_text("9x18x25")
    await expect(white.page.locator(".tile.taken")).to_have_count(2)
    assert await white.page.evaluate("[...seen]") == [0, 1, 2]


async def test_a_match_is_started_and_played_by_keyboard_alone(visitors):
    async def tab_to(tab, target):
        for _ in range(30):
            await tab.page.keyboard.press("Tab")
            if await target.evaluate("(element) => element === document.activeElement"):
                return
        pytest.fail("Tab never gets there.")

    async def press(tab, *keys):
        for key in keys:
            await tab.page.keyboard.press(key)

    host = await visitors.tab()
    await tab_to(host, host.page.get_by_label("Your name"))
    await host.page.keyboard.type(visitors.name("Ama"))
    host.family = "draughts"
    await tab_to(host, host.tile.get_by_role("button", name="Change the settings"))
    await press(host, "Enter")
    await tab_to(host, host.page.get_by_role("radio", name="Checkers", checked=True))
    await press(host, "ArrowRight", "ArrowLeft", "Escape")
    await tab_to(host, host.button("Invite a friend"))
    await press(host, "Enter")
    await expect(host.page.get_by_role("heading", name="Invite a friend")).to_be_focused()

    guest = await visitors.tab()
    await tab_to(guest, guest.page.get_by_label("Your name"))
    await guest.page.keyboard.type(visitors.name("Kofi"))
    await tab_to(guest, guest.page.get_by_label("Table or tournament code"))
    await guest.page.keyboard.type(await host.page.get_by_label("Or say this code").input_value() + "\n")

    red, white = await in_turn_order(host, guest)
    await expect(red.button("12, red man, can move")).to_be_focused()
    await press(red, "Enter")
    await expect(red.spoken).to_contain_text("From 12 you can go to 16.")
    await press(red, "Escape")
    await expect(red.page.locator(".tile.selected")).to_have_count(0)
    await press(red, "ArrowRight", "Enter", "ArrowUp")
    await expect(red.button("15, empty, move here")).to_be_focused()
    await press(red, "Enter")
    await expect(white.spoken).to_contain_text("played 11-15. Your turn.")
    await expect(white.page).to_have_title(re.compile("Your turn"))
    await expect(red.page).to_have_title("Checkers · Playhall")
    await press(white, "Space", "ArrowUp", "Space")
    await expect(red.moves).to_have_text(["11-15", "21-17"])


async def test_an_unknown_game_offers_its_options_and_a_button_for_each_move(visitors):
    tab = await visitors.tab()
    await tab.pick("game", "spoken-sticks")
    await expect(tab.tile.get_by_role("heading")).to_have_text("Spoken sticks")
    await expect(tab.button("Play the computer")).to_be_disabled()
    await tab.pick("game", "sticks")
    await expect(tab.tile.get_by_role("heading")).to_have_text("Pick-up sticks")
    await tab.pick("seats", 3)
    await tab.pick("option-pile", 3)
    await tab.type_name(visitors.name("Ama"))
    link = await tab.invite()
    tabs = [tab]
    for name in "Kofi", "Efua":
        tabs.append(await visitors.tab(link.partition("#")[2]))
        await tabs[-1].type_name(visitors.name(name))
        await tabs[-1].button("Join the match").click()

    first, *_ = await in_turn_order(*tabs)
    await expect(first.page.locator(".player")).to_have_count(3)
    await expect(first.page.locator("pre")).to_have_text("|||")
    await first.audit()
    await first.button("2").click()
    for tab in tabs:
        await expect(tab.page.locator("pre")).to_have_text("|")
    second, *_ = await in_turn_order(*tabs)
    await second.button("1").click()
    await expect(first.status).to_have_text(f"{second.name} wonThe match is over.")


async def test_free_text_moves_are_typed_and_an_unknown_refusal_keeps_the_halls_words(visitors):
    first, second = await visitors.pair("spoken-sticks")
    field = first.page.get_by_label("Your move")
    await field.fill("9")
    await field.press("Enter")
    await expect(first.status).to_contain_text("Say 1 or 2.")
    await expect(field).to_have_value("9")
    await first.audit()
    await field.fill("2")
    await field.press("Enter")
    await expect(second.page.locator("pre")).to_have_text("|||||")
    await expect(field).to_have_value("")
