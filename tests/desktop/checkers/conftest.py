import asyncio

import pytest

from tests.live import LiveHall
from tests.needs import needs_module


@pytest.fixture(autouse=True)
def _no_devices(monkeypatch, tmp_path):
    needs_module("pygame")
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr("playhall.client.signins.user_state_path", lambda *_, **__: tmp_path / "state")


@pytest.fixture
async def hall(tmp_path):
    async with LiveHall(tmp_path) as hall:
        yield await hall.start(grace=0.2)


@pytest.fixture
def sit(hall, monkeypatch):
    from tests.desktop.checkers.seat import Seat

    def sit(name="Ama", url=None, **options):
        seat = Seat(monkeypatch, url or hall.url, name, **options)
        hall.push_async_callback(asyncio.to_thread, seat.close)
        return seat

    return sit
