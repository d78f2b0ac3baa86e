import pytest

from tests.live import LiveHall


@pytest.fixture
async def unstarted(tmp_path, caplog):
    async with LiveHall(tmp_path) as hall:
        yield hall
    assert not [record for record in caplog.get_records("call") if record.exc_info]


@pytest.fixture
async def live(unstarted):
    return await unstarted.start()
