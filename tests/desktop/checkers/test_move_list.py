import asyncio

from playhall.games import load
from tests.live import eventually
from tests.needs import needs_module

pygame = needs_module("pygame")

from tests.desktop.checkers.seat import joined  # noqa: E402

START = load("checkers").view(load("checkers").start(), None)["squares"]


async def after_two_moves(hall, ama):
    match = await joined(hall, ama)
    ama.click(11, 15)
    await match.until(lambda state: state.ply == 1)
    await match.move("24-20")
    await ama.sees("1. 11-15 24-20")
    return match


async def test_looking_back_plays_nothing_and_loses_no_move(hall, sit):
    ama = sit()
    match = await joined(hall, ama)
    history = ama.window.table.history
    ama.click(11, 15)
    await ama.sees("You played 11-15")
    ama.key("page up")
    await match.until(lambda state: state.ply == 1)
    await match.move("24-20")
    await ama.sees("Your turn This is an earlier position.")
    assert (history.view["squares"], "1. 11-15 24-20" in ama.shown) == (START, True)
    ama.key("space", "space", "space", "right")
    ama.drag(9, 14)
    assert (history.earlier, ama.entry.path) == (None, [])

    ama.click(9)
    ama.press("previous")
    ama.key("return")
    assert (history.earlier, ama.entry.path) == (None, [])
    ama.click(10, 14)
    await match.until(lambda state: state.ply == 3)
    assert match.moves[-1].move == "10-14"


async def test_a_window_opened_in_mid_match_steps_through_it_before_and_after_the_end(hall, sit):
    match = await after_two_moves(hall, first := sit())
    await asyncio.to_thread(first.close)
    ama = sit()
    await ama.sees("1. 11-15 24-20")
    history = ama.window.table.history
    ama.mouse(pygame.MOUSEBUTTONDOWN, (1030, 68))
    await eventually(lambda: ama.shown and history.earlier == 1)
    assert history.view["last"]["path"] == [11, 15]
    await match.resign()
    await ama.sees("You won")
    ama.key("home")
    await eventually(lambda: ama.shown and history.view["squares"] == START)
    ama.key("end", "left")
    assert history.earlier == 1
    ama.wheel(-1, (300, 300))
    assert history.earlier is None


async def test_a_position_that_is_taken_back_is_forgotten(hall, sit):
    match = await after_two_moves(hall, ama := sit())
    history = ama.window.table.history
    ama.press("takeback")
    ama.press("previous")
    await match.until(lambda state: state.offers)
    await match.accept("takeback")
    await ama.sees("No moves yet")
    assert history.earlier is None
    ama.click(9, 13)
    await match.until(lambda state: state.ply == 1)
    await match.move("24-20")
    await ama.sees("1. 9-13 24-20")
    ama.press("previous")
    assert history.view["last"]["path"] == [9, 13]
