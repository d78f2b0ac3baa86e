import pytest

from tests.web.accounts import field, owner_path, sees, sign_up
from tests.web.tab import expect
from tests.web.visitors import LAN_HOST

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_teacher_answers_three_questions_shares_the_hall_and_downloads_a_backup(visitors, own_hall):
    visitors.url = own_hall.url.replace("127.0.0.1", LAN_HOST)
    tab = await sign_up(await visitors.tab(owner_path(own_hall)), "Nana")
    page = tab.page
    await expect(field(page, "Name of the hall")).to_be_focused()
    await page.keyboard.type("<b>Hill</b> School\n")
    await field(page, "A school").check()
    await page.reload()
    await expect(field(page, "A school")).to_be_checked()
    await tab.button("Next").click()
    await expect(field(page, "Anyone who has the address")).to_be_disabled()
    await tab.audit()
    await tab.button("Finish").click()

    await expect(field(page, "The hall’s address")).to_have_value(visitors.url)
    await expect(page.locator(".brand")).to_have_text("<b>Hill</b> School")
    await expect(page.get_by_role("link", name="Make your first class")).to_be_visible()
    code = await field(page, "Entry code").input_value()

    await tab.go(owner_path(own_hall))
    await sees(tab, "There is no backup yet.")
    await expect(field(page, "Entry code")).to_have_value(code)
    async with page.expect_download() as download:
        await tab.button("Download a backup").click()
    assert (await (await download.value).path()).read_bytes().startswith(b"SQLite format 3")
    await sees(tab, "The last backup was made on")
    await tab.audit()
