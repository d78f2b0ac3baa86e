"""Makes the manual's pictures of the browser, in halls of its own: python -m scripts.screenshots

It needs Chromium, and the extras `docs` and `test`. Every move and result is seeded. Dates, codes, clocks and the
puzzles that the hall picks differ from run to run.
"""

import argparse
import asyncio
import io
import os
import random
import shutil
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from PIL import Image
from playwright.async_api import Page, ViewportSize, async_playwright

from playhall.client import Client, Clock, Match
from playhall.puzzles import shipped

IMAGES = Path(__file__).parents[1] / "docs" / "images"
DESKTOP = ViewportSize(width=1200, height=780)
PROJECTOR = ViewportSize(width=1280, height=720)
# The owner's pages show an address to share, which a loopback one is not.
HOST = "club.local"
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
CLUBS = "Accra", "Lille", "Delft"
STUDY = """[ChapterName "The first exchange"]
1. 32-28 18-23 2. 33-29 {White offers a man, and will take it back. [%cal G23-32] [%csl R37]}
(2. 38-32 12-18 3. 31-27 {A quieter way.}) 23x32 3. 37x28 20-25 4. 41-37 17-21 *
[ChapterName "A quiet start"]
1. 33-28 18-23 2. 39-33 12-18 *
"""


@dataclass(frozen=True)
class Camera:
    page: Page
    url: str
    folder: Path

    async def go(self, address: str, size: ViewportSize = DESKTOP) -> None:
        await self.page.set_viewport_size(size)
        await self.page.goto(f"{self.url}/#{address}")
        await self.page.reload(wait_until="networkidle")

    async def press(self, button: str) -> None:
        await self.page.get_by_role("button", name=button, exact=True).first.click()

    async def shoot(self, name: str, showing: str) -> None:
        """Waits for the selector `showing`. A palette of 256 colours makes the file a third of the size."""
        await self.page.locator(showing).first.wait_for()
        await self.page.mouse.move(0, 0)
        # Pieces slide and seeds fall for a moment after a move.
        await asyncio.sleep(1.5)
        picture = Image.open(io.BytesIO(await self.page.screenshot(animations="disabled"))).convert("RGB")
        picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=100).save(self.folder / f"{name}.png", optimize=True)


@asynccontextmanager
async def running_hall() -> AsyncIterator[tuple[str, str]]:
    """Gives its address, and the key that makes its owner."""
    with tempfile.TemporaryDirectory() as data:
        command = "-u", "-m", "playhall", "serve", "--port", "0", "--data", data
        env = {**os.environ, "PLAYHALL_COMPILED_ENGINES": "false"}
        server = await asyncio.create_subprocess_exec(sys.executable, *command, env=env, stdout=asyncio.subprocess.PIPE)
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


async def home(camera: Camera, whose: str) -> None:
    await camera.go("/")
    await camera.shoot(f"home-{whose}-desktop", "home-page:not(.loading)")


async def match_and_review(camera: Camera, ama: Client) -> None:
    chance = random.Random(4)
    async with Client(camera.url, name="Kofi", password=PASSWORD) as kofi:
        hers = await ama.create("oware", clock=Clock(600, 5), seat=0)
        seats = hers, await kofi.join(invite=hers.info.invite)
        for ply in range(22):
            await play_at_random(seats[ply % 2], ply, chance)
        await kofi.chat("Good luck!", hers.id)
        await camera.go(f"/match/{hers.id}", ViewportSize(width=1200, height=620))
        await camera.shoot("match", ".oware")
        await seats[1].resign()
    await camera.go(f"/replay/{hers.id}/11")
    await camera.press("Review")
    await camera.page.locator(".review[data-complete]").wait_for(state="attached")
    await camera.page.get_by_role("switch", name="Engine").click()
    await camera.shoot("analysis", ".engine:not([data-working]) .best-line")


async def puzzle(camera: Camera) -> None:
    await camera.go(f"/puzzle/{shipped('draughts')[40].id}")
    await camera.shoot("puzzle", "puzzle-table[data-active=true]")


async def study(camera: Camera) -> None:
    await camera.go("/studies")
    await camera.press("New study")
    await camera.page.get_by_label("Name", exact=True).fill("Openings for beginners")
    await camera.page.get_by_text("From a record or a file").click()
    await camera.page.get_by_label("Or paste a record").fill(STUDY)
    await camera.press("Create")
    await camera.page.locator(".scoresheet button", has_text="33-29").click()
    await camera.press("Study")
    await camera.shoot("study", ".study-state")


async def lesson_and_homework(camera: Camera, teacher: Client) -> None:
    """Gives the teacher a class whose matches are some moves old, or just over."""
    chance = random.Random(1)
    async with AsyncExitStack() as stack:
        class_ = await teacher.create_class("Year 4")
        cards = await teacher.add_pupils(class_, PUPILS)
        pupils = [await stack.enter_async_context(Client(camera.url, card=each.card)) for each in cards]
        await camera.go(f"/class/{class_}/projector", PROJECTOR)
        tables = list(zip(pupils[:14], pupils[14:], strict=True))
        await teacher.pair_class(class_, "oware", [(south.user.id, north.user.id) for south, north in tables])
        for number, table in enumerate(tables):
            seats = [await pupil.next_match() for pupil in table]
            for ply in range(chance.randint(8, 22)):
                await play_at_random(seats[ply % 2], ply, chance)
            if number % 5 == 3:
                await seats[number % 2].resign()
        await camera.shoot("class-wall", ".leaders li:nth-child(3)")
        await camera.go(f"/class/{class_}")
        await camera.shoot("lesson", ".oware")
    await camera.go(f"/class/{class_}/homework")
    await camera.shoot("homework", ".homework-boards input")


async def tournament_and_desk(camera: Camera, ama: Client) -> None:
    """Runs a Swiss on real boards into its third round."""
    event = await ama.create_tournament("Saturday Open", "draughts", "swiss", rounds=5, real_boards=True)
    field = [{"name": name, "rating": 2100 - 35 * n, "club": CLUBS[n % 3]} for n, name in enumerate(PUPILS[::2])]
    await ama.request("add_entrants", tournament=event.id, entrants=field)
    await camera.go(f"/tournament/{event.id}/desk/rounds")
    for round, results in enumerate(("1051101", "5110015", "150"), 1):
        await camera.press(f"Pair round {round}")
        await camera.press(f"Publish round {round}")
        await camera.page.locator("[data-board]:focus").wait_for()
        await camera.page.keyboard.type(results)
    await camera.page.evaluate("scrollTo(0, 0)")
    await camera.shoot("desk", "[data-board]")
    await camera.page.get_by_role("link", name="Players’ page").click()
    await camera.shoot("tournament", ".standings table")


async def first_start(camera: Camera, key: str) -> None:
    page = camera.page
    await camera.go(f"/owner/{key}")
    await page.locator("input[autocomplete=username]:visible").fill("Ama")
    for field in await page.locator("input[type=password]:visible").all():
        await field.fill(PASSWORD)
    await page.keyboard.press("Enter")
    await page.get_by_label("Name of the hall").fill("Riverside Games Club")
    await camera.press("Next")
    await page.get_by_label("A club").check()
    await camera.shoot("first-start", "input:checked")
    await camera.press("Next")
    await camera.press("Finish")
    await page.get_by_label("The hall’s address").wait_for()
    await camera.go("/admin/status")
    await camera.press("Download a backup")
    await camera.shoot("owner-status", "text=The last backup was made")


async def hall_in_use(camera: Camera, key: str) -> None:
    await home(camera, "newcomer")
    await begin_matches(camera.url)
    await sign_in(camera.page)
    await home(camera, "matches")
    async with Client(camera.url, name="Ama", password=PASSWORD) as ama:
        await ama.request("claim_hall", key=key)
        await match_and_review(camera, ama)
        await puzzle(camera)
        await study(camera)
        await lesson_and_homework(camera, ama)
        await tournament_and_desk(camera, ama)


async def main(folder: Path, theme: Literal["light", "dark"]) -> None:
    async with async_playwright() as playwright:
        args = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1"]
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"), args=args)
        for host, scenes in (HOST, first_start), ("127.0.0.1", hall_in_use):
            async with running_hall() as (url, key):
                page = await browser.new_page(locale="en-GB", color_scheme=theme, timezone_id="UTC")
                await scenes(Camera(page, f"http://{host}:{urlsplit(url).port}", folder), key)
                await page.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=IMAGES)
    parser.add_argument("--theme", choices=["light", "dark"], default="light")
    asyncio.run(main(**vars(parser.parse_args())))
