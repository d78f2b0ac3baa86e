import pytest

from tests.web.tab import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")

GAMES = "draughts", "oware", "oware-simple", "checkers", "checkers-casual"
PHONES = {"width": 360, "height": 640}, {"width": 640, "height": 360}
COUNT_TONES = """window.tones = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { tones++; start.call(this, when); };"""


async def assert_fits_a_phone(tab, *in_sight):
    for size in PHONES:
        await tab.page.set_viewport_size(size)
        assert await tab.page.evaluate("document.documentElement.scrollWidth") <= size["width"]
        for selector in in_sight:
            await expect(tab.page.locator(selector)).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("game", ["oware", "draughts"])
async def test_a_phone_shows_the_board_and_both_clocks_with_no_sideways_scroll(visitors, game):
    tab = await visitors.tab(has_touch=True)
    await tab.type_name(visitors.name("W" * 28))
    await tab.pick("game", game)
    await tab.pick("clock", "custom")
    await assert_fits_a_phone(tab)
    await tab.invite()
    await assert_fits_a_phone(tab, ".invitation")
    await tab.button("Cancel the invitation").tap()
    await tab.button("Play the computer").tap()
    await expect(tab.status).to_contain_text("Your turn")
    await assert_fits_a_phone(tab, ".board", ".near .clock", ".far .clock", ".status")
    await tab.audit()


@pytest.mark.parametrize("locale", ["en-GB", "fr-CA"])
async def test_every_game_has_illustrated_rules(visitors, locale):
    tab = await visitors.tab(locale=locale)
    for game in GAMES:
        await tab.go(f"/rules/{game}")
        await expect(tab.page.locator("[aria-current=page]")).to_have_attribute("href", f"#/rules/{game}")
        assert await tab.page.locator("figure:has(.seed, .piece)").count() >= 3
        assert all(await tab.page.locator(".topic :is(h2, p, figcaption)").all_text_contents())
    await assert_fits_a_phone(tab)
    await tab.audit()


async def test_french_follows_the_browser_until_the_switch_is_used(visitors):
    tab = await visitors.tab(locale="fr-FR")
    await expect(tab.page.locator("html")).to_have_attribute("lang", "fr")
    await tab.button("Jouer contre l’ordinateur").click()
    await expect(tab.page).to_have_title("● À vous de jouer · Awalé · Playhall")
    await expect(tab.page.locator(".near .detail")).to_contain_text("· 0 graine")
    await expect(tab.page.locator(".near .detail")).not_to_contain_text("graines")

    await tab.button("English").click()
    await expect(tab.page.locator(".near .detail")).to_contain_text("· 0 seeds")
    await tab.page.reload()
    await expect(tab.page).to_have_title("● Your turn · Oware · Playhall")


async def test_the_theme_follows_the_system_until_the_switch_is_used(visitors):
    tab = await visitors.tab(color_scheme="dark")
    body = tab.page.locator("body")
    dark = await body.evaluate("(body) => getComputedStyle(body).backgroundColor")
    await tab.button("Use the light theme").click()
    await tab.page.reload()
    await expect(tab.button("Use the dark theme")).to_be_visible()
    await expect(body).not_to_have_css("background-color", dark)


async def test_moves_make_a_sound_until_it_is_turned_off(visitors):
    device = await visitors.device()
    await device.add_init_script(COUNT_TONES)
    tab = await visitors.tab(device=device)
    await tab.pick("level", 1)
    await tab.button("Play the computer").click()
    pit = tab.page.locator(".spot[aria-disabled=false]").first
    await expect(pit).to_be_visible()
    await tab.page.evaluate("tones = 0")
    await pit.click()
    await expect(tab.spoken).to_contain_text("You played")
    assert await tab.page.evaluate("tones") > 0

    await tab.button("Turn sound off").click()
    await tab.page.reload()
    await pit.click()
    await expect(tab.spoken).to_contain_text("You played")
    assert await tab.page.evaluate("tones") == 0
