import itertools
import os
from contextlib import AsyncExitStack
from pathlib import Path

import pytest
import pytest_asyncio

from tests.hall_process import HallProcess
from tests.needs import needs_module, needs_program
from tests.web.visitors import LAN_HOST, Visitors

CHROMIUMS = "chromium", "chromium-browser", "google-chrome"
CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # Without this, every new window also loads the address bar's own pages, which doubles the cost of a tab.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    "HttpsUpgrades,PaintHolding,Translate",
    f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
ENTRY_POINTS = """[playhall.games]
sticks = tests.web.sticks:Sticks
spoken-sticks = tests.web.sticks:SpokenSticks
"""


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def launch():
    """Starts the first of some programs that is installed. Each runs to the end of the session."""
    needs_module("axe_playwright_python")
    async with needs_module("playwright.async_api").async_playwright() as playwright, AsyncExitStack() as browsers:

        async def launch(*programs):
            browser = await playwright.chromium.launch(executable_path=needs_program(*programs), args=CHROMIUM_FLAGS)
            return await browsers.enter_async_context(browser)

        yield launch


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser(launch):
    """The headless shell is Chromium without its windows and toolbars, which are a third of the cost of a tab."""
    return await launch("chromium-headless-shell", *CHROMIUMS)


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def whole_browser(launch):
    """For what the headless shell lacks: installing a page, and notifications."""
    return await launch(*CHROMIUMS)


@pytest.fixture(scope="session")
def hall(tmp_path_factory):
    """One server for the tests that do it no harm, with two games that the client has never heard of."""
    folder = tmp_path_factory.mktemp("hall")
    package = folder / "sticks-1.dist-info"
    package.mkdir()
    (package / "METADATA").write_text("Name: sticks\nVersion: 1\n")
    (package / "entry_points.txt").write_text(ENTRY_POINTS)
    path = os.pathsep.join([str(folder), str(Path(__file__).parents[2])])
    with HallProcess(folder, "--grace", "3", env={"PYTHONPATH": path}) as hall:
        yield hall


@pytest.fixture
def own_hall(tmp_path):
    with HallProcess(tmp_path) as hall:
        yield hall


@pytest.fixture(scope="session")
def serials():
    return itertools.count(1)


@pytest_asyncio.fixture(loop_scope="session")
async def visitors(browser, hall, serials):
    """Fails the test if any tab that it opened logged an error or reached for another host."""
    visitors = Visitors(browser, hall.url, next(serials))
    yield visitors
    faults = [fault for tab in visitors.tabs for fault in tab.faults]
    await visitors.leave()
    assert not faults
