import pytest

from tests.server.http.club.desk import Desk


@pytest.fixture
async def desk(live):
    return await Desk.of(live)
