"""Opening a PostgreSQL database."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from sqlalchemy import URL, Engine, create_engine, inspect, make_url
from sqlalchemy.exc import ArgumentError

from playhall.store.automatic_backup import back_up_postgresql_before_upgrade
from playhall.store.database import migrate, revision_of, revisions
from playhall.store.errors import StoreError, WrongStore, explained
from playhall.store.postgres_copy import copy_to_file

NOW = "(extract(epoch FROM clock_timestamp()) * 1000)::bigint"

# So that a server that has vanished is given up in seconds, and not in the kernel's quarter of an hour.
_PATIENCE = {"connect_timeout": "3", "keepalives_idle": "5", "keepalives_interval": "1", "tcp_user_timeout": "10000"}
_NOT_A_URL = "--database is a URL like postgresql://user:password@host:5432/name. In a password, write @ as %40."


def shown(url: str) -> str:
    """Without its password."""
    return _parsed(url).set(query={}).render_as_string(hide_password=True)


@contextmanager
def connected(url: str) -> Iterator[Engine]:
    """The database as it is, which may be empty or from an earlier version."""
    parsed = _parsed(url)
    query = {**_PATIENCE, **parsed.query, "client_encoding": "utf8"}
    try:
        engine = create_engine(
            parsed.set(drivername="postgresql+psycopg", query=query), hide_parameters=True, pool_pre_ping=True
        )
    except (ArgumentError, ValueError):
        raise WrongStore(_NOT_A_URL) from None
    try:
        with explained(f"Cannot use the database {shown(url)}"), engine.connect() as connection:
            encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
        if encoding != "UTF8":
            advice = "Make one with createdb --encoding UTF8 --template template0."
            raise WrongStore(f"The database {shown(url)} is in {encoding}, and Playhall needs UTF8. {advice}")
        yield engine
    finally:
        engine.dispose()


@contextmanager
def open_postgres(url: str, data: Path) -> Iterator[Engine]:
    """The database, up to date. Writing to it takes the lease. An upgrade leaves its backup in the data folder."""
    with connected(url) as engine:
        with explained(f"Cannot use the database {shown(url)}"):
            if _serves_an_earlier_version(engine):
                raise StoreError(f"An earlier version of Playhall is using {shown(url)}. Stop it before upgrading.")
            migrate(engine, back_up=partial(_back_up, engine, data))
        yield engine


def hall_revision(url: str) -> str:
    """Raises `StoreError` unless the database holds a hall, and leaves it as it is."""
    with connected(url) as engine, explained(f"Cannot use the database {shown(url)}"), engine.connect() as connection:
        if revision := revision_of(connection):
            return revision
    raise StoreError(f"There is no hall in the database {shown(url)}.")


def _back_up(engine: Engine, data: Path) -> None:
    with engine.connect() as connection:
        query = "SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables WHERE schemaname = current_schema()"
        size = int(connection.exec_driver_sql(query).scalar() or 0)
    # The rows are in the file's log too, until it is closed.
    back_up_postgresql_before_upgrade(data, 2 * size, partial(copy_to_file, engine))


def _serves_an_earlier_version(engine: Engine) -> bool:
    with engine.connect() as connection:
        if revision_of(connection) in (None, revisions()[0]) or not inspect(connection).has_table("lease"):
            return False
        return bool(connection.exec_driver_sql(f"SELECT expires_at > {NOW} FROM lease").scalar())


def _parsed(url: str) -> URL:
    # After a stray @, the rest of the password would be taken for the host, and shown.
    if url.count("@") > 1 or not url.isprintable():
        raise WrongStore(_NOT_A_URL)
    try:
        return make_url(url)
    except (ArgumentError, ValueError):
        raise WrongStore(_NOT_A_URL) from None
