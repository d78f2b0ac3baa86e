import pytest

from tests.hall.lessons.classroom import Classroom


@pytest.fixture
def room(rig):
    return Classroom(rig)
