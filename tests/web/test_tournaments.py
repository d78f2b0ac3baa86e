import re

import pytest

from playhall.client import Client
from tests.web.tab import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def organise(visitors, name, format):
    tab = await visitors.tab("/tournaments/new")
    await tab.type_name(visitors.name(name))
    await tab.button("Continue").click()
    await tab.page.get_by_label("Tournament’s name").fill("<b>Cup</b>")
    await tab.pick("format", format)
    return tab


async def create(tab):
    await tab.button("Create the tournament").click()
    link = tab.page.get_by_label("Send this link")
    await expect(link).to_have_value(re.compile("/#/tournament/."))
    return (await link.input_value()).partition("#")[2]


async def rule(tab, opener, choice):
    await tab.page.get_by_role("button", name=opener).click()
    await tab.page.get_by_role("dialog").get_by_label(choice, exact=True).check()
    await tab.button("Confirm").click()
    await expect(tab.page.get_by_role("dialog")).to_have_count(0)


async def test_a_round_robin_of_four_from_creation_to_podium(visitors):
    ama = await organise(visitors, "Ama", "round_robin")
    await ama.pick("clock", "10+5")
    await ama.page.get_by_label("Rounds start by themselves").uncheck()
    path = await create(ama)
    await ama.button("Enter the tournament").click()
    tabs = [ama, await visitors.tab(path), await visitors.tab(path), await visitors.tab()]
    for tab, name in zip(tabs[1:], ("Kofi", "Esi", "Yaw"), strict=True):
        await tab.type_name(visitors.name(name))
        if name == "Yaw":
            code = await ama.page.get_by_label("say this code").input_value()
            await tab.page.get_by_label("Table or tournament code").fill(code)
            await tab.button("Join").click()
        await tab.button("Enter the tournament").click()
        await expect(tab.button("Withdraw")).to_be_visible()
    wall = await visitors.tab(f"{path}/projector", ama.page.context)
    await expect(wall.page.get_by_role("heading", name="Entrants (4)")).to_be_visible()
    await expect(wall.page.locator(".poster")).to_contain_text(code)
    await wall.page.wait_for_function("() => document.querySelector('.qr').naturalWidth")

    for round in 1, 2, 3:
        await ama.button("Start" if round == 1 else f"Start round {round}").click()
        boards = {}
        for tab in tabs:
            await expect(tab.table).to_have_attribute("data-status", "playing")
            boards.setdefault(tab.page.url, []).append(tab)
        await expect(wall.page.locator(".progress")).to_have_text(f"Round {round} of 3")
        await expect(ama.page.locator(".tournament-line")).to_contain_text("First move within")
        for winner, loser in boards.values():
            first = winner if await winner.status.get_attribute("data-tone") == "turn" else loser
            await first.play("A")
            await (loser if first is winner else winner).play("a")
            await loser.reaches_ply(2)
            await loser.button("Resign").click()
            await loser.page.get_by_role("dialog").get_by_role("button", name="Resign").click()
            await expect(winner.status).to_contain_text("You won")
        await ama.button("Back to the tournament").click()

    for tab in ama, wall:
        await expect(tab.page.locator(".podium bdi")).to_have_text([each.name for each in tabs[:3]])
        await expect(tab.page.locator("td.points")).to_have_text(["3", "2", "1", "0"])
        await expect(tab.page.locator("h1")).to_have_text("<b>Cup</b>")
        await tab.audit()
    async with ama.page.expect_download() as saving:
        await ama.button("Download CSV").click()
    assert f"1,{ama.name},3,3,0,0" in (await (await saving.value).path()).read_text("utf-8-sig")


async def test_a_league_with_a_real_board_and_a_pair_who_meet_when_both_are_there(visitors):
    ama = await organise(visitors, "Ama", "league")
    await ama.audit()
    path = await create(ama)
    await ama.button("Enter the tournament").click()
    async with Client(visitors.url, name=visitors.name("Kofi")) as kofi:
        league = await kofi.enter_tournament(path)
        await ama.button("Add an entrant").click()
        await ama.page.get_by_label("Name", exact=True).fill("Nana")
        await ama.page.keyboard.press("Enter")
        await ama.button("Close").click()
        await expect(ama.page.get_by_role("heading", name="Entrants (3)")).to_be_visible()
        await ama.button("Start").click()
        await ama.button("Pause").dispatch_event("click", {"detail": 2})
        await ama.page.get_by_label("Which pairings").select_option("all")
        await rule(ama, re.compile(f"Result .*(Nana.*{ama.name}|{ama.name}.*Nana)"), "Nana won")
        await expect(ama.page.locator("tbody tr").first).to_contain_text("Nana")
        await rule(ama, f"Manage {kofi.user.name}", "Mute")
        await expect(ama.page.locator("tbody")).to_contain_text("muted")
        await league.until(lambda state: state.muted == (kofi.user.id,))
        assert league.state.status == "running", "the second half of a double click on Start paused it"

        await ama.button("Mute someone").click()
        await ama.page.get_by_label("Name", exact=True).fill(kofi.user.name)
        await ama.page.get_by_label("Unmute").check()
        await ama.button("Confirm").click()
        await league.until(lambda state: not state.muted)

        await league.ready()
        await expect(ama.page.locator("club-tray")).to_contain_text(f"{kofi.user.name} is waiting to play you.")
        await ama.audit()
        await ama.button("Play").click()
        await expect(ama.table).to_have_attribute("data-status", "playing")
        await (await kofi.next_match()).resign()
        await ama.button("Back to the tournament").click()
        await ama.button("Finish early").click()
        await ama.page.get_by_role("dialog").get_by_role("button", name="Finish early").click()
        await expect(ama.page.locator(".podium bdi")).to_have_text(["Nana", ama.name, kofi.user.name])


async def test_rulings_warn_and_a_replay_says_that_it_was_overruled(visitors):
    ama = await organise(visitors, "Ama", "knockout")
    await ama.page.get_by_label("Tournament’s name").fill("W" * 60)
    path = await create(ama)
    wall = await visitors.tab(f"{path}/projector", ama.page.context)
    await wall.page.set_viewport_size({"width": 1024, "height": 768})
    await expect(wall.page.locator(".digits")).to_be_in_viewport(ratio=1)
    async with (
        Client(visitors.url, name=visitors.name("Kofi")) as kofi,
        Client(visitors.url, name=visitors.name("Esi")) as esi,
    ):
        for player in kofi, esi:
            await player.enter_tournament(path)
        await ama.button("Start").click()
        match = await kofi.next_match()
        dialog = ama.page.get_by_role("dialog")
        for opener, warning in ("Finish early", "1 match is under way"), (re.compile("^Result"), "aborts it"):
            await ama.page.get_by_role("button", name=opener).click()
            await expect(dialog).to_contain_text(warning)
            await dialog.get_by_role("button", name="Cancel").click()
        await match.resign()
        await expect(ama.page.locator(".podium bdi")).to_have_text([esi.user.name, kofi.user.name])
        await rule(ama, re.compile("^Result"), f"{kofi.user.name} won")
        await rule(ama, f"Manage {kofi.user.name}", "Disqualify")
        await expect(ama.page.locator(".podium bdi")).to_have_text([esi.user.name])
        await ama.page.get_by_role("button", name=re.compile("^Result")).click()
        await expect(dialog).not_to_contain_text("play it again")
        await dialog.get_by_role("button", name="Cancel").click()
        await ama.page.get_by_role("link", name="Replay").click()
        await expect(ama.page.locator(".overruled")).to_contain_text("the organiser has scored this match 1–0")


async def test_a_league_of_slow_matches_begins_them_all_and_carries_nobody_away(visitors):
    ama = await organise(visitors, "Ama", "swiss")
    await expect(ama.page.get_by_text("Days a move")).to_be_hidden()
    await ama.pick("format", "league")
    await ama.pick("clock", "days")
    await ama.pick("days", "5")
    await expect(ama.page.get_by_label("Days between deadlines")).to_be_hidden()
    await ama.audit()
    await ama.page.get_by_label("Each pair meets twice").check()
    kofi = await visitors.tab(await create(ama))
    await kofi.type_name(visitors.name("Kofi"))
    for tab in ama, kofi:
        await tab.button("Enter the tournament").click()
        await tab.page.get_by_role("dialog").get_by_role("button", name="Go on as a guest").click()
    await expect(ama.page.get_by_role("heading", name="Entrants (2)")).to_be_visible()
    await ama.button("Start").click()
    await expect(ama.page.get_by_role("heading", name="2 matches to finish")).to_be_visible()
    await expect(ama.page.locator(".tournament-head")).to_contain_text("5 days a move")
    own = ama.page.locator(".pairings").get_by_role("link", name="Play")
    await expect(own).to_have_count(2)
    await ama.audit()
    await own.first.click()
    await expect(ama.table).to_have_attribute("data-status", "playing")
