import pytest

from playhall.engines import compiled
from tests.needs import needs_module


@pytest.fixture(params=[5, 6])
def level(request):
    if request.param == 6:
        needs_module("numba")
        compiled.prepare()
    return request.param
