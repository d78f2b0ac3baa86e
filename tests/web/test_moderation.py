import re

import pytest

from tests.web.accounts import choose, confirm, dialog, field, guest, member, owner, sees, sign_in, user_id
from tests.web.tab import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def take(tab, measure):
    await tab.button(measure).click()
    await confirm(tab, measure)
    await expect(tab.page.get_by_role("dialog").filter(has_text="Cancel")).to_have_count(0)


async def test_each_measure_reaches_its_person_and_the_log(visitors, own_hall):
    nana = await owner(visitors, own_hall)
    ama = await member(visitors, "<b>{by}</b>")
    await choose(nana, "Run the hall")
    await nana.page.get_by_role("link", name="People", exact=True).click()
    await field(nana.page, "Find by name").fill("{BY")
    await expect(nana.page.locator(".rows a")).to_have_text([ama.name])
    await nana.page.locator(".rows a").click()

    await nana.button("Mute").click()
    await sees(nana, "Muted: they cannot chat")
    await nana.audit()
    await ama.button("Save bio").click()
    await sees(ama, "A moderator has muted you")
    await nana.button("Unmute").click()

    await ama.go("/")
    await ama.button("Play the computer").click()
    await expect(ama.table).to_have_attribute("data-status", "playing")
    await nana.page.reload()
    await take(nana, "Abort their match")
    await expect(ama.table).to_have_attribute("data-status", "over")

    await take(nana, "Free the name")
    await expect(ama.who).to_have_text(f"{ama.name} #{await user_id(ama)}")
    await nana.button("Rename").click()
    await field(nana.page, "New name").fill("<i>{user}</i>")
    await confirm(nana, "Rename")
    await expect(ama.who).to_have_text("<i>{user}</i>")

    await take(nana, "Reset password")
    password = await field(nana.page, "Temporary password").input_value()
    assert re.fullmatch("[a-z]{6}(-[a-z]{6}){2}", password)
    await confirm(nana, "Done")
    await sees(ama, "Your password was reset")
    await sign_in(ama, "<i>{user}</i>", password)
    await expect(ama.who).to_have_text("<i>{user}</i>")

    await nana.button("Make a teacher").click()
    await expect(nana.button("No longer a teacher")).to_be_visible()
    await take(nana, "Make a moderator")
    await choose(ama, "Run the hall")
    await ama.page.locator(".rows").get_by_role("link", name="Nana").click()
    await sees(ama, "only on people whose role is below yours")
    await expect(ama.page.get_by_role("link", name="Settings")).to_have_count(0)
    await ama.page.get_by_role("link", name="Log", exact=True).click()
    actions = "changed the role of", "reset the password of", "renamed", "freed the name of", "aborted the match of"
    lines = [f"Nana {action} <i>{{user}}</i>" for action in (*actions, "unmuted", "muted")]
    lines.insert(1, "Nana made <i>{user}</i> a teacher")
    await expect(ama.page.locator(".rows p:first-child")).to_have_text([*lines, "Nana became the owner"])
    await expect(ama.page.locator("b, i")).to_have_count(0)
    await ama.audit()


async def test_someone_kicked_or_banned_is_told_and_knocks_only_when_they_choose(visitors, own_hall):
    nana = await owner(visitors, own_hall)
    kofi = await guest(visitors, "Kofi")
    await nana.go(f"/admin/{await user_id(kofi)}")
    sockets = []
    kofi.page.on("websocket", lambda socket: sockets.append(socket))
    await kofi.page.clock.install()

    await take(nana, "Kick")
    await sees(kofi, "A moderator has sent you out")
    await kofi.page.clock.run_for(10_000)
    await kofi.button("Try again").click()
    await sees(kofi, re.compile(r"You can come back in \d+ s"))
    await kofi.page.clock.run_for(10_000)
    await kofi.audit()
    assert len(sockets) == 1
    await expect(nana.button("Let back in")).to_be_visible()

    await take(nana, "Ban")
    await kofi.page.reload()
    await sees(kofi, "You are banned from this hall")
    await kofi.button("Switch player").click()
    await expect(dialog(kofi)).to_contain_text("Kofi will be signed out")
    await confirm(kofi, "Cancel")
    await nana.button("Let back in").click()
    await sees(nana, "They can come back in.")
    await kofi.button("Try again").click()
    await sees(kofi, "Welcome, Kofi")
