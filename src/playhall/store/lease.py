"""The right to write to a PostgreSQL database, which one server holds at a time.

It is a row with an epoch, and an expiry by the database's clock. An advisory lock would stay with a frozen process.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Thread
from typing import Any

from sqlalchemy import Engine, Row
from sqlalchemy.engine.interfaces import DBAPICursor
from sqlalchemy.exc import DBAPIError

from playhall.store.errors import FolderInUse
from playhall.store.postgres import NOW, open_postgres, shown

TERM_SECONDS = 5
RENEWAL_SECONDS = 1
_IDLE_MS = 3_000
"""How long a frozen holder's open transaction may keep the row locked."""

_EXTEND = f"expires_at = {NOW} + {TERM_SECONDS * 1000}"


class Deposed(Exception):
    def __str__(self) -> str:
        return "another server has taken over the database"


def _run(engine: Engine, sql: str, *parameters: object) -> Row[Any] | None:
    """With no transaction, which a process that froze halfway would leave open."""
    with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        return connection.exec_driver_sql(sql, parameters).first()


def hall_id(engine: Engine) -> str:
    row = _run(engine, "SELECT hall FROM lease")
    assert row
    return str(row.hall)


def holder(engine: Engine) -> str | None:
    """What the server that holds the lease has said of itself."""
    row = _run(engine, f"SELECT holder FROM lease WHERE expires_at > {NOW}")
    return row.holder if row else None


class Lease:
    """Held from `take` until `close`, and renewed meanwhile by a thread."""

    def __init__(self, engine: Engine, epoch: int, asked_at: float) -> None:
        self.epoch = epoch
        self.engine = engine.execution_options(fence=self.fence)
        """Commits through it fail once the lease has been lost."""
        self.deposed = False
        self.wanted: Callable[[], bool] = lambda: True
        """Asked before each renewal, so that a server that has hung lets the lease run out."""
        self._sure_until = asked_at + TERM_SECONDS
        self._closing = Event()
        self._thread = Thread(target=self._keep, name="lease", daemon=True)
        self._thread.start()

    @classmethod
    def take(cls, engine: Engine) -> "Lease | None":
        """None while another holds it."""
        asked_at = time.monotonic()
        claim = f"UPDATE lease SET epoch = epoch + 1, holder = NULL, {_EXTEND}"
        row = _run(engine, f"{claim} WHERE expires_at <= {NOW} RETURNING epoch")
        return cls(engine, row.epoch, asked_at) if row else None

    @property
    def certain(self) -> bool:
        """Whether nobody else can hold it now."""
        return not self.deposed and time.monotonic() < self._sure_until

    def announce(self, holder: str) -> None:
        _run(self.engine, "UPDATE lease SET holder = %s WHERE epoch = %s RETURNING epoch", holder, self.epoch)

    def close(self) -> None:
        self._closing.set()
        self._thread.join(TERM_SECONDS)

    def fence(self, cursor: DBAPICursor) -> None:
        """Begins each commit. The row stays locked until its end, so nobody takes over in the middle."""
        timeout = f"set_config('idle_in_transaction_session_timeout', '{_IDLE_MS}', true)"
        cursor.execute(f"SELECT {timeout} FROM lease WHERE epoch = %s FOR SHARE", (self.epoch,))
        if cursor.fetchone() is None:
            raise Deposed

    def _keep(self) -> None:
        while not self.deposed and not self._closing.wait(RENEWAL_SECONDS):
            asked_at = time.monotonic()
            with suppress(DBAPIError):
                if self.wanted():
                    renewed = _run(self.engine, f"UPDATE lease SET {_EXTEND} WHERE epoch = %s RETURNING id", self.epoch)
                    self.deposed, self._sure_until = not renewed, asked_at + TERM_SECONDS
        self._sure_until = 0
        with suppress(DBAPIError):
            release = "UPDATE lease SET epoch = epoch + 1, expires_at = 0, holder = NULL WHERE epoch = %s RETURNING id"
            _run(self.engine, release, self.epoch)


@contextmanager
def leased(url: str, data: Path, wait: bool = False) -> Iterator[Lease]:
    """The database to ourselves. With `wait`, the lease of a server that was killed is given time to run out."""
    with open_postgres(url, data) as engine:
        given_up = time.monotonic() + (TERM_SECONDS + RENEWAL_SECONDS) * wait
        while not (lease := Lease.take(engine)):
            if time.monotonic() >= given_up:
                raise FolderInUse(f"Another Playhall server is using {shown(url)}. To stand by, use --role hall.")
            time.sleep(0.25)
        try:
            yield lease
        finally:
            lease.close()
