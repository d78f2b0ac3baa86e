import pytest


@pytest.fixture(params=[5, 6])
def level(request):
    if request.param == 6:
        request.getfixturevalue("compiled_engines")
    return request.param
