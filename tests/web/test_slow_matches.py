"""Matches over days: from the link to the next match, on a phone and by keyboard."""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.web.accounts import PASSWORD, confirm, dialog, field, member, sees, user_id
from tests.web.tab import expect
from tests.web.word_duel_tab import WordDuelTab

pytestmark = pytest.mark.asyncio(loop_scope="session")

ZONE = "Pacific/Kiritimati"
PHONE = {"viewport": {"width": 360, "height": 700}, "timezone_id": ZONE}
REQUEST = "(command) => document.querySelector('hall-router').session.request(command)"


async def slow_link(host, game, days):
    """Opens a table at which the host moves second, and gives its link."""
    table = await host.page.evaluate(REQUEST, {"t": "create", "game": game, "days": days, "seat": 1})
    await host.go(f"/match/{table['match']}")
    link = host.page.get_by_label("Send this link")
    await expect(link).to_have_value(re.compile("/#/join/."))
    return (await link.input_value()).partition("#")[2]


def day_after(days):
    """As a pattern, which allows for midnight passing during the test."""
    moments = (datetime.now(UTC) + timedelta(days=days, minutes=-minutes) for minutes in (0, 5))
    return "(" + "|".join(f"{moment.astimezone(ZoneInfo(ZONE)):%A,? %-d %b}" for moment in moments) + ")"


async def test_two_slow_matches_are_played_on_a_phone_while_the_other_player_is_elsewhere(visitors):
    ama = await member(visitors, visitors.name("Ama"), **PHONE)
    first, second = await slow_link(ama, "oware", 3), await slow_link(ama, "oware", 5)
    await ama.page.reload()
    await sees(ama, re.compile(f"You can close this page. The link works until {day_after(14)}"))
    await ama.go("/account")

    kofi = await visitors.tab(first, **PHONE)
    await sees(kofi, "3 days a move")
    await kofi.type_name(visitors.name("Kofi"))
    await kofi.page.keyboard.press("Enter")
    await expect(dialog(kofi)).to_contain_text("only this browser knows you")
    await kofi.audit()
    await confirm(kofi, "Go on as a guest")
    await sees(kofi, re.compile(f"Move by {day_after(3)}"))
    await kofi.go(second)
    await kofi.button("Join the match").click()
    await expect(kofi.page.get_by_role("timer")).to_have_text(re.compile("4 d 23 h|5 d 0 h"))
    await kofi.page.locator("chat-box input").fill("Take your time")
    await kofi.page.keyboard.press("Enter")
    await sees(kofi, "Take your time")
    second_page = kofi.page.url.partition("#")[2]

    await kofi.spot(0).press("Enter")
    await expect(kofi.button("Confirm")).to_be_focused()
    await kofi.reaches_ply(0)
    await kofi.page.keyboard.press("Enter")
    await expect(kofi.button("Next match (1)")).to_be_focused()
    await kofi.audit()
    await kofi.page.keyboard.press("Enter")
    await sees(kofi, "3 days a move")
    await expect(kofi.status).to_contain_text("Your turn")

    await expect(ama.page).to_have_url(re.compile("/account$"))
    await expect(ama.page.locator("club-tray")).to_be_hidden()
    await field(ama.page, "Length of the holiday").select_option("4")
    await ama.button("Start my holiday").press("Enter")
    await sees(ama, "You have 26 days of holiday left.")
    await sees(kofi, re.compile(f"is on holiday until {day_after(4)}"))
    await ama.go(second_page)
    await ama.page.reload()
    await sees(ama, re.compile(f"Move by {day_after(9)}"))
    await ama.page.locator("match-side .unread").click()
    await expect(ama.page.get_by_text("Take your time").first).to_be_in_viewport()
    await ama.go(f"/user/{await user_id(ama)}")
    await sees(ama, re.compile(f"On holiday until {day_after(4)}"))
    await ama.go("/account")
    await ama.button("End my holiday now").click()
    await expect(kofi.page.locator(".slow-box")).not_to_contain_text("holiday")

    await ama.page.evaluate(REQUEST, {"t": "challenge", "user": await user_id(kofi), "game": "checkers", "days": 7})
    await kofi.go("/")
    await kofi.page.reload()
    await kofi.button("Accept").click()
    await confirm(kofi, "Go on as a guest")
    await expect(kofi.table).to_contain_text("7 days a move")
    await expect(ama.page).to_have_url(re.compile("/account$"))


async def test_a_guest_makes_an_account_to_join_a_slow_duel_and_confirms_each_word(visitors):
    ama = await member(visitors, visitors.name("Ama"))
    withdrawn = await slow_link(ama, "words", 1)
    await ama.button("Withdraw the invitation").click()
    await expect(ama.table).to_have_count(0)
    await slow_link(ama, "words", 2)
    kofi = await visitors.tab(ama.page.url.partition("#")[2])
    await kofi.type_name(visitors.name("Kofi"))
    await kofi.button("Join the match").click()
    await field(dialog(kofi), "Choose a password").fill(PASSWORD)
    await confirm(kofi, "Make my account")

    for tab, secret in (ama, "crane"), (kofi, "house"):
        await WordDuelTab(tab).secret.fill(secret)
        await WordDuelTab(tab).secret.press("Enter")
        await tab.button("Confirm").click()
    duel = WordDuelTab(kofi)
    await duel.reaches("guessing")
    await duel.field.press_sequentially("slate\n")
    await expect(kofi.button("Confirm")).to_be_focused()
    await kofi.page.keyboard.press("Escape")
    await expect(duel.field).to_have_value("slate")
    await duel.field.press("Enter")
    await kofi.button("Confirm").press("Enter")
    await expect(duel.guesses).to_have_count(1)

    await kofi.go(withdrawn)
    await kofi.button("Join the match").click()
    await sees(kofi, "You could not join")
