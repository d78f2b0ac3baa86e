"""Makes the pictures of the home page and of a class's wall, in a hall of its own: python -m scripts.screenshots"""

import argparse
import asyncio
import random
import shutil
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Literal

from playwright.async_api import Page, ViewportSize, async_playwright

from playhall.client import Client, Match

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SCREENS = {"desktop": ViewportSize(width=1200, height=780), "phone": ViewportSize(width=360, height=640)}
PASSWORD = "seeds in a row"
FRIENDS = "Kofi", "Efua", "Marguerite", "Yaw", "Noor", "Tomás"
GAMES = "oware", "draughts", "checkers", "oware", "draughts"
MATCHES = 12
PUPILS = (
    "Abena Owusu", "Adam Kowalski", "Aisha Khan", "Ben Carter", "Chloé Martin", "Daniel Osei", "Elif Yılmaz",
    "Ella Hughes", "Farah Ali", "Finn Murphy", "Grace Mensah", "Hugo Lefèvre", "Isla Reid", "Jonas Weber",
    "Kwame Boateng", "Leila Haddad", "Li Wei", "Maya Patel", "Mateo García", "Nia Roberts", "Omar Saleh",
    "Priya Nair", "Rosa Silva", "Sam Baker", "Sam Okafor", "Tariq Aziz", "Yuki Sato", "Zoë Clarke",
)  # fmt: skip


@asynccontextmanager
async def running_hall() -> AsyncIterator[tuple[str, str]]:
    """Gives its address, and the key that makes its owner."""
    with tempfile.TemporaryDirectory() as data:
        command = "-u", "-m", "playhall", "serve", "--port", "0", "--data", data
        server = await asyncio.create_subprocess_exec(sys.executable, *command, stdout=asyncio.subprocess.PIPE)
        try:
            assert server.stdout
            await server.stdout.readuntil(b"running at ")
            url = (await server.stdout.readline()).split()[0].decode()
            await server.stdout.readuntil(b"#/owner/")
            yield url, (await server.stdout.readline()).split()[0].decode()
        finally:
            server.terminate()
            await server.wait()


async def play_at_random(match: Match, ply: int, chance: random.Random) -> None:
    await match.until(lambda state: state.status == "playing" and state.ply == ply)
    await match.move(chance.choice(match.state.legal or []))


async def begin_matches(url: str) -> None:
    """Gives Ama twelve slow matches, each some moves old, and a challenge to answer."""
    chance = random.Random(1)
    async with AsyncExitStack() as stack:
        clients = [Client(url, name=name, password=PASSWORD, register=True, slow=True) for name in ("Ama", *FRIENDS)]
        ama, *friends = [await stack.enter_async_context(client) for client in clients]
        for number in range(MATCHES):
            seat = 0 if number < 5 else 1
            hers = await ama.create(GAMES[number % len(GAMES)], days=(1, 3, 5, 7)[number % 4], seat=seat)
            theirs = await friends[number % len(friends)].join(invite=hers.info.invite)
            for ply in range(2 * chance.randint(3, 7)):
                await play_at_random(hers if ply % 2 == seat else theirs, ply, chance)
        await friends[1].challenge(ama.user.id, "words", days=2)


async def sign_in(page: Page) -> None:
    await page.locator("header user-menu button:visible").first.click()
    await page.locator("dialog input[autocomplete=username]").fill("Ama")
    await page.locator("dialog input[type=password]:visible").fill(PASSWORD)
    await page.keyboard.press("Enter")
    await page.locator("my-matches .challenges li").wait_for()


async def photograph(page: Page, folder: Path, name: str) -> None:
    for screen, size in SCREENS.items():
        await page.set_viewport_size(size)
        await page.reload(wait_until="networkidle")
        await page.locator("home-page:not(.loading)").wait_for()
        await page.screenshot(path=folder / f"home-{name}-{screen}.png")


async def photograph_wall(page: Page, folder: Path, url: str, key: str) -> None:
    """Makes Ama the teacher of a class whose matches are some moves old, or just over."""
    chance = random.Random(1)
    async with AsyncExitStack() as stack:
        teacher = await stack.enter_async_context(Client(url, name="Ama", password=PASSWORD))
        await teacher.request("claim_hall", key=key)
        class_ = await teacher.create_class("Year 4")
        cards = await teacher.add_pupils(class_, PUPILS)
        pupils = [await stack.enter_async_context(Client(url, card=each.card)) for each in cards]
        await page.set_viewport_size(ViewportSize(width=1280, height=720))
        await page.goto(f"{url}/#/class/{class_}/projector")
        await page.locator(".lesson-projector").wait_for()
        tables = list(zip(pupils[:14], pupils[14:], strict=True))
        await teacher.pair_class(class_, "oware", [(south.user.id, north.user.id) for south, north in tables])
        for number, table in enumerate(tables):
            seats = [await pupil.next_match() for pupil in table]
            for ply in range(chance.randint(8, 22)):
                await play_at_random(seats[ply % 2], ply, chance)
            if number % 5 == 3:
                await seats[number % 2].resign()
        await page.locator(".leaders li").nth(2).wait_for()
        await page.screenshot(path=folder / "class-wall.png")


async def main(folder: Path, language: str, theme: Literal["light", "dark"]) -> None:
    async with running_hall() as (url, key), async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = await browser.new_page(locale=language, color_scheme=theme)
        await page.goto(url)
        await photograph(page, folder, "newcomer")
        await begin_matches(url)
        await sign_in(page)
        await photograph(page, folder, "matches")
        await photograph_wall(page, folder, url, key)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=IMAGES)
    parser.add_argument("--language", default="en-GB")
    parser.add_argument("--theme", choices=["light", "dark"], default="light")
    asyncio.run(main(**vars(parser.parse_args())))
