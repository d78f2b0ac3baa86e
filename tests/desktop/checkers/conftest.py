import pytest

from tests.needs import needs_module


@pytest.fixture(autouse=True)
def _no_devices(monkeypatch, tmp_path):
    needs_module("pygame")
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr("playhall.client.signins.user_state_path", lambda *_, **__: tmp_path / "state")
