"""Starting and stopping a hall."""

from __future__ import annotations

import asyncio
import socket
import ssl
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import AsyncExitStack, aclosing, asynccontextmanager, closing, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from secrets import token_urlsafe
from typing import Any, NoReturn

from aiohttp import web
from sqlalchemy import Engine

from playhall.protocol import Refused
from playhall.server.admin.host import published_key
from playhall.server.backups import AutomaticBackups
from playhall.server.classic.gateways import classic_ports, classic_protocols
from playhall.server.core.connection import Connection
from playhall.server.core.fanout import Fanout, Sink
from playhall.server.core.runtime import HallRuntime
from playhall.server.explorer.indexer import Indexer
from playhall.server.http.answers import refusals
from playhall.server.http.api import Api
from playhall.server.http.archive.executor import ArchiveExecutor
from playhall.server.http.archive.routes import ArchiveRoutes
from playhall.server.http.backup_download import BackupRoutes
from playhall.server.http.best_lines import BestLinesRoutes
from playhall.server.http.charging import charging
from playhall.server.http.class_export import ClassExportRoutes
from playhall.server.http.club.routes import ClubRoutes
from playhall.server.http.entry_list import EntryListRoutes
from playhall.server.http.metrics import HallMetrics
from playhall.server.http.puzzles import PuzzleRoutes
from playhall.server.http.records.board_routes import BoardRecordRoutes
from playhall.server.http.records.converting import ConvertingRoutes
from playhall.server.http.records.exports import ExportRoutes
from playhall.server.http.records.imports import ImportRoutes
from playhall.server.http.records.record_uploads import RecordUploads
from playhall.server.http.register import RegisterRoutes
from playhall.server.http.report.routes import ReportRoutes
from playhall.server.http.review import ReviewRoutes
from playhall.server.http.static import add_safety_headers, page_routes
from playhall.server.http.status import StatusRoutes
from playhall.server.http.studies.routes import StudyRoutes
from playhall.server.http.tournament_exports import TournamentExportRoutes
from playhall.server.http.tournaments import TournamentRoutes
from playhall.server.net.acceptor import Acceptor
from playhall.server.net.addresses import listen, own_url, shared_urls
from playhall.server.net.listener import serving
from playhall.server.net.tls import tls_context
from playhall.server.settings import Settings
from playhall.server.workers.qr_codes import QrCodes
from playhall.server.workers.record_converter import RecordConverter
from playhall.server.workers.sheet_reader import SheetReader
from playhall.store.database import open_folder
from playhall.store.errors import StoreError
from playhall.store.lease import Lease, leased


@dataclass(frozen=True, slots=True)
class Running:
    url: str
    shared_urls: list[str]
    """How others reach the hall, the likeliest first. Empty if they cannot."""
    owner_key: str | None
    """Makes its user the owner, if the hall has none."""
    gateways: dict[str, int]
    """The port of each classic gateway, by its client's name."""
    failure: asyncio.Future[NoReturn]
    """Raises if the server cannot go on."""


@dataclass(frozen=True, slots=True)
class ListeningPort:
    """The port that a server listens on."""

    listener: socket.socket
    tls: ssl.SSLContext | None
    url: str
    shared_urls: list[str]

    @classmethod
    @contextmanager
    def opened(cls, settings: Settings) -> Iterator[ListeningPort]:
        tls = tls_context(settings)
        with listen(settings.host, settings.port) as listener:
            host, port = listener.getsockname()[:2]
            address = host, port, "https" if tls else "http"
            found = [] if settings.role == "hall" else shared_urls(*address)
            yield cls(listener, tls, own_url(*address), [settings.public_url] if settings.public_url else found)


@dataclass(frozen=True, slots=True)
class ActiveHall:
    runtime: HallRuntime
    acceptor: Acceptor
    app: web.Application


@asynccontextmanager
async def running(settings: Settings, resources: Mapping[str, Any] | None = None) -> AsyncIterator[Running]:
    """A hall that serves until the block ends. Raises `StoreError` or `SettingsError` if it cannot start.

    Each game is given those of the `resources` that it takes.
    """
    async with AsyncExitStack() as stack:
        data = Path(settings.data)
        lease = stack.enter_context(leased(settings.database, data, wait=True)) if settings.database else None
        engine = lease.engine if lease else stack.enter_context(open_folder(data))
        port = stack.enter_context(ListeningPort.opened(settings))
        hall = await stack.enter_async_context(active_hall(settings, resources or {}, port, engine, lease))
        # These close first. Their clients cannot come back, so their matches end now and do not wait for them.
        protocols = await stack.enter_async_context(classic_protocols(hall.runtime))
        ports = await stack.enter_async_context(classic_ports(settings, protocols))
        failure = asyncio.create_task(_until_deposed(lease))
        stack.callback(failure.cancel)
        yield Running(port.url, port.shared_urls, hall.runtime.dispatcher.queries.owner_key, ports, failure)


@asynccontextmanager
async def active_hall(
    settings: Settings,
    resources: Mapping[str, Any],
    port: ListeningPort,
    engine: Engine,
    lease: Lease | None,
    fanout: type[Fanout] = Fanout,
) -> AsyncIterator[ActiveHall]:
    async with AsyncExitStack() as stack:
        runtime = HallRuntime(settings, engine, resources, fanout)
        stack.push_async_callback(runtime.close)
        await stack.enter_async_context(aclosing(Indexer(runtime)))
        backups = await stack.enter_async_context(aclosing(AutomaticBackups(settings)))
        host_key = token_urlsafe()
        stack.enter_context(published_key(settings, lease, port.url, host_key))

        app = web.Application(middlewares=[refusals, charging(runtime, host_key)])
        app.add_routes(page_routes())
        executor = stack.enter_context(closing(ArchiveExecutor(engine)))
        archive = ArchiveRoutes(runtime, executor)
        uploads = RecordUploads(runtime)
        app.add_routes(ExportRoutes(runtime, executor, archive).routes())
        app.add_routes(ImportRoutes(runtime, executor, uploads, host_key).routes())
        app.add_routes(BoardRecordRoutes(runtime, executor, uploads).routes())
        converter = await stack.enter_async_context(aclosing(RecordConverter()))
        app.add_routes(ConvertingRoutes(runtime, converter).routes())
        app.add_routes(TournamentExportRoutes(runtime, executor).routes())
        app.add_routes(PuzzleRoutes(runtime, executor).routes())
        app.add_routes(ClubRoutes(runtime, executor).routes())
        app.add_routes(Api(runtime, next(iter(port.shared_urls), None), host_key).routes())
        app.add_routes(archive.routes())
        app.add_routes(BackupRoutes(runtime, backups).routes())
        app.add_routes(StatusRoutes(runtime, backups).routes())
        app.add_routes(StudyRoutes(runtime, executor).routes())
        app.add_routes(ClassExportRoutes(runtime, executor).routes())
        app.add_routes(ReportRoutes(runtime, executor, next(iter(port.shared_urls), port.url)).routes())
        app.add_routes(ReviewRoutes(runtime).routes())
        app.add_routes(BestLinesRoutes(runtime, executor).routes())
        app.add_routes(stack.enter_context(closing(HallMetrics(runtime))).routes())
        qr_codes = await stack.enter_async_context(aclosing(QrCodes()))
        app.add_routes(TournamentRoutes(runtime, qr_codes, next(iter(port.shared_urls), port.url)).routes())
        sheets = await stack.enter_async_context(aclosing(SheetReader()))
        app.add_routes(EntryListRoutes(runtime, sheets).routes())
        app.add_routes(RegisterRoutes(runtime, sheets, qr_codes).routes())
        app.on_response_prepare.append(add_safety_headers)
        app.on_shutdown.append(lambda app: runtime.disconnect_everyone())
        new_handler = (
            edges_only if settings.role else partial(Connection, runtime, hello_seconds=settings.hello_timeout)
        )
        acceptor = await stack.enter_async_context(serving(settings, port.listener.dup(), port.tls, app, new_handler))
        yield ActiveHall(runtime, acceptor, app)


def edges_only(sink: Sink, address: str) -> NoReturn:
    raise Refused.because("unavailable", "no_hall", "own_port")


async def _until_deposed(lease: Lease | None) -> NoReturn:
    while not (lease and lease.deposed):  # noqa: ASYNC110 - a thread sets it
        await asyncio.sleep(1)
    raise StoreError("Another Playhall server has taken over the database, so this one has stopped.")
