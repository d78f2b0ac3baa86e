"""Opens tabs, and brings them to a table."""

from tests.web.tab import Tab, expect

LAN_HOST = "club.test"


class Visitors:
    def __init__(self, browser, url, serial):
        self.browser = browser
        self.url = url
        self.serial = serial
        self.tabs = []
        self._devices = []

    def name(self, name):
        """Names are unique in a hall, and tests share one."""
        return f"{name} {self.serial}"

    async def device(self, **options):
        usual = {"viewport": {"width": 1000, "height": 640}, "locale": "en-GB", "reduced_motion": "reduce"}
        self._devices.append(await self.browser.new_context(**usual | options))
        return self._devices[-1]

    async def tab(self, path="/", device=None, **options):
        device = device or await self.device(**options)
        tab = Tab(await device.new_page(), self.url)
        self.tabs.append(tab)
        await tab.go(path)
        return tab

    async def pair(self, game, clock="none", **options):
        """Two tabs of one browser in a match, the first mover first."""
        host = await self.tab(**options)
        await host.type_name(self.name("Ama"))
        await host.pick("game", game)
        await host.pick("clock", clock)
        link = await host.invite()
        guest = await self.tab(link.partition("#")[2], host.page.context)
        await guest.type_name(self.name("Kofi"), "Second player’s name")
        await guest.button("Join as a second player").click()
        return await in_turn_order(host, guest)

    async def leave(self):
        for device in self._devices:
            await device.close()


async def in_turn_order(*tabs):
    for tab in tabs:
        await expect(tab.table).to_have_attribute("data-status", "playing")
    waiting = [await tab.status.get_attribute("data-tone") != "turn" for tab in tabs]
    return sorted(tabs, key=lambda tab: waiting[tabs.index(tab)])


async def play_out(pair, moves):
    """Plays a match's first moves by clicking."""
    for ply, move in enumerate(moves):
        tab = pair[ply % 2]
        await expect(tab.page.locator(f"[data-ply='{ply}'] [data-tone=turn]")).to_be_attached()
        await tab.click_spots(move)
    for tab in pair:
        await tab.reaches_ply(len(moves))
