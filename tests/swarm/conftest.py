import pytest


@pytest.fixture
def site(tmp_path):
    from tests.swarm.site import Site

    with Site(tmp_path) as site:
        yield site
