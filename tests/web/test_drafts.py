import pytest

from tests.web.accounts import choose, dialog, field, guest
from tests.web.tab import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")
PHONE = {"width": 360, "height": 640}


async def test_the_lobbys_choices_and_texts_outlast_the_page_but_not_their_author(visitors):
    tab = await guest(visitors, visitors.name("Ama"), viewport=PHONE)
    page = tab.page
    rule, chat, code = page.locator("spectator-choice select"), page.locator("chat-box input"), page.locator(".code")
    await tab.pick("game", "swarm")
    await tab.pick("seats", 3)
    await tab.pick("chair-3", 4)
    async with tab.settings():
        await rule.select_option("nobody")
    await chat.fill("Half a thought")
    await code.fill("12")

    await tab.go("/rules/swarm")
    await tab.go("/")
    await tab.button("Français").click()
    await tab.button("English").click()
    await page.reload()
    async with tab.settings():
        await expect(rule).to_have_value("nobody")
    for control, value in (chat, "Half a thought"), (code, "12"):
        await expect(control).to_have_value(value)
    await expect(tab.tile).to_contain_text("Nobody may watch.")
    await tab.button("Play anyone").click()
    await expect(page.get_by_role("heading", name="Looking for an opponent…")).to_be_visible()
    await page.get_by_role("link", name="Wait in the lobby").click()
    async with tab.settings():
        await expect(page.locator("[name=chair-3][value='4']")).to_be_checked()
    await page.get_by_role("link", name="Back to your match").click()
    await tab.button("Stop looking").click()

    await choose(tab, "Switch player")
    await page.get_by_label("I am new").check()
    await dialog(tab).get_by_role("textbox").first.fill(visitors.name("Kofi"))
    await page.keyboard.press("Enter")
    await expect(tab.who).to_have_text(visitors.name("Kofi"))
    async with tab.settings():
        await expect(rule).to_have_value("anyone")
    for control, value in (chat, ""), (code, ""):
        await expect(control).to_have_value(value)
    assert "thought" not in await page.evaluate("JSON.stringify([sessionStorage, localStorage])")


async def test_a_tournaments_form_is_kept_until_it_is_sent_and_a_password_never(visitors):
    tab = await guest(visitors, visitors.name("Ama"))
    page = tab.page
    await tab.go("/account")
    await page.locator("textarea").fill("I sow seeds")
    await field(page, "Choose a password").fill("a secret phrase")
    await tab.go("/tournaments/new")
    name, tick = page.locator("form input[type=text]").first, page.locator("form input[type=checkbox]:visible").last
    await name.fill("Spring cup")
    await tick.uncheck()
    await page.reload()
    await expect(name).to_have_value("Spring cup")
    await expect(tick).not_to_be_checked()
    await name.press("Enter")
    await expect(page.get_by_role("heading", name="Spring cup")).to_be_visible()
    await tab.go("/tournaments/new")
    await expect(name).to_have_value("")
    await tab.go("/account")
    await expect(page.locator("textarea")).to_have_value("I sow seeds")
    assert "secret" not in await page.evaluate("JSON.stringify([sessionStorage, localStorage])")
