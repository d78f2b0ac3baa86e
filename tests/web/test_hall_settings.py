import re

import pytest

from playhall.client import Client
from tests.web.accounts import (
    PASSWORD,
    confirm,
    dialog,
    field,
    guest,
    member,
    owner,
    owner_path,
    sees,
    stored_token,
    user_id,
)
from tests.web.tab import expect
from tests.web.visitors import in_turn_order

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def save(tab):
    await tab.button("Save settings").click()
    await sees(tab, "Saved, and already in force.")


async def test_the_owner_link_works_once_and_the_settings_reach_open_tabs(visitors, own_hall):
    visitors.url = own_hall.url
    nana = await guest(visitors, "Nana")
    await nana.go(owner_path(own_hall))
    await field(nana.page, "Choose a password").fill(PASSWORD)
    await nana.button("Make my account").click()
    await nana.button("Skip the questions").click()
    await expect(nana.page).to_have_url(re.compile("#/admin/settings$"))

    ama = await member(visitors, "Ama")
    await ama.go(owner_path(own_hall))
    await ama.button("Become the owner").click()
    await sees(ama, "This link has been used")
    await ama.go("/admin")
    await sees(ama, "for the hall’s moderators only")
    await ama.go("/account")
    await expect(field(ama.page, "Bio")).to_be_visible()
    assert await stored_token(ama, "localStorage")

    await field(nana.page, "Name of the hall").fill("<b>Accra</b> club")
    await field(nana.page, "Shared devices").check()
    await field(nana.page, "Children’s mode").check()
    await save(nana)
    await nana.audit()
    await expect(ama.page.locator(".brand")).to_have_text("<b>Accra</b> club")
    await expect(ama.page).to_have_title("My account · <b>Accra</b> club")
    await expect(field(ama.page, "Bio")).to_have_count(0)
    await ama.page.reload()
    await sees(ama, "About you")
    assert await stored_token(ama, "localStorage") is None

    kofi = await guest(visitors, "Kofi", device=ama.page.context)
    assert await stored_token(kofi, "localStorage") is None


async def test_shared_devices_warn_of_absent_guests_and_tell_one_how_to_get_back(visitors, own_hall):
    nana = await owner(visitors, own_hall)
    ama, _ = await visitors.pair("oware")
    await ama.page.close()
    await field(nana.page, "Shared devices").check()
    await nana.button("Save settings").click()
    await sees(nana, "1 guest is away")
    await confirm(nana, "Turn it on")
    await sees(nana, "Saved, and already in force.")
    await nana.go("/admin")
    await sees(nana, "Offline, in a match")

    again = await visitors.tab()
    await again.type_name(ama.name)
    await again.button("Enter").click()
    await sees(again, "reopen the tab that you have just closed")


async def test_a_typed_bio_outlasts_registering_and_a_new_name_is_told_on_return(visitors, own_hall):
    nana = await owner(visitors, own_hall)
    ama = await guest(visitors, "Ama")
    id = await user_id(ama)
    await ama.go("/account")
    await field(ama.page, "Bio").fill("I like oware")
    await field(ama.page, "Choose a password").fill(PASSWORD)
    await ama.button("Make my account").click()
    await expect(ama.button("Change password")).to_be_visible()
    await expect(field(ama.page, "Bio")).to_be_enabled()
    await expect(field(ama.page, "Bio")).to_have_value("I like oware")

    await ama.page.goto("about:blank")
    async with Client(own_hall.url, name="Nana", password=PASSWORD) as moderator:
        await moderator.moderate("rename", id, new_name="Amy")
    await ama.page.go_back()
    await expect(ama.page.get_by_text("Your name is now Amy").first).to_be_visible()

    await field(nana.page, "Children’s mode").check()
    await save(nana)
    await sees(ama, "only a moderator can change a name")
    await sees(ama, "moderators can see every match")
    await expect(ama.button("Change name")).to_be_hidden()


async def test_a_hall_without_guests_has_them_choose_a_password_and_keep_their_match(visitors, own_hall):
    nana = await owner(visitors, own_hall)
    ama = await guest(visitors, "Ama")
    before = await user_id(ama)
    link = await ama.invite()
    newcomer = await visitors.tab()
    await expect(newcomer.button("Play the computer")).to_be_visible()
    await field(nana.page, "Allow guests").uncheck()
    await save(nana)

    await sees(ama, "This hall now needs an account")
    await ama.page.reload()
    await field(ama.page, "Choose a password").fill(PASSWORD)
    await ama.button("Make my account").click()
    await expect(ama.page.get_by_label("Send this link")).to_have_value(link)
    assert await user_id(ama) == before

    await newcomer.button("Play the computer").click()
    await expect(field(dialog(newcomer), "Your name")).to_be_focused()
    await newcomer.page.keyboard.type("Kofi\n")
    await sees(newcomer, "Type a password first.")
    await newcomer.page.keyboard.type(f"{PASSWORD}\n")
    await expect(newcomer.page.locator(".near .name")).to_have_text("Kofi")


async def test_a_closed_hall_asks_a_second_player_and_a_spectator_for_its_code(visitors, own_hall):
    nana = await owner(visitors, own_hall)
    await field(nana.page, "Entry code").fill("baobab")
    await save(nana)
    await nana.go("/")
    link = await nana.invite()

    second = await visitors.tab(link.partition("#")[2], nana.page.context)
    await second.type_name("Kofi", "Second player’s name")
    await second.button("Join as a second player").click()
    await field(second.page, "Entry code").fill("acacia")
    await confirm(second, "Enter as a guest")
    await sees(second, "That is not the entry code.")
    await field(second.page, "Entry code").fill("baobab")
    await confirm(second, "Enter as a guest")
    await in_turn_order(nana, second)
    await expect(nana.who).to_have_text("Nana")

    spectator = await visitors.tab(nana.page.url.partition("#")[2])
    await spectator.type_name("Esi")
    await spectator.button("Watch").click()
    await confirm(spectator, "Cancel")
    await sees(spectator, "This hall needs an entry code.")
    await spectator.button("Watch").click()
    await expect(field(spectator.page, "Entry code")).to_be_focused()
    await spectator.page.keyboard.type("baobab\n")
    await expect(spectator.table).to_have_attribute("data-status", "playing")
