import re
from contextlib import AsyncExitStack

import pytest

from playhall.client import Client
from tests.web.accounts import owner
from tests.web.social_tab import SocialTab, button, link
from tests.web.tab import expect
from tests.web.visitors import in_turn_order, play_out

pytestmark = pytest.mark.asyncio(loop_scope="session")

PHONE = {"width": 360, "height": 640}
MARKUP = "<img src=x><b>$&</b>"


async def gather(visitors, *names, **options):
    return [await SocialTab.enter(visitors, visitors.name(name), **options) for name in names]


async def test_three_people_sign_up_befriend_play_chat_and_watch(visitors):
    ama, kofi, esi = await gather(visitors, MARKUP, "Kofi", "Esi")
    await ama.tab.go("/account")
    await ama.submit("Choose a password", "a long enough secret")
    await expect(ama.page.get_by_label("Current password")).to_be_visible()
    await ama.page.get_by_label("Bio").fill(f"{MARKUP}\nFrom Kumasi")
    await ama.tab.button("Save bio").click()
    await expect(ama.page.get_by_text("Saved.").first).to_be_attached()
    await ama.tab.go("/")

    await kofi.submit("Anyone’s name or #id", ama.name.upper())
    await expect(kofi.profile).to_contain_text(re.compile(r"#\d+ · member · online"))
    assert await kofi.profile.locator(".bio").inner_text() == f"{MARKUP}\nFrom Kumasi"
    await kofi.tab.button("Add friend").click()
    await expect(kofi.tab.button("Remove friend")).to_be_visible()
    await kofi.tab.audit()
    await kofi.tab.go("/")
    await kofi.tab.pick("people", "friends")
    await kofi.challenge(ama, clock="5+3", spectators="ask")
    await expect(ama.tray).to_contain_text(f"{kofi.name} challenges you.Oware · 5 min + 3 s")
    await ama.answer(kofi, "Accept")
    await play_out(await in_turn_order(ama.tab, kofi.tab), ["A", "a"])
    await ama.say(MARKUP)
    await expect(kofi.lines).to_have_text([MARKUP])

    await link(esi.row(esi.matches, kofi), "Ask to watch").click()
    await expect(esi.notice).to_contain_text("Asking the players…")
    await kofi.answer(esi, "Refuse")
    await expect(esi.notice).to_contain_text("You were not let in")
    await expect(ama.tray).to_be_hidden()
    await esi.tab.button("Ask again").click()
    for player in ama, kofi:
        await player.answer(esi, "Admit")
    await expect(esi.tab.moves).to_have_text(["A", "a"])
    await esi.say("South is better")
    await expect(esi.lines).to_have_text(["South is better"])
    await esi.tab.audit()

    await kofi.page.reload()
    await expect(kofi.lines).to_have_text([MARKUP])
    await kofi.tab.button("Restrict").click()
    await kofi.tab.button("Nobody").click()
    await expect(esi.notice).to_contain_text("You can no longer watch")
    await expect(esi.tab.button("Ask again")).to_have_count(0)
    await esi.page.reload()
    await expect(esi.notice).to_contain_text("A private match")

    await ama.tab.button("Resign").click()
    await button(ama.page.get_by_role("dialog"), "Resign").click()
    await expect(kofi.row(kofi.chat, esi)).to_have_text(f"{esi.name} spectator South is better")
    for member in ama, kofi, esi:
        await expect(member.page.locator("b, img[src=x]")).to_have_count(0)
    await link(kofi.chat, ama.name).click()
    await expect(kofi.profile.locator("dd")).to_have_text(["1", "0"])


async def test_challenges_leave_the_focus_alone_and_each_closing_is_explained(visitors):
    ama, kofi, esi = await gather(visitors, "Ama", "Kofi", "Esi")
    typing = ama.page.get_by_label("Message")
    await typing.fill("half a thou")
    await kofi.challenge(ama)
    await esi.challenge(ama, game="draughts")
    await expect(button(ama.tray, "Accept")).to_have_count(2)
    await expect(typing).to_be_focused()
    await expect(typing).to_have_value("half a thou")
    await ama.tab.audit()

    await kofi.answer(ama, "Withdraw")
    await expect(ama.tray).to_contain_text(f"{kofi.name} is no longer challenging you.")
    await kofi.challenge(ama, game="checkers")
    await ama.tab.go("/rules/oware")
    await button(ama.row(ama.tray, kofi), "Accept").click()
    await in_turn_order(ama.tab, kofi.tab)
    await expect(ama.tray).to_be_hidden()
    await expect(esi.tray).to_contain_text(f"{ama.name} has begun another match.")

    await expect(esi.row(esi.matches, ama).locator(".points")).to_have_text(["12", "12"])
    await link(esi.row(esi.people, ama), "Watch").click()
    await expect(esi.tab.status).to_contain_text("You are watching.")


async def test_a_quick_match_on_a_phone_keeps_the_board_in_sight_when_chat_comes(visitors):
    ama, kofi = await gather(visitors, "Ama", "Kofi", viewport=PHONE)
    await expect(ama.tab.button("Play the computer")).to_be_in_viewport(ratio=1)
    await ama.tab.button("Play anyone").click()
    await expect(ama.notice).to_contain_text("Looking for an opponent…")
    await kofi.tab.button("Play anyone").click()
    await in_turn_order(ama.tab, kofi.tab)

    board = ama.page.locator(".board")
    before = await board.bounding_box()
    await kofi.say("Good luck")
    await expect(ama.lines).to_have_text(["Good luck"])
    assert await board.bounding_box() == before
    await ama.tab.button("1 new message").click()
    await expect(ama.lines).to_be_in_viewport()
    await expect(ama.tab.button("1 new message")).to_be_hidden()


async def test_blocking_hides_chat_and_stops_challenges_until_it_is_undone(visitors):
    ama, kofi = await gather(visitors, "Ama", "Kofi")
    await kofi.say("Boo")
    await expect(ama.row(ama.chat, kofi)).to_have_count(1)
    await ama.tab.pick("people", "blocked")
    await ama.submit("Name or #id to block", "Nobody at all")
    await expect(ama.people).to_contain_text("no such user")
    address = await link(ama.chat, kofi.name).get_attribute("href")
    await ama.submit("Name or #id to block", "#" + address.rpartition("/")[2])
    await expect(ama.row(ama.chat, kofi)).to_have_count(0)

    await button(kofi.row(kofi.people, ama), "Challenge").click()
    await kofi.tab.button("Send the challenge").click()
    await expect(kofi.page.get_by_role("dialog")).to_contain_text("blocked")
    await kofi.tab.audit()
    await button(ama.row(ama.people, kofi), "Unblock").click()
    await expect(ama.people).to_contain_text("You have blocked nobody.")
    await kofi.tab.button("Send the challenge").click()
    await ama.answer(kofi, "Decline")
    await expect(kofi.tray).to_contain_text("declined your challenge")

    await ama.tab.go("/user/999999")
    await expect(ama.notice).to_contain_text("No such user")


async def test_the_lobby_goes_on_after_a_restart_and_an_open_table_seats_a_newcomer(visitors, own_hall):
    visitors.url = own_hall.url
    ama, kofi = await gather(visitors, "Ama", "Kofi")
    own_hall.stop()
    await expect(kofi.tab.banner).not_to_be_empty()
    own_hall.start()
    for member in ama, kofi:
        await expect(member.tab.banner).to_be_empty()

    await ama.say("Anyone for a match?")
    await expect(kofi.lines).to_have_text(["Anyone for a match?"])
    await ama.tab.button("Open a table").click()
    await ama.tab.button("Open the table").click()
    await expect(button(ama.tables, "Close table")).to_be_visible()
    await button(kofi.row(kofi.tables, ama), "Sit down").click()
    await in_turn_order(ama.tab, kofi.tab)
    for member in ama, kofi:
        await member.page.close()
        member.tab.forgive_failed_connections()


async def test_a_crowd_is_shown_a_page_at_a_time_and_an_emptied_page_turns_back(visitors, own_hall):
    visitors.url = own_hall.url
    (ama,) = await gather(visitors, "Ama")
    rows = ama.people.get_by_role("listitem")
    async with AsyncExitStack() as crowd:
        for number in range(51):
            await crowd.enter_async_context(Client(own_hall.url, name=f"Pupil {number}"))
        await expect(ama.people).to_contain_text("52 online")
        await expect(rows).to_have_count(50)
        await button(ama.people, "Next page").click()
        await expect(rows.get_by_role("link")).to_have_text(["Pupil 49", "Pupil 50"])
    await expect(rows.get_by_role("link")).to_have_text([ama.name])
    await ama.page.close()


async def test_a_muted_person_is_told_and_a_hall_for_children_has_no_chat(visitors, own_hall):
    nana = await owner(visitors, own_hall)
    (ama,) = await gather(visitors, "Ama")
    await nana.go("/")
    await link(nana.page.locator("home-people"), ama.name).click()
    await link(nana.page, "Moderate this person").click()
    await nana.button("Mute").click()
    await expect(ama.chat).to_contain_text("A moderator has muted you.")
    await expect(ama.page.get_by_label("Message")).to_be_hidden()

    await nana.go("/admin/settings")
    await nana.page.get_by_label("Children’s mode").check()
    await nana.button("Save settings").click()
    await expect(ama.chat).to_be_hidden()
    await ama.tab.invite()
    await expect(ama.page.get_by_text("Anyone may watch.")).to_be_visible()
    await expect(ama.chat).to_have_count(0)
    for tab in nana, ama.tab:
        await tab.page.close()
