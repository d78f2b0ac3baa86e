import pytest

from tests.hall.slow.players import slow_guest


@pytest.fixture
def ama(rig):
    return slow_guest(rig, "Ama").account()


@pytest.fixture
def kofi(rig):
    return slow_guest(rig, "Kofi").account()
