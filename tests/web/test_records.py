import re

import pytest

from tests.web.tab import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")

FILE = """[Event "<b>Café</b> cup"] [Black "<i>{name}"] [White "Kofi"] [Result "0-1"]
1. 11-15 22-18 {{Bold.}} (24-20) 2. 15x22 0-1

[GameType "29"] 1. c3-d4 *
"""


async def signed_in(visitors):
    tab = await visitors.tab()
    await tab.type_name(visitors.name("Ama"))
    await tab.page.keyboard.press("Enter")
    await expect(tab.page.locator("header")).to_contain_text(visitors.name("Ama"))
    return tab


async def downloaded(tab, format):
    async with tab.page.expect_download() as waiting:
        await tab.page.get_by_role("button", name=re.compile(f"^{format}")).click()
    return (await (await waiting.value).path()).read_text("utf-8")


async def test_a_file_is_imported_found_exported_and_removed(visitors):
    name = visitors.name("Old master")
    tab = await signed_in(visitors)
    page, dialog = tab.page, tab.page.get_by_role("dialog")
    await tab.go("/archive")
    await tab.button("Import").click()
    file = {"name": "old.pdn", "mimeType": "text/plain", "buffer": FILE.format(name=name).encode("cp1252")}
    await dialog.get_by_label("A PDN, OGN or JSON file").set_input_files(file)
    for summary in "1 game imported. 1 was refused.", "No new game. 1 was already here. 1 was refused.":
        await dialog.get_by_role("button", name="Import").click()
        await expect(dialog.get_by_role("status")).to_have_text(summary)
    await expect(dialog.get_by_role("listitem").first).to_contain_text("Czech draughts")
    await tab.audit()
    await page.keyboard.press("Escape")

    await page.get_by_label("Player").fill(f"<i>{name}")
    await tab.button("Export").click()
    assert "1. 11-15 22-18 {Bold.} (1... 24-20) 2. 15x22 *" in await downloaded(tab, "PDN")
    await page.get_by_role("button", name=re.compile("^OGN")).click()
    await expect(dialog.get_by_role("alert")).to_have_text("This search has no match for that format.")
    await page.keyboard.press("Escape")

    await expect(page.get_by_role("link", name=re.compile(name)).locator("time")).to_have_text("No date")
    await page.get_by_role("link", name=re.compile(name)).click()
    await expect(page.locator("replay-table")).to_be_visible()
    await tab.choose_from_more("Export")
    await expect(dialog).to_contain_text("<b>Café</b> cup")
    await tab.audit()
    assert '"comment":"Bold."' in await downloaded(tab, "JSON")
    await tab.button("Remove").click()
    await page.get_by_role("dialog", name="Remove this imported match?").get_by_role("button", name="Remove").click()
    await expect(page.locator("archive-page .match-list")).to_have_attribute("aria-busy", "false")
    await expect(page.get_by_role("link", name=re.compile(name))).to_have_count(0)


async def test_an_imports_errors_and_warnings_are_in_the_language_chosen(visitors):
    tab = await signed_in(visitors)
    dialog = tab.page.get_by_role("dialog")
    await tab.button("Français").click()
    await tab.go("/archive")
    await tab.button("Importer").click()
    await dialog.locator("textarea").fill('1. 11-15 22-18 2. 9-13 *\n\n[Date "02-01-1996"] 1. 12-16 *')
    await dialog.get_by_role("button", name="Importer").click()
    await expect(dialog.get_by_role("listitem")).to_contain_text(["elle est obligatoire", "lue comme 1996.01.02"])


async def test_a_files_accents_are_shown_and_put_right_before_it_is_imported(visitors):
    tab = await signed_in(visitors)
    dialog = tab.page.get_by_role("dialog")
    await tab.go("/archive")
    await tab.button("Import").click()
    text = f'[Black "Paweł"] [White "{visitors.name("Kofi")}"] 1. 11-15 *'
    file = {"name": "polish.pdn", "mimeType": "text/plain", "buffer": text.encode("cp1250")}
    await dialog.get_by_label("A PDN, OGN or JSON file").set_input_files(file)
    await expect(dialog).to_contain_text("Read as Windows-1252, it has these words: Pawe³.")
    await dialog.get_by_label("Encoding").select_option("Windows-1250")
    await expect(dialog).to_contain_text("Read as Windows-1250, it has these words: Paweł.")
    await dialog.get_by_role("button", name="Import").click()
    await expect(dialog.get_by_role("listitem")).to_contain_text("Paweł")


async def test_a_game_that_fits_several_rules_asks_which(visitors):
    tab = await signed_in(visitors)
    dialog = tab.page.get_by_role("dialog")
    await tab.go("/archive")
    await tab.button("Import").click()
    await dialog.get_by_label("Or paste its text").fill('[FEN "W:Wb6:Bc7,e7,h2"] 1. b6:d8:f6 *')
    await dialog.get_by_role("button", name="Import").click()
    await expect(dialog.get_by_role("listitem")).to_contain_text("Russian draughts or Brazilian draughts")
    rules = dialog.get_by_role("combobox", name="Rules")
    await expect(rules).to_be_focused()
    await rules.select_option("brazilian")
    await dialog.get_by_role("button", name="Import").click()
    await expect(dialog.get_by_role("status")).to_have_text("1 game imported.")
    await expect(dialog.get_by_role("listitem")).to_contain_text("Brazilian draughts")
