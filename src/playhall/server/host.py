"""Moderating from the host: through the running hall if there is one, or else straight on its data.

The right comes from being able to read the data folder, never from an address.
"""

import os
import re
import ssl
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from random import SystemRandom
from urllib.error import HTTPError
from urllib.request import HTTPSHandler, ProxyHandler, Request, build_opener

from msgspec import DecodeError, Struct, json
from sqlalchemy import Engine

from playhall.hall.context import Context
from playhall.hall.door import Hall
from playhall.hall.needs import needs_of
from playhall.hall.stored import Account, Needs, Recovery
from playhall.protocol import Refused
from playhall.protocol.commands import Moderate
from playhall.protocol.events import Error
from playhall.server.halltime import calendar_ms
from playhall.server.passwords import hash_password, password_to_set
from playhall.server.settings import Settings
from playhall.store import reads
from playhall.store.database import DATABASE_FILE, FolderInUse, StoreError, open_folder, sqlite_engine
from playhall.store.lease import Lease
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


@contextmanager
def published_key(settings: Settings, lease: Lease | None, url: str, key: str) -> Iterator[None]:
    """Leave the running hall's address and key with its data, where only those who have that can read them."""
    folder, tls_cert = Path(settings.data), settings.tls_cert
    certificate = _CERTIFICATE.findall(Path(tls_cert).read_text("latin-1"))[0] if tls_cert else None
    if lease:
        lease.announce(json.encode(_HostKey(url, key, certificate)).decode())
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


@contextmanager
def readable(settings: Settings) -> Iterator[Engine]:
    """The hall's database, up to date. It is left unlocked, so a server may start or stop meanwhile."""
    folder = _existing(settings)
    with suppress(FolderInUse), open_folder(folder):
        pass
    engine = sqlite_engine(folder / DATABASE_FILE)
    try:
        yield engine
    finally:
        engine.dispose()


def everyone(settings: Settings) -> list[Account]:
    with readable(settings) as engine:
        return reads.accounts(engine)


def moderate(settings: Settings, command: Moderate) -> None:
    """Raises `Refused` or `StoreError`."""
    folder = _existing(settings)
    try:
        with open_folder(folder) as engine:
            last_deed = reads.recover(engine).last_deed
            hall = Hall(Context({}, (), settings, SystemRandom(), calendar_ms), Recovery(last_deed=last_deed), 0)
            found = reads.find(engine, needs_of(command, None) or Needs())
            if password := password_to_set(command):
                found.new_hash = hash_password(password)
            hall.moderate_as_host(command, found, 0)
            with engine.connect() as connection:
                commit(connection, hall.outbox.writes)
    except FolderInUse:
        ask_the_running_hall(folder, HOST_ROUTE, command)


def _existing(settings: Settings) -> Path:
    folder = Path(settings.data)
    if not os.path.isfile(folder / DATABASE_FILE):  # noqa: PTH113 - Path.is_file raises for a folder that is shut to us
        raise StoreError(f"There is no hall that you can read in {folder}. Name its folder with --data.")
    return folder


def running_at(folder: Path) -> str | None:
    """The address that the hall with this data left there. None if it has stopped, or its folder is shut to us."""
    try:
        return json.decode((folder / _KEY_FILE).read_bytes(), type=_HostKey).url
    except (OSError, DecodeError):
        return None


def ask_the_running_hall(folder: Path, route: str, body: object) -> bytes:
    try:
        host = json.decode((folder / _KEY_FILE).read_bytes(), type=_HostKey)
        request = Request(host.url + route, json.encode(body), {"Authorization": f"Bearer {host.key}"})
        try:
            with build_opener(ProxyHandler({}), _trusting(host.certificate)).open(request, timeout=30) as answer:
                return bytes(answer.read())
        except HTTPError as response:
            error = json.decode(response.read(), type=Error)
            raise Refused(error.code, error.reason, error.message, error.params) from None
    except (OSError, DecodeError) as error:
        raise StoreError(f"The hall that uses {folder} does not answer ({error}). Try again in a moment.") from None


def _trusting(certificate: str | None) -> HTTPSHandler:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname = False
    context.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN
    if certificate:
        context.load_verify_locations(cadata=certificate)
    return HTTPSHandler(context=context)
