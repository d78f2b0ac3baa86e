import pytest

from tests.needs import needs_module, needs_program


@pytest.fixture(scope="session", autouse=True)
def installed():
    for module in "psycopg", "redis":
        needs_module(module)
    for names in ["initdb"], ["redis-server", "valkey-server"], ["nginx"]:
        needs_program(*names)
