import pytest

from playhall.client import Client
from tests.web.accounts import dialog, field, owner, sees, stored_token
from tests.web.tab import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")

ENTRY_LIST = """N° licence\tNom\tPrénom\tElo\tClub
00123\tDUPONT\tLéa\t1 850\tLyon
00456\tLI\tSam\tNR\tLyon
00789\tLI\tSam\t1400\t<b>Paris
\tMENSAH\tKofy\t1,600\tAccra"""


async def test_an_arbiter_enters_a_list_matches_members_and_checks_in_by_keyboard(visitors, own_hall):
    tab = await owner(visitors, own_hall)
    page = tab.page
    await tab.go("/club/members")
    await page.get_by_label("Name", exact=True).fill("Kofi Mensah")
    await page.keyboard.press("Enter")
    await sees(tab, "1 member")
    async with Client(own_hall.url, token=await stored_token(tab, "localStorage")) as client:
        cup = await client.create_tournament("Open", "oware", "swiss", rounds=3, real_boards=True)
    await tab.go(f"/tournament/{cup.id}/desk/entrants")
    await field(page, "Paste the entry list").fill(ENTRY_LIST)
    await sees(tab, "A member has nearly this name")
    await field(page, "Member on line 5").select_option(label="Member: Kofi Mensah")
    await field(page, "Also add new people to the club’s members").check()
    await tab.audit()
    await tab.button("Add these entrants").click()
    await sees(tab, "Nobody is checked in")
    await expect(field(page, "Fed. no.: Léa Dupont")).to_have_value("00123")

    await field(page, "Rating: Sam Li (Lyon)").fill("2 000")
    await page.keyboard.press("Enter")
    await field(page, "Type a name, then Enter to check in").click()
    await expect(page.locator(".entrant-list li input[name=rating]").first).to_have_value("2000")
    for name in "lea", "kof", "sam par":
        await page.keyboard.type(f"{name}\n")
    await sees(tab, "3 of 4 checked in. 1 will be left out at the start.")
    await tab.button("Byes").last.click()
    await field(dialog(tab), "Round 2").select_option("half")
    await tab.button("Save").click()
    await sees(tab, "Half-point bye in round 2")
    await tab.button("Withdraw").first.click()
    await sees(tab, "Everyone is checked in")
    await tab.button("Bring back").click()
    await sees(tab, "4 entrants")
    await tab.audit()

    await tab.go("/club/members")
    await sees(tab, "4 members")
    await tab.audit()
