import re

import pytest

from tests.web.tab import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")

NAMES = """Ama Owusu, Kofi Mensah, Esi Boateng, Yaw Darko, Élodie Marchand, Jan de Vries, Fatou Ndiaye, Li Wei,
Marie-Christine de la Tour d'Auvergne-Lauraguais, Piet Roos, Olga Petrova, Sam Hill, Awa Diop, Tom Baker,
Nina Rossi, Ibrahim Koné, Zoë Clarke, Hugo Lemaire, Mia Novak"""
FIELD = [name.strip() for name in NAMES.split(",")]
ENTRY_LIST = "Rating\tName\tClub\tCategory\n" + "\n".join(
    f"{2100 - 35 * index}\t{name}\t{('Accra', 'Lille', 'Delft')[index % 3]}\t{'Junior' if index % 4 == 1 else 'Senior'}"
    for index, name in enumerate(FIELD)
)
LATECOMER = "Lars Berg"
ROWS = "rows => rows.map((row) => [...row.cells].map((cell) => cell.textContent))"


async def turn_to(desk, name):
    await desk.page.get_by_role("link", name=name, exact=True).click()


async def enter_the_field(visitors):
    desk = await visitors.tab("/tournaments/new")
    await desk.type_name(visitors.name("Arbiter"))
    await desk.button("Continue").click()
    await desk.page.get_by_label("Tournament’s name").fill("Saturday Open")
    await desk.pick("format", "swiss")
    await desk.pick("game", "draughts")
    await desk.page.get_by_label("Played on real boards").check()
    await desk.page.get_by_label("Rounds", exact=True).fill("5")
    await desk.button("Create the tournament").click()
    await desk.page.get_by_label("Paste the entry list").fill(ENTRY_LIST)
    await expect(desk.page.get_by_text("19 entrants to add.")).to_be_visible()
    await desk.button("Add these entrants").click()
    await expect(desk.page.get_by_role("heading", name=re.compile("^19 entrants"))).to_be_visible()
    return desk


def entrant_line(desk, name):
    return desk.page.locator(".entrant-list li").filter(has=desk.page.get_by_label(name))


async def publish(desk, round):
    await desk.button(f"Publish round {round}").click()
    await expect(desk.page.locator("[data-board]").first).to_be_focused()


async def swap(desk, *names):
    for name in names:
        await desk.page.locator(".swap-sheet").get_by_role("button", name=name).click()


async def test_a_swiss_on_real_boards_from_a_pasted_list_to_a_printed_crosstable(visitors):
    desk = await enter_the_field(visitors)
    page, keys = desk.page, desk.page.keyboard
    await entrant_line(desk, "Li Wei").get_by_role("button", name="Byes").click()
    await page.get_by_role("dialog").get_by_label("Round 3").select_option("half")
    await desk.button("Save").click()

    await turn_to(desk, "Rounds")
    await desk.button("Pair round 1").click()
    await publish(desk, 1)
    await turn_to(desk, "Entrants")
    await page.locator(".person-adding").get_by_label("Name", exact=True).first.fill(LATECOMER)
    await desk.button("Add").click()
    await entrant_line(desk, LATECOMER).get_by_role("button", name="Seat in this round").click()
    await turn_to(desk, "Rounds")
    await expect(page.get_by_text("10 results are still to come.")).to_be_visible()
    first_pair = await page.locator("[data-board]").first.locator("bdi").all_inner_texts()
    await desk.button("Enter results").click()
    await keys.type("1051+")
    await keys.press("Backspace")
    await keys.type("-10510")
    await expect(desk.button("Pair round 2")).to_be_focused()

    await desk.button("Pair round 2").click()
    places = page.locator(".swap-sheet button bdi")
    await expect(places).to_have_count(20)
    drawn = await places.all_inner_texts()
    opponent = drawn[drawn.index(first_pair[0]) ^ 1]
    await swap(desk, opponent, first_pair[1])
    await expect(page.get_by_text("Rematch: these two played each other in round 1.").first).to_be_visible()
    await swap(desk, opponent, first_pair[1])
    await expect(places).to_have_text(drawn)
    await page.locator("[data-place='0,0']").focus()
    for key in "Enter", "ArrowRight", "Enter":
        await keys.press(key)
    await expect(places).to_have_text([drawn[1], drawn[0], *drawn[2:]])
    await publish(desk, 2)
    await keys.type("1150011501")

    await desk.button("Pair round 3").click()
    await publish(desk, 3)
    await desk.button("Round 1").click()
    await page.locator("[data-board]").first.get_by_role("button", name="½–½").click()
    await desk.button("Pair round 3 again").click()
    await publish(desk, 3)
    await expect(page.locator(".bye").filter(has_text="Li Wei")).to_contain_text("requested bye")
    await keys.type("015110051")

    for round, results in (4, "5101100151"), (5, "1015001110"):
        await desk.button(f"Pair round {round}").click()
        await publish(desk, round)
        await keys.type(results)
    await desk.button("Finish the tournament").click()
    await expect(desk.button("Print the standings")).to_be_visible()
    await desk.audit()

    await turn_to(desk, "Log")
    await desk.button("Show more").click()
    correction = f"corrected {first_pair[0]} against {first_pair[1]} in round 1 from 1–0 to ½–½."
    await expect(page.locator(".desk-log")).to_contain_text(correction)
    await expect(page.locator(".desk-log")).to_contain_text(f"swapped {drawn[0]} and {drawn[1]} in round 2.")

    path = re.search(r"#(/tournament/\w+)", page.url)[1]
    follower = await visitors.tab(path)
    await turn_to(follower, "Crosstable")
    await expect(follower.page.locator(".table-key")).to_contain_text("w = White, b = Black")
    rows = await follower.page.locator("tbody tr").evaluate_all(ROWS)
    games = {row[1]: row[3:8] for row in rows}
    assert sorted(games) == sorted([*FIELD, LATECOMER])
    assert games["Li Wei"][2] == "(½)"
    assert games[first_pair[0]][0].endswith("w ½")
    assert "b" in games[drawn[0]][1]
    assert_each_game_agrees_from_both_sides(rows)
    paper = await follower.page.pdf(format="A4")
    assert len(re.findall(rb"/Type /Page\b", paper)) == 1


def assert_each_game_agrees_from_both_sides(rows):
    other = dict(zip("wb10½+−", "bw01½−+", strict=True))
    games = {
        (row[0], round): game.groups()
        for row in rows
        for round, cell in enumerate(row[3:8])
        if (game := re.fullmatch(r"(\d+)([wb]) (.)", cell))
    }
    assert len(games) == 2 * 49
    for (number, round), (opponent, side, score) in games.items():
        assert games[opponent, round] == (number, other[side], other[score])
