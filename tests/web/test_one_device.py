import pytest

from tests.web.accounts import confirm, dialog, field, guest
from tests.web.tab import expect
from tests.web.word_duel_tab import WordDuelTab

pytestmark = pytest.mark.asyncio(loop_scope="session")

TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True}


async def test_two_play_a_word_duel_on_one_tablet_and_each_keeps_their_secret(visitors):
    ama, kofi = visitors.name("Ama"), visitors.name("Kofi")
    tab = await guest(visitors, ama, **TABLET)
    duel, bar = WordDuelTab(tab), tab.page.locator("players-bar")
    await tab.pick("game", "words")
    await tab.invite()
    await tab.button("Two on this device").click()
    await dialog(tab).get_by_label("I am new").check()
    await field(dialog(tab), "Your name").fill(kofi)
    await confirm(tab, "Enter as a guest")

    await tab.button(f"I am {ama}").click()
    await duel.pick("banana")
    await expect(duel.board).to_contain_text("Your secret:banana")
    await tab.button(f"Pass to {kofi}").click()
    await expect(tab.button(f"I am {kofi}")).to_be_visible()
    assert "banana" not in await tab.page.content()

    await tab.page.reload()
    await tab.button(f"I am {kofi}").click()
    await duel.pick("plant")
    await duel.reaches("guessing")
    assert "banana" not in await tab.page.content()
    await duel.type("banana")
    await tab.button(f"Pass to {ama}").click()
    await tab.button(f"I am {ama}").click()
    await duel.type("train")
    await duel.type("plant")
    await expect(tab.status).to_contain_text(f"{kofi} won")

    await tab.button("Rematch").click()
    await tab.button("Accept").click()
    await expect(tab.page.locator(".hand-over")).to_be_visible()
    await tab.button(f"Not me: sign {ama} out").click()
    await confirm(tab, "Sign out anyway")
    await expect(tab.who).to_have_text(kofi)
    await expect(bar).to_be_hidden()
    await duel.reaches("picking")
