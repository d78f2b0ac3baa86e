import pytest


@pytest.fixture(params=[5, 6])
def level(request):
    """Each level whose engine analyses."""
    if request.param == 6:
        request.getfixturevalue("compiled_engines")
    return request.param
