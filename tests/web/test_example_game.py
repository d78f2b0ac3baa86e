"""The examples of "Write a game", installed and played with no change to the client."""

from pathlib import Path

import pytest

from tests.games.outside import install, install_new_game
from tests.hall_process import HallProcess
from tests.web.tab import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")

EXAMPLE = Path(__file__).parents[2] / "examples/tictactoe"


async def test_tic_tac_toe_is_played_to_its_end_on_the_fallback_board(visitors, tmp_path):
    install(EXAMPLE, tmp_path / "site")
    with HallProcess(tmp_path, env={"PYTHONPATH": str(tmp_path / "site")}) as hall:
        visitors.url = hall.url
        pair = await visitors.pair("tictactoe")
        for ply, square in enumerate("14253"):
            await pair[ply % 2].page.bring_to_front()
            await pair[ply % 2].button(square).click()
        await expect(pair[0].status).to_contain_text("You won")
        await expect(pair[1].status).to_contain_text(f"{pair[0].name} won")
        await expect(pair[1].page.locator("pre")).to_contain_text("X | X | X")
        await visitors.leave()


async def test_connect_four_is_played_to_its_end_on_a_phone(visitors, tmp_path):
    with HallProcess(tmp_path, env={"PYTHONPATH": str(install_new_game(tmp_path))}) as hall:
        visitors.url = hall.url
        phone = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "reduced_motion": "no-preference"}
        red, yellow = pair = await visitors.pair("connect-four", **phone)
        for ply, column in enumerate("aabbcc"):
            await pair[ply % 2].page.bring_to_front()
            await pair[ply % 2].button(f"{column}5, empty, plays {column}").tap()
        await red.page.bring_to_front()
        await expect(red.button("c2, yellow disc, last move, plays c")).to_be_in_viewport()
        await red.audit()
        await red.button("c1, red disc, plays c").press("ArrowRight")
        await red.page.keyboard.press("Enter")
        await expect(red.status).to_contain_text("You won")
        await expect(yellow.button("d1, red disc, winning")).to_be_attached()
        await expect(yellow.spoken).to_contain_text("d1, red disc.")
        await visitors.leave()
