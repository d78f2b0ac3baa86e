import asyncio

import pytest

from playhall.client import Client
from playhall.protocol.values import Playable
from tests.web.tab import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_challenger_is_offered_only_what_the_other_client_can_play(visitors):
    plays = [Playable("oware-simple", clock=False, position=False), Playable("words", challenges=False)]
    async with Client(visitors.url, name=visitors.name("Old"), plays=plays) as old:
        tab = await visitors.tab()
        await tab.type_name(visitors.name("Ama"))
        await tab.pick("game", "checkers")
        await tab.pick("clock", "5+3")
        await tab.invite()
        await tab.button("Cancel the invitation").click()
        await tab.go(f"/user/{old.user.id}")
        await tab.button("Challenge").click()
        dialog = tab.page.get_by_role("dialog")
        await expect(dialog.locator("input[name=game]")).to_have_count(1)
        await expect(dialog.get_by_role("group", name="Clock")).to_have_count(0)
        await tab.button("Send the challenge").click()
        async with asyncio.timeout(60):
            await old.until(lambda: old.challenges)
        [challenge] = old.challenges.values()
        assert (challenge.game, challenge.clock) == ("oware-simple", None)
