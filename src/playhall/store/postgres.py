"""Opening a PostgreSQL database."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Engine, create_engine, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from playhall.store.database import StoreError, cause, migrate

# So that a server that has vanished is given up in seconds, and not in the kernel's quarter of an hour.
_PATIENCE = {"connect_timeout": "3", "keepalives_idle": "5", "keepalives_interval": "1", "tcp_user_timeout": "10000"}


def shown(url: str) -> str:
    """Without its password."""
    return make_url(url).set(query={}).render_as_string(hide_password=True)


@contextmanager
def open_postgres(url: str) -> Iterator[Engine]:
    """The database, up to date. Writing to it takes the lease."""
    try:
        parsed = make_url(url).set(drivername="postgresql+psycopg")
    except (ArgumentError, ValueError):
        raise StoreError("--database is a URL like postgresql://user:password@host:5432/name.") from None
    engine = create_engine(parsed.set(query={**_PATIENCE, **parsed.query}), hide_parameters=True, pool_pre_ping=True)
    try:
        try:
            migrate(engine)
        except DBAPIError as error:
            raise StoreError(f"Cannot use the database {shown(url)}: {cause(error)}.") from None
        yield engine
    finally:
        engine.dispose()
