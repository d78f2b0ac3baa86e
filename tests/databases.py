"""Fixtures for running a test on both databases. One PostgreSQL server serves the whole session."""

from contextlib import contextmanager
from itertools import count

import pytest
from sqlalchemy import NullPool, create_engine

from playhall.store import schema
from playhall.store.database import migrate, open_folder
from playhall.store.postgres import connected, open_postgres
from playhall.store.rows import hall_tables
from scripts.daemons import Postgres
from tests.needs import needs_module, needs_program

PASSWORD = "hush-hush"
"""In every URL, to show up wherever it is leaked."""
IN_ENGLISH = "TEMPLATE template0 LOCALE_PROVIDER icu ICU_LOCALE 'en'"
"""Sorts text by language, as most real databases do."""


class Databases:
    def __init__(self, server):
        self._server = server.url.replace("@", f":{PASSWORD}@").rpartition("/")[0]
        url = server.url.replace("postgresql:", "postgresql+psycopg:")
        self._admin = create_engine(url, isolation_level="AUTOCOMMIT", poolclass=NullPool)
        self._numbers = count()
        self._run("ALTER SYSTEM SET fsync = off", "ALTER SYSTEM SET autovacuum = off", "SELECT pg_reload_conf()")
        self._run(f"CREATE DATABASE migrated {IN_ENGLISH}")
        with connected(f"{self._server}/migrated") as engine:
            migrate(engine)

    @contextmanager
    def new(self, how="TEMPLATE migrated"):
        name = f"hall{next(self._numbers)}"
        self._run(f"CREATE DATABASE {name} {how}")
        yield f"{self._server}/{name}"
        self._run(f"DROP DATABASE {name} WITH (FORCE)")

    def _run(self, *statements):
        with self._admin.connect() as connection:
            for statement in statements:
                connection.exec_driver_sql(statement)


@pytest.fixture(scope="session")
def databases():
    needs_module("psycopg")
    needs_program("initdb")
    with Postgres() as server:
        yield Databases(server)


@pytest.fixture
def postgres_url(databases):
    with databases.new() as url:
        yield url


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    """The `database` setting, which is None for SQLite."""
    return request.getfixturevalue("postgres_url") if request.param == "postgresql" else None


@pytest.fixture
def empty_engine(database_url, tmp_path):
    with opened(database_url, tmp_path / "a 100% new? folder") as engine:
        yield engine


def opened(url, folder):
    return open_postgres(url, folder) if url else open_folder(folder)


def rows_of(engine):
    with engine.connect() as connection:
        return {table.name: set(connection.execute(table.select())) for table in hall_tables(schema.metadata)}
