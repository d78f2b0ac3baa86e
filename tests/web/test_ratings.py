"""Rated play, from the choice in the lobby to the chart on a profile."""

import re

import pytest

from playhall.client import Client
from tests.web.accounts import PASSWORD, dialog, field, member
from tests.web.social_tab import SocialTab, button, link
from tests.web.tab import expect
from tests.web.visitors import in_turn_order, play_out

pytestmark = pytest.mark.asyncio(loop_scope="session")


def plate(tab, name):
    return tab.page.locator(".nameplate").filter(has_text=name)


async def test_a_rated_match_moves_the_ratings_that_every_page_shows(visitors, own_hall):
    visitors.url = own_hall.url
    ama = SocialTab(await member(visitors, "Ama"))
    visitor = await visitors.tab()
    await expect(link(visitor.page.locator("home-people"), "Ama")).to_be_visible()
    await expect(visitor.button("Play the computer")).to_be_in_viewport(ratio=1)
    await visitor.type_name("Kofi")
    await visitor.button("Enter").click()
    kofi = SocialTab(visitor)
    await expect(visitor.who).to_have_text("Kofi")
    async with visitor.settings():
        await expect(kofi.page.get_by_label("Rated", exact=True)).to_be_disabled()

    await ama.tab.go("/")
    await button(ama.row(ama.people, kofi), "Challenge").click()
    await field(dialog(ama.tab), "Rated").check()
    await button(dialog(ama.tab), "Send the challenge").click()
    await expect(dialog(ama.tab).get_by_role("alert")).to_contain_text("is a guest")
    await visitor.tile.locator(".summary").click()
    await link(kofi.page, "Set a password").click()
    await kofi.submit("Choose a password", PASSWORD)
    await expect(kofi.page.locator(".guest-offer")).to_have_count(0)
    await button(dialog(ama.tab), "Send the challenge").click()
    await expect(kofi.tray).to_contain_text("Oware · No clock · Rated")
    await kofi.answer(ama, "Accept")

    winner, loser = pair = await in_turn_order(ama.tab, kofi.tab)
    await expect(plate(winner, loser.name)).to_contain_text("1500? provisional")
    await expect(winner.page.locator(".panel .title")).to_contain_text("Rated")
    await expect(winner.button("Take back")).to_have_count(0)
    await expect(winner.page.locator(".pit-name").last).to_have_css("text-transform", "none")
    await play_out(pair, ["A", "a"])
    await loser.button("Resign").click()
    await button(dialog(loser), "Resign").click()
    await expect(winner.status).to_contain_text("Your rating is now 1662 (+162).")
    await expect(loser.spoken).to_contain_text("Your rating is now 1338 (\u2212162).")
    await winner.go(winner.page.url.partition("#")[2].replace("match", "replay"))
    await expect(plate(winner, winner.name)).to_have_text(f"{winner.name}1500+162")

    await winner.go("/leaderboard/oware")
    await expect(winner.page.locator("tbody tr")).to_have_text(
        [f"1{winner.name}1662? provisional1", f"2{loser.name}1338? provisional1"]
    )
    await winner.audit()
    await link(winner.page.locator("tbody"), loser.name).click()
    await expect(winner.page.get_by_role("figure")).to_contain_text("1338 after 1 rated match.")
    await winner.page.get_by_text("Show as a table").click()
    await expect(winner.page.get_by_role("row").last).to_have_text(re.compile("1338\u2212162$"))
    await winner.audit()

    async with Client(own_hall.url, name="Ama", password=PASSWORD) as maker:
        made = await maker.create_bot("Sower")
    async with Client(own_hall.url, token=made.token) as bot:
        await bot.quick("oware", rated=True)
        await kofi.tab.go("/")
        await expect(kofi.tables).to_contain_text("Sower bot1500? provisionalOware · No clock · Rated")
        async with kofi.tab.settings():
            await field(kofi.page, "Rated").check()
        await kofi.tab.button("Play anyone").click()
        await expect(plate(kofi.tab, "Sower").locator(".bot-mark")).to_be_visible()
        await kofi.tab.button("Abort").click()
        await expect(kofi.tab.status).to_contain_text("No rating has changed.")
        await kofi.tab.go(f"/user/{made.user.id}")
        await expect(kofi.page.get_by_role("heading", level=1)).to_have_text("Sower bot")
        await expect(kofi.profile).to_contain_text("Made by Ama")
