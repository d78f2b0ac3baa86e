"""Makes the README's pictures of the home page, in a hall of its own: python -m scripts.screenshots"""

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


@asynccontextmanager
async def running_hall() -> AsyncIterator[str]:
    with tempfile.TemporaryDirectory() as data:
        command = "-u", "-m", "playhall", "serve", "--port", "0", "--data", data
        server = await asyncio.create_subprocess_exec(sys.executable, *command, stdout=asyncio.subprocess.PIPE)
        try:
            assert server.stdout
            await server.stdout.readuntil(b"running at ")
            yield (await server.stdout.readline()).split()[0].decode()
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


async def main(folder: Path, language: str, theme: Literal["light", "dark"]) -> None:
    async with running_hall() as url, async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = await browser.new_page(locale=language, color_scheme=theme)
        await page.goto(url)
        await photograph(page, folder, "newcomer")
        await begin_matches(url)
        await sign_in(page)
        await photograph(page, folder, "matches")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=IMAGES)
    parser.add_argument("--language", default="en-GB")
    parser.add_argument("--theme", choices=["light", "dark"], default="light")
    asyncio.run(main(**vars(parser.parse_args())))
