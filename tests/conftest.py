import gc
import os
import signal

import pytest

from playhall.engines import compiled
from playhall.locales import set_language
from tests.databases import database_url, databases, empty_engine, postgres_url  # noqa: F401
from tests.live import LiveHall

# A shell starts a background job with Ctrl-C ignored, and every program that a test starts would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
# No hall compiles an engine and nothing builds a table, unless its test asks.
os.environ["PLAYHALL_COMPILED_ENGINES"] = os.environ["PLAYHALL_BUILD_TABLES"] = "false"
os.environ["PLAYHALL_FIND_PUZZLES"] = os.environ["PLAYHALL_DAILY_BACKUPS"] = "false"


def pytest_sessionstart():
    gc.set_threshold(70_000, 3, 10)


def pytest_collection_finish():
    """Modules and collected tests stay to the end, and a search for cycles would spend most of its time on them."""
    gc.freeze()


@pytest.fixture(autouse=True)
def english():
    """The language belongs to the process, so no test may leave another behind."""
    yield
    set_language("en", "")


@pytest.fixture(scope="session")
def compiled_engines():
    """For a test of compiled code. All of them share the user's cache, so it is compiled once at most."""
    if not compiled.is_installed():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("It needs the extra engines.")
    compiled.prepare()


@pytest.fixture
async def strong_hall(unstarted, compiled_engines, monkeypatch):
    """A live hall that has level 6, and builds no endgame table."""
    monkeypatch.setattr("playhall.engines.compiled.tables.has_tables", lambda game: True)
    return await unstarted.start(compiled_engines=True)


@pytest.fixture
async def unstarted(tmp_path, caplog):
    async with LiveHall(tmp_path) as hall:
        yield hall
    # The server outlives a fault by logging it, which must not let a test pass.
    assert not [
        each for each in caplog.get_records("call") if each.exc_info or each.name == "playhall.hall.core.faults"
    ]


@pytest.fixture
async def live(unstarted):
    return await unstarted.start()
