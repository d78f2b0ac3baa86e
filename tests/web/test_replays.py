import re

import pytest

from playhall.client import Client
from playhall.hall.storage.entries import Moved
from playhall.hall.storage.writes import Account
from playhall.store.database import open_folder
from tests.hall_process import HallProcess
from tests.server.http.archive.shelf import finished, imported, store
from tests.web.tab import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")

DAY = 86_400_000


async def played(visitors, game, moves, names=("Ama", "<b>Kofi"), **settings):
    """The id of a match in which the first seat resigns after these moves, unless they end it."""
    async with (
        Client(visitors.url, name=visitors.name(names[0])) as ama,
        Client(visitors.url, name=visitors.name(names[1])) as kofi,
    ):
        first = await ama.create(game, seat=0, **settings)
        ends = first, await kofi.join(invite=first.info.invite)
        for ply, move in enumerate(moves):
            await ends[ply % 2].until(lambda state, ply=ply: state.status == "playing" and state.ply == ply)
            await ends[ply % 2].move(move)
        if not any(end.over for end in ends):
            await first.resign()
        return first.id


async def shows(tab, index, depth=0):
    await expect(tab.page.locator(f"replay-table[data-index='{index}'][data-depth='{depth}']")).to_be_attached()


def forgive_refusals(tab):
    """Chromium itself logs each answer that is not a success."""
    tab.faults = [fault for fault in tab.faults if not re.search(r"status of 4\d\d", fault)]


async def test_a_stranger_replays_a_match_and_plays_on(visitors):
    id = await played(visitors, "checkers", ["11-15", "22-18", "15x22", "25x18"])
    tab = await visitors.tab(f"/replay/{id}/2")
    page, keys = tab.page, tab.page.keyboard
    await expect(tab.status).to_contain_text("Move 2 of 4")
    await expect(page.locator(".far")).to_contain_text("<b>Kofi")
    await keys.press("ArrowRight")
    await expect(page.locator(".scoresheet [aria-current]")).to_have_text("15x22")
    await expect(tab.spoken).to_contain_text("played 15x22")
    await expect(page).to_have_url(re.compile(f"/replay/{id}/3$"))
    await keys.press("f")
    await expect(page.locator(".near")).to_contain_text("<b>Kofi")

    await tab.click_spots("26x17")
    await shows(tab, 3, 1)
    await tab.click_spots("9-14")
    await expect(page.locator(".side-line button")).to_have_text(["26x17", "9-14"])
    await tab.audit()
    await keys.press("ArrowLeft")
    await shows(tab, 3, 1)
    await tab.button("Back to the match").click()
    await tab.click_spots("25x18")
    await shows(tab, 4)
    await expect(tab.status).to_contain_text("resigned")

    await page.get_by_role("slider").fill("1")
    await shows(tab, 1)
    await tab.button("Speed 1×").dblclick()
    await tab.button("Play (Space)").click()
    await shows(tab, 4)
    await tab.choose_from_more("Share")
    await expect(page.get_by_label("Link to the match", exact=True)).to_have_value(f"{tab.url}/#/replay/{id}")
    await tab.button("Close").click()

    await tab.button("Play from here").click()
    await tab.type_name(visitors.name("Esi"))
    await tab.button("Start").click()
    await expect(tab.status).to_have_attribute("data-tone", "turn")
    await expect(page.locator(".near")).to_contain_text("11 pieces")
    await tab.button("Abort").click()
    await tab.button("Replay").click()
    await expect(page.locator("replay-table .near")).to_contain_text("11 pieces")


async def test_a_review_finds_a_blunder_and_only_the_computers_opponent_gets_hints(visitors):
    first, _ = await visitors.pair("checkers")
    await expect(first.button("Offer a draw")).to_be_visible()
    await expect(first.button("Hint")).to_have_count(0)
    id = await played(visitors, "checkers", ["19-23", "27x18"], names=("Efua", "Yaw"), position="B:W27,32:B1,19")
    await first.go(f"/match/{id}")
    await first.button("Review").click()
    await expect(first.page.locator(".review .problem")).to_contain_text("playing against a person")
    forgive_refusals(first)

    tab = await visitors.tab(f"/replay/{id}")
    await tab.button("Review").click()
    await tab.type_name(visitors.name("Esi"))
    await tab.button("Enter").click()
    await expect(tab.page.locator(".review[data-complete] path[data-mark]")).to_have_count(1)
    await expect(tab.page.locator(".scoresheet [data-mark]")).to_contain_text("19-23?")
    await tab.button("Next mistake").click()
    await shows(tab, 1)
    better = re.search(r"better move was (\S+)\.", await tab.status.inner_text())[1]
    following = await tab.status.locator(".continuation span").all_inner_texts()
    await tab.audit()
    await tab.button("Show it").click()
    await expect(tab.page.locator(".arrows polyline")).to_have_count(1)
    await tab.button("Try it").click()
    await expect(tab.page.locator(".side-line button")).to_have_text([better, *following])
    await tab.page.keyboard.press("ArrowRight")
    await expect(tab.page.locator(".side-line [aria-current]")).to_have_text(following[0])
    await tab.page.keyboard.press("ArrowLeft")

    await tab.button("Play from here").click()
    await tab.button("Start").click()
    await tab.button("Hint").click()
    await expect(tab.page.locator(".arrows polyline")).to_have_count(1)
    await expect(tab.status.locator(".continuation")).to_contain_text("Then:")
    await tab.play(re.search(r"would play (\S+)\.", await tab.status.inner_text())[1])
    await tab.reaches_ply(2)
    await expect(tab.page.locator(".arrows polyline")).to_have_count(0)


async def test_a_duel_replays_from_a_profile(visitors):
    await played(visitors, "words", ["house", "apple", "angle", "house", "apple"])
    tab = await visitors.tab(f"/archive?player={visitors.name('ama')}")
    await tab.page.locator(".found a[data-tone=lost]").click()
    await tab.page.locator(".near .name").click()
    await tab.type_name(visitors.name("Esi"))
    await tab.button("Enter").click()
    await tab.page.locator(".recent-matches .found a").click()
    await expect(tab.page.locator("words-board")).to_contain_text("picking")
    await tab.button("angle").click()
    await expect(tab.page.locator(".guesses li")).to_have_count(1)
    await expect(tab.page.locator("words-board")).to_contain_text("The secret: apple")


async def test_the_archive_is_searched_on_a_phone(visitors, tmp_path):
    with open_folder(tmp_path / "data") as engine:
        ordinary = [finished(f"m{day}", (1, -2), day * DAY + DAY // 2, winners=(day % 2,)) for day in range(30)]
        old = imported("old", ("Wyllie", "Martins"), -35_000 * DAY, "Ea", {0: "A <i>friendly</i>.", 1: "Bold."})
        secret = finished("secret", (1, -2), 0, rule="nobody")
        orders = [Moved(seat, n, f"TARGET {n} 9", None) for n in range(3) for seat in (0, 1)]
        swarm = finished("swarm", (-1, -2), 0, "swarm", more=orders)
        store(engine, [Account(1, "Ama", "ama"), *ordinary, old, secret, swarm])
    with HallProcess(tmp_path) as hall:
        visitors.url = hall.url
        tab = await visitors.tab(viewport={"width": 360, "height": 700}, timezone_id="Pacific/Auckland")
        page, rows = tab.page, tab.page.locator(".found a")
        await page.get_by_role("link", name="Archive").click()
        await expect(rows).to_have_count(25)
        await tab.button("Show older matches").click()
        await expect(rows).to_have_count(32)
        await expect(rows.nth(25)).to_be_focused()
        await rows.nth(28).click()
        await expect(rows).to_have_count(0)
        await page.go_back()
        await expect(rows.nth(28)).to_be_focused()
        await expect(rows.nth(28)).to_be_in_viewport()
        await page.get_by_label("Player").fill("AMA")
        await page.get_by_label("Result").select_option(label="Won")
        await expect(rows).to_have_count(15)
        # Noon in UTC is already the next day here.
        await page.get_by_label("To", exact=True).fill("1970-01-05")
        await expect(rows).to_have_count(2)
        await page.reload()
        await expect(rows).to_have_count(2)
        await tab.audit()
        await page.get_by_label("Game").select_option("checkers")
        await expect(page.get_by_text("No match fits")).to_be_visible()

        await tab.go("/archive?imported=true")
        await page.get_by_role("link", name="Wyllie").click()
        await expect(page.locator(".comment")).to_have_text(["A <i>friendly</i>.", "Bold."])
        await tab.click_spots("a")
        await expect(tab.status.locator(".problem")).to_be_visible()
        assert await page.evaluate("document.documentElement.scrollWidth") == 360
        await tab.go("/replay/swarm/2")
        await expect(tab.status).to_contain_text("Round 2 of 3")
        await expect(page.locator(".scoresheet dd")).to_have_text(["TARGET 1 9"] * 2)
        await expect(page.locator("swarm-board .field-of-play")).to_be_visible()
        await tab.go("/replay/secret")
        await expect(page.get_by_text("not open to everyone")).to_be_visible()
        forgive_refusals(tab)
