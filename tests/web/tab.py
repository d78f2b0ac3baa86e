"""One browser tab, driven as a person would."""

import re
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

from tests.needs import needs_module

PITS = "ABCDEFabcdef"
PATIENCE_MS = 20_000
OPPONENTS = "Invite a friend", "Play anyone", "Play the computer", "Jouer contre l’ordinateur"
FAMILY_OF = "async (game) => (await (await fetch('/api/games')).json()).find(({id}) => id === game).family"
# The drawings are hidden from assistive technology, and axe spends seconds failing to judge text on their gradients.
# Its preloading copies style sheets inline, which the page's Content-Security-Policy forbids.
AXE = """async (runOnly) => (await axe.run(
        {exclude: ["svg[aria-hidden=true] > *"]},
        {resultTypes: ["violations"], preload: false, ...(runOnly && {runOnly})}
    )).violations
    .filter(({impact}) => impact === "serious" || impact === "critical")
    .map(({id, nodes}) => `${id}: ${nodes.map(({html}) => html).join(" ")}`)"""
CENTRE = """(spot) => {
    const {x, y, width, height} = document.querySelector(`[data-spot="${spot}"]`).getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""


def expect(subject):
    library = needs_module("playwright.async_api").expect
    library.set_options(timeout=PATIENCE_MS)
    return library(subject)


def spots_of(move):
    return [PITS.index(move)] if move in PITS else [int(square) for square in re.split("[-x]", move)]


class Tab:
    def __init__(self, page, url):
        self.page = page
        self.url = url
        self.name = None
        self.family = "oware"
        self.faults = []
        self.status = page.locator(".status")
        self.prompt = page.locator(".prompt")
        self.table = page.locator("match-table")
        self.banner = page.locator("hall-banner")
        self.spoken = page.get_by_role("log")
        self.moves = page.locator(".moves span:not(.pending)")
        self.who = page.locator("header .who")
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._check_console)
        page.on("request", lambda request: self._check_host(request.url))
        page.on("websocket", lambda socket: self._check_host(socket.url))

    def _check_console(self, message):
        if message.type == "error":
            self.faults.append(message.text)

    def _check_host(self, url):
        if urlsplit(url).netloc != urlsplit(self.url).netloc:
            self.faults.append(f"A request to another host: {url}")

    def forgive_failed_connections(self):
        """Chromium itself logs each attempt to reach a server that is down."""
        attempts = "WebSocket connection to", "Failed to load resource: net::ERR_"
        self.faults = [fault for fault in self.faults if not fault.startswith(attempts)]

    @property
    def tile(self):
        """The home page's tile for the game last picked."""
        return self.page.locator(f"game-tile[data-family='{self.family}']")

    @asynccontextmanager
    async def settings(self):
        await self.tile.locator(".summary").click()
        dialog = self.page.locator("dialog.tile-settings")
        yield dialog
        await dialog.locator("> .tool").click()
        await expect(dialog).to_have_count(0)

    def button(self, name):
        return (self.tile if name in OPPONENTS else self.page).get_by_role("button", name=name, exact=True)

    async def choose_from_more(self, name):
        await self.button("More").click()
        await self.button(name).click()

    def spot(self, number):
        return self.page.locator(f"[data-spot='{number}']")

    async def centre(self, number):
        return await self.page.evaluate(CENTRE, number)

    async def go(self, path):
        await self.page.goto(f"{self.url}/#{path}")

    async def pick(self, setting, value):
        """Chooses on the page, or else in the settings that a tile of the home page folds away."""
        choice = self.page.locator(f"input[name='{setting}'][value='{value}']")
        await expect(choice.or_(self.tile).first).to_be_attached()
        if await choice.count():
            await choice.check()
            return
        if setting == "game":
            self.family = await self.page.evaluate(FAMILY_OF, value)
        async with self.settings():
            if setting != "game" or not await choice.is_checked():
                await choice.check()

    async def type_name(self, name, label="Your name"):
        self.name = name
        await self.page.get_by_label(label).fill(name)

    async def invite(self):
        await self.button("Invite a friend").click()
        link = self.page.get_by_label("Send this link")
        await expect(link).to_have_value(re.compile("/#/join/."))
        return await link.input_value()

    async def play(self, move):
        await expect(self.status).to_have_attribute("data-tone", "turn")
        await self.click_spots(move)

    async def click_spots(self, move):
        for spot in spots_of(move):
            await self.page.mouse.click(*await self.centre(spot))

    async def reaches_ply(self, ply):
        await expect(self.table).to_have_attribute("data-ply", str(ply))

    async def audit(self):
        """No serious axe finding on what is on screen, in light or in dark."""
        if not await self.page.evaluate("'axe' in window"):
            await self.page.evaluate(needs_module("axe_playwright_python.async_playwright").Axe().axe_script)
        for scheme, rules in ("dark", ["color-contrast", "link-in-text-block"]), ("light", None):
            await self.page.emulate_media(color_scheme=scheme)
            assert await self.page.evaluate(AXE, rules) == []
