import asyncio
from contextlib import AsyncExitStack

import pytest

from playhall.client import Client
from tests.web.accounts import PASSWORD, owner
from tests.web.tab import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")

PAPERS = {"Zoë Lefèvre": ["because", "of"], "<b>Li</b>": ["becos", "of"]}


async def spelling_test(url, papers):
    """The id of a class that has sat it."""
    async with AsyncExitStack() as stack:
        teacher = await stack.enter_async_context(Client(url, name="Nana", password=PASSWORD))
        of_class = {"class": (await teacher.request("create_class", name="Year 3"))["class"]}
        cards = (await teacher.request("add_pupils", names=list(papers), **of_class))["pupils"]
        pupils = [await stack.enter_async_context(Client(url, card=each["card"])) for each in cards]
        words = (await teacher.request("save_words", name="Week 1", text="because\nof", **of_class))["list"]
        await teacher.request("pair_class", game="spelling", words=words, **of_class)
        for pupil, answers in zip(pupils, papers.values(), strict=True):
            await pupil.request("ping")
            [match] = pupil.matches
            for answer in answers:
                await match.move(answer)
        return of_class["class"]


async def test_a_teacher_reads_a_lessons_misspellings_saves_them_and_opens_a_replay(visitors, own_hall):
    tab = await owner(visitors, own_hall)
    page = tab.page
    await tab.go(f"/class/{await spelling_test(own_hall.url, PAPERS)}/report")
    await expect(page.get_by_role("row", name="because").get_by_role("cell")).to_have_text(["1/2", "becos"])

    await page.get_by_role("link", name="By lesson").click()
    await expect(page.get_by_role("heading", name="By lesson")).to_be_visible()
    await page.get_by_role("rowheader").get_by_role("link").click()
    await page.get_by_role("link", name="<b>Li</b>").click()
    match = page.get_by_role("row", name="Zoë Lefèvre")
    await expect(match).to_have_count(1)
    await expect(match).to_contain_text("Lost")
    await tab.audit()

    async with page.expect_download() as saving:
        await tab.button("Download CSV").click()
    saved = await asyncio.to_thread((await (await saving.value).path()).read_text, "utf-8-sig")
    _, row = saved.splitlines()
    assert ",Zoë Lefèvre,lost," in row
    assert ",of,because,because: becos," in row

    await match.get_by_role("link").click()
    await expect(page.get_by_role("group", name="Moves").get_by_text("becos")).to_be_visible()
