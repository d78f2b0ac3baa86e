import signal

import pytest

from playhall.locales import set_language
from tests.databases import database_url, databases, empty_engine, postgres_url  # noqa: F401
from tests.live import LiveHall

# A shell starts a background job with Ctrl-C ignored, and every program that a test starts would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def english():
    """The language belongs to the process, so no test may leave another behind."""
    yield
    set_language("en", "")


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
