import pytest

from tests.needs import needs_module
from tests.web.accounts import choose, confirm, dialog, field, owner, sees
from tests.web.tab import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")

LONG = "Marie-Charlotte de la Rochefoucauld-Montmorency de Saint-Exupéry"
OTHERS = ["Ama", "Kofi", "Zoé", "Noé", "Inès", "Yaw", "Efua", LONG]
REGISTER = "\n".join(
    [
        "Class 4B, autumn term",
        "No.\tSurname\tFirst name\tDate of birth",
        "1\tDUPONT\tLéa\t12/03/2019",
        "2\t\tSam\t01/07/2019",
        "3\t\tSam\t02/08/2019",
        "4\tLi\t\t30/11/2019",
        *(f"5\t\t{name}\t05/05/2019" for name in OTHERS),
        "Total\t12",
    ]
)
KEPT_BY_BROWSER = "JSON.stringify([{...localStorage}, {...sessionStorage}, navigation.entries().map(({url}) => url)])"


def printed(pdf):
    """Each page's text, and what its QR codes say."""
    reader = needs_module("zxingcpp")
    return [
        (
            page.get_textpage().get_text_bounded(),
            {code.text for code in reader.read_barcodes(page.render(scale=3, grayscale=True).to_numpy())},
        )
        for page in needs_module("pypdfium2").PdfDocument(pdf)
    ]


async def test_a_teacher_makes_a_class_from_its_register_and_prints_its_cards(visitors, own_hall):
    tab = await owner(visitors, own_hall)
    page, requested = tab.page, []
    page.on("request", lambda request: requested.append(request.url))
    await choose(tab, "Classes")
    await field(page, "Name of the class").fill("4B")
    await field(page, "Paste the register").fill(REGISTER)
    await sees(tab, "12 pupils to add")
    await expect(page.get_by_text("Same name as another pupil")).to_have_count(2)
    await field(page, "Name on line 5").fill("Sam <b>K.")
    await tab.button("Make the class").click()
    await expect(tab.button("Print the cards")).to_be_enabled()
    await tab.audit()

    names = ["Léa Dupont", "Sam", "Sam <b>K.", "Li", *OTHERS]
    holders = await page.locator(".pupil-card strong").all_inner_texts()
    codes = await page.locator(".card-code").all_inner_texts()
    assert sorted(holders) == sorted(names)
    links = [f"{tab.url}/#/card/{code}" for code in codes]
    for paper in "A4", "Letter":
        margin = dict.fromkeys(("top", "right", "bottom", "left"), "15mm")
        (first, on_first), (second, on_second) = printed(await page.pdf(format=paper, margin=margin))
        assert (on_first, on_second) == (set(links[:10]), set(links[10:]))
        assert all(each in first + second for each in (*codes, "Léa Dupont", tab.url.removeprefix("http://")))
        assert "Pupils" not in first + second

    await tab.button("New card for Li").click()
    await expect(page.locator(".pupil-card strong")).to_have_text(["Li"])
    assert await page.locator(".card-code").inner_text() not in codes
    traces = " ".join([*requested, await page.evaluate(KEPT_BY_BROWSER), own_hall.output])
    assert [each for each in (*codes, "03/2019", "Dupont") if each in traces] == []

    again = {"name": "4b.csv", "mimeType": "text/csv", "buffer": "Léa;DUPONT\nAnaïs;LEFÈVRE".encode("cp1252")}
    await page.locator("input[type=file]").set_input_files(again)
    await sees(tab, "Line 1 is already in the class")
    await tab.button("Add pupils").click()
    await field(page, "Anaïs Lefèvre").check()
    await tab.button("Rename").click()
    await field(dialog(tab), "Name").fill("Anaïs L.")
    await confirm(tab, "Rename")
    await expect(page.locator(".pupil-card").get_by_text("Anaïs L.")).to_be_visible()
    await tab.button("Erase").click()
    await confirm(tab, "Erase")
    await expect(page.get_by_text("Anaïs")).to_have_count(0)

    await page.locator(".class-head").get_by_role("link", name="Settings").click()
    await field(page, "Oware").uncheck()
    await sees(tab, "Saved")
    await page.reload()
    await expect(field(page, "Oware")).not_to_be_checked()
    await tab.button("Delete the class").click()
    await confirm(tab, "Delete the class")
    await expect(tab.button("Make the class")).to_be_visible()
    await expect(page.locator(".class-list")).to_have_count(0)
