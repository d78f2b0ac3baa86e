"""A draughts whose squares have letters, from the first move to the replay."""

import pytest

from playhall.client import Client
from tests.web.tab import expect
from tests.web.test_premoves import PHONE, answer, drag, sit_down

pytestmark = pytest.mark.asyncio(loop_scope="session")

B6, D8, G5, H4 = 9, 2, 16, 20


async def test_russian_draughts_is_shown_typed_and_spoken_in_letters(visitors, hall):
    async with Client(hall.url, name=visitors.name("Kofi")) as kofi:
        tab = await visitors.tab(**PHONE)
        his = await kofi.create("russian", seat=1, position="W:Wb6,c3,h4:Bc7,f6,h8")
        await sit_down(visitors, tab, his)
        await expect(tab.page.locator("draughts-board .coordinates text")).to_have_count(16)

        await drag(tab, B6, D8)
        await expect(tab.spot(D8)).to_have_accessible_name("d8, white king, can move")
        await expect(tab.spoken).to_contain_text("From d8 you can go to g5.")
        await tab.page.mouse.click(*await tab.centre(G5))
        await expect(tab.spoken).to_contain_text("You played b6:d8:g5. 2 pieces captured, on c7, f6.")

        await tab.spot(H4).focus()
        await tab.page.keyboard.type("c3-b4")
        await expect(tab.status).to_contain_text("Premove: c3 to b4.")
        await answer(his, 1, "h8-g7")
        await expect(tab.moves).to_have_text(["b6:d8:g5", "h8-g7", "c3-b4"])
        await tab.audit()

        await his.resign()
        await tab.go(f"/replay/{his.id}/0")
        await expect(tab.page.locator(".scoresheet button")).to_have_text(["b6:d8:g5", "h8-g7", "c3-b4"])
        await tab.choose_from_more("Share")
        await expect(tab.page.get_by_label("Position", exact=True)).to_have_value("W:Wb6,h4,c3:Bh8,c7,f6")
