"""Moderating from the host: through the running hall if there is one, or else straight on its data.

The right comes from being able to read the data folder or the database, never from an address.
"""

import os
import re
import ssl
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from random import SystemRandom
from typing import Any
from urllib.error import HTTPError
from urllib.request import HTTPSHandler, ProxyHandler, Request, build_opener

from msgspec import DecodeError, Struct, json
from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from playhall.hall.core.computations import PasswordHash
from playhall.hall.core.context import Context
from playhall.hall.hall import Hall
from playhall.hall.storage.read_requests import Request as HallRequest
from playhall.hall.storage.writes import Account
from playhall.protocol import Refused
from playhall.protocol.commands import Moderate
from playhall.protocol.events import Error
from playhall.server.core.clock import calendar_ms
from playhall.server.core.passwords import hash_password
from playhall.server.settings import Settings
from playhall.store import reads
from playhall.store.database import existing_file, open_folder, sqlite_engine
from playhall.store.dialects import snapshot
from playhall.store.errors import FolderInUse, StoreError, cause
from playhall.store.folder import DATABASE_FILE
from playhall.store.lease import Deposed, Lease, holder, leased
from playhall.store.postgres import connected, hall_revision, open_postgres, shown
from playhall.store.tables.people import accounts
from playhall.store.writes import commit

HOST_ROUTE = "/api/host"
HOST_IMPORT_ROUTE = "/api/host/import"
HOST_BOT_ROUTE = "/api/host/bot"
_KEY_FILE = "host.json"
_CERTIFICATE = re.compile("-----BEGIN [A-Z0-9 ]*CERTIFICATE-----.*?CERTIFICATE-----", re.DOTALL)


class _HostKey(Struct):
    url: str
    key: str
    certificate: str | None = None
    """With TLS, the one to expect, which will not be in the name of this address."""
    edges: str | None = None
    """Where players connect, if not to `url`."""


@contextmanager
def published_key(settings: Settings, lease: Lease | None, url: str, key: str) -> Iterator[None]:
    """Leave the running hall's address and key with its data, where only those who have that can read them."""
    folder, tls_cert = Path(settings.data), settings.tls_cert
    certificate = _CERTIFICATE.findall(Path(tls_cert).read_text("latin-1"))[0] if tls_cert else None
    if lease:
        edges = settings.public_url if settings.role else None
        lease.announce(json.encode(_HostKey(url, key, certificate, edges)).decode())
        yield
        return
    path = folder / _KEY_FILE
    try:
        path.unlink(missing_ok=True)
        with open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(json.encode(_HostKey(url, key, certificate)))
    except OSError as error:
        raise StoreError(f"Cannot write to the data folder {folder} ({error.strerror}).") from None
    try:
        yield
    finally:
        path.unlink(missing_ok=True)


def whereabouts(settings: Settings) -> str:
    """The hall's folder or database, fit to be shown."""
    return shown(settings.database) if settings.database else settings.data


@contextmanager
def readable(settings: Settings) -> Iterator[Engine]:
    """The hall's database, up to date. It is left unlocked, so a server may start or stop meanwhile."""
    _require_hall(settings)
    with ExitStack() as stack:
        if settings.database:
            engine = stack.enter_context(open_postgres(settings.database, Path(settings.data)))
        else:
            with suppress(FolderInUse), open_folder(Path(settings.data)):
                pass
            engine = sqlite_engine(Path(settings.data, DATABASE_FILE))
            stack.callback(engine.dispose)
        with _database_errors(settings, engine):
            yield engine


@contextmanager
def writable(settings: Settings) -> Iterator[Engine]:
    """The hall's database to ourselves, made if need be. Raises `FolderInUse` if a server has it."""
    with ExitStack() as stack:
        url, data = settings.database, Path(settings.data)
        engine = stack.enter_context(leased(url, data)).engine if url else stack.enter_context(open_folder(data))
        with _database_errors(settings, engine):
            yield engine


@contextmanager
def _database_errors(settings: Settings, engine: Engine) -> Iterator[None]:
    try:
        yield
    except (DBAPIError, engine.dialect.loaded_dbapi.Error, Deposed) as error:
        raise StoreError(f"Cannot use the hall in {whereabouts(settings)}: {cause(error)}.") from None


def everyone(settings: Settings) -> list[Account]:
    with readable(settings) as engine, snapshot(engine) as connection:
        return accounts(connection)


def moderate(settings: Settings, command: Moderate) -> None:
    """Raises `Refused` or `StoreError`."""
    _require_hall(settings)
    try:
        with writable(settings) as engine:

            def reader(request: HallRequest[Any]) -> Any:
                return (
                    hash_password(request.password)
                    if isinstance(request, PasswordHash)
                    else reads.read(engine, request)
                )

            hall = Hall(Context({}, (), settings, SystemRandom(), calendar_ms), reader)
            hall.run(lambda hall, now: hall.moderate_as_host(command, now), 0, reader)
            with engine.connect() as connection:
                commit(connection, hall.outbox.writes)
    except FolderInUse:
        ask_the_running_hall(settings, HOST_ROUTE, command)


def _require_hall(settings: Settings) -> None:
    if settings.database:
        hall_revision(settings.database)
    else:
        existing_file(Path(settings.data))


def _host_key(settings: Settings) -> _HostKey | None:
    """What the running hall left with its data. None if it has stopped, or its folder is shut to us."""
    try:
        if not settings.database:
            return json.decode(Path(settings.data, _KEY_FILE).read_bytes(), type=_HostKey)
        with connected(settings.database) as engine, _database_errors(settings, engine):
            return json.decode(holder(engine) or "", type=_HostKey)
    except (OSError, DecodeError):
        return None


def running_at(settings: Settings) -> str | None:
    """Where a player finds the hall that is running on this data. Raises `StoreError`."""
    if settings.database:
        hall_revision(settings.database)
    host = _host_key(settings)
    return (host.edges or host.url) if host else None


def ask_the_running_hall(settings: Settings, route: str, body: object) -> bytes:
    silent = f"The hall that uses {whereabouts(settings)} does not answer"
    if not (host := _host_key(settings)):
        raise StoreError(f"{silent}, as it is starting or stopping, or another command has it. Try again in a moment.")
    try:
        request = Request(host.url + route, json.encode(body), {"Authorization": f"Bearer {host.key}"})
        try:
            with build_opener(ProxyHandler({}), _trusting(host.certificate)).open(request, timeout=30) as answer:
                return bytes(answer.read())
        except HTTPError as response:
            error = json.decode(response.read(), type=Error)
            raise Refused(error.code, error.reason, error.message, error.params) from None
    except (OSError, DecodeError) as error:
        where = ", on the computer where it runs" if settings.database else ""
        raise StoreError(f"{silent} ({error}). Try again in a moment{where}.") from None


def _trusting(certificate: str | None) -> HTTPSHandler:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname = False
    context.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN
    if certificate:
        context.load_verify_locations(cadata=certificate)
    return HTTPSHandler(context=context)
