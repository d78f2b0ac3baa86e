import re

import pytest

from playhall.client import Client
from tests.web.accounts import PASSWORD, dialog, guest, member
from tests.web.social_tab import button
from tests.web.tab import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")

PHONE = {"width": 360, "height": 640}
WATCH_SHIFTS = """window.shifts = [];
    new PerformanceObserver((list) => shifts.push(...list.getEntries().flatMap(({sources}) => sources)
        .filter(({node}) => node?.closest?.(".game-tiles, my-matches")).map(({node}) => node.outerHTML)))
        .observe({type: "layout-shift"});"""


def account(visitors, name, **options):
    return Client(visitors.url, name=name, password=PASSWORD, slow=True, **options)


async def choose_days(tab, days):
    await tab.pick("clock", "days")
    await tab.pick("days", days)


async def test_a_newcomer_on_a_phone_sees_every_game_and_no_empty_box(visitors, own_hall):
    visitors.url = own_hall.url
    tab = await visitors.tab(viewport=PHONE)
    await expect(tab.page.locator("main h2:visible")).to_have_text(["Oware", "Draughts", "Word duel", "Swarm"])
    for computer in await tab.page.get_by_role("button", name="Play the computer").all():
        await expect(computer).to_be_in_viewport(ratio=1)

    await choose_days(tab, 5)
    await tab.pick("game", "checkers-casual")
    await tab.pick("clock", "custom")
    async with tab.settings() as settings:
        await tab.audit()
        await settings.get_by_label("Minutes each").fill("")
    await tab.button("Play the computer").click()
    await expect(settings.get_by_label("Minutes each")).to_be_focused()
    await tab.pick("clock", "5+3")
    await tab.page.reload()
    await expect(tab.tile).to_contain_text("Casual checkers · 5 min + 3 s · Level 2")
    tab.family = "oware"
    await expect(tab.tile).to_contain_text("5 days a move")
    await tab.button("Play the computer").click()
    await expect(tab.page.locator(".panel .title")).to_contain_text("No clock")


async def test_my_turn_leads_the_boards_and_nothing_moves_as_they_arrive(visitors):
    device = await visitors.device(viewport=PHONE)
    await device.add_init_script(WATCH_SHIFTS)
    tab = await member(visitors, visitors.name("Ama"), device=device)
    async with account(visitors, tab.name) as ama, account(visitors, visitors.name("Kofi"), register=True) as kofi:
        matches = [("oware", 2, 1), ("checkers", 7, 0), ("words", 5, 0), ("oware", 1, 0), *[("draughts", 9, 1)] * 3]
        for game, days, seat in matches:
            await kofi.join(invite=(await ama.create(game, days=days, seat=seat)).info.invite)
        await kofi.challenge(ama.user.id, "oware-simple", days=4)
    await tab.go("/")
    await tab.page.reload()
    mine = tab.page.locator("my-matches")
    await expect(mine.locator(".turn")).to_have_text(["Your turn"] * 3 + ["Their turn"] * 3)
    await expect(mine.locator(".my-turn .time")).to_have_text(["23 hours left", "4 days left", "6 days left"])
    await tab.audit()
    assert await tab.page.evaluate("shifts") == []
    await tab.button("Show all 7").click()
    await expect(mine.locator(".small-board:visible")).to_have_count(7)

    await button(mine, "Accept").click()
    await expect(tab.page.locator(".panel .title")).to_contain_text("4 days a move")
    await tab.go("/")
    await expect(mine.locator(".challenges li")).to_have_count(0)
    await expect(mine.locator(".match-cards li").first.locator(".game-name")).to_be_visible()
    await mine.locator(".match-cards li").first.click()
    await expect(tab.page.locator(".panel .title")).to_contain_text("1 day a move")


async def test_anyone_takes_a_fitting_slow_offer_or_posts_one(visitors, own_hall):
    visitors.url = own_hall.url
    async with account(visitors, "Kofi", register=True) as kofi:
        await kofi.create("checkers", days=3, open=True)
        await kofi.create("oware", days=7, open=True)
    tab = await guest(visitors, "Ama")
    offers = tab.page.get_by_role("group", name="Open tables").get_by_role("listitem")
    await expect(offers).to_have_count(2)
    await choose_days(tab, 3)
    await tab.button("Play anyone").click()
    await tab.button("Go on as a guest").click()
    await expect(tab.page).to_have_url(re.compile("/match/"))
    await tab.go("/")
    await expect(offers.first).to_contain_text("Your offer to anyoneOware · 3 days a move")
    await expect(offers).to_have_count(3)
    await button(offers.first, "Withdraw").click()
    await expect(offers).to_have_count(2)

    await choose_days(tab, 7)
    await tab.button("Play anyone").click()
    await expect(tab.page.locator(".far .name")).to_have_text("Kofi")


async def test_someone_offline_is_challenged_from_a_tile_or_their_profile(visitors):
    async with account(visitors, visitors.name("Kofi"), register=True) as kofi:
        name, profile = kofi.user.name, f"/user/{kofi.user.id}"
    tab = await member(visitors, visitors.name("Ama"))
    await tab.go(profile)
    await expect(tab.page.locator(".profile")).to_contain_text("They are offline")
    await tab.button("Add friend").click()
    await tab.button("Challenge").click()
    await expect(dialog(tab).locator("[name=game][value=swarm]")).to_have_count(0)
    await tab.pick("days", 14)
    await tab.button("Send the challenge").click()
    await expect(dialog(tab)).to_have_count(0)

    await tab.go("/")
    sent = tab.page.locator("home-tables li").filter(has_text=f"You challenged {name}")
    await expect(sent).to_contain_text("14 days a move")
    await button(sent, "Withdraw").click()
    await expect(sent).to_have_count(0)
    await choose_days(tab, 2)
    await tab.button("Invite a friend").click()
    await button(dialog(tab).get_by_role("listitem"), "Challenge").click()
    await expect(sent).to_contain_text("2 days a move")
    await tab.button("Invite a friend").click()
    await tab.button("Get a link to send").click()
    await expect(tab.page.get_by_label("Send this link")).to_have_value(re.compile("/#/join/."))
