"""A hall served in the test's own event loop, and a bare WebSocket to talk to it."""

import asyncio
import json
import sqlite3
from contextlib import AsyncExitStack, closing
from functools import cache
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp

from playhall.client import Client
from playhall.server.app import running
from playhall.server.settings import Settings
from playhall.store.database import open_folder
from playhall.store.folder import DATABASE_FILE
from playhall.store.postgres import connected
from playhall.store.rows import hall_tables
from playhall.store.schema import metadata

UNPACED = 1_000_000
"""An allowance that no test uses up, so that none is slowed by the machine's speed."""


@cache
def migrated_file():
    """A new hall's database, which is quicker to copy than to make. A `HallProcess` makes its own."""
    with TemporaryDirectory() as folder:
        with open_folder(Path(folder)):
            pass
        return Path(folder, DATABASE_FILE).read_bytes()


class LiveHall(AsyncExitStack):
    def __init__(self, folder):
        super().__init__()
        self.data = folder / "data"
        self.port = 0
        self._engine = None
        self._server = AsyncExitStack()

    async def __aenter__(self):
        self.push_async_callback(self.stop)
        self.http = await self.enter_async_context(aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)))
        return self

    async def start(self, resources=None, **settings):
        usual = {"data": str(self.data), "port": self.port, "work_ms_per_second": UNPACED, "compiled_engines": False}
        settings = Settings(**usual | {"find_puzzles": False, "daily_backups": False} | settings)
        self.database = settings.database
        if not self.database and settings.data == str(self.data) and not self.data.exists():
            self.data.mkdir(mode=0o700, parents=True)
            (self.data / DATABASE_FILE).write_bytes(migrated_file())
        hall = await self._server.enter_async_context(running(settings, resources))
        self.url, self.owner_key = hall.url, hall.owner_key
        self.gateways = hall.gateways
        self.port = int(self.url.rpartition(":")[2])
        return self

    async def stop(self):
        await self._server.aclose()

    async def guest(self, name, **credentials):
        return await self.enter_async_context(Client(self.url, name=name, **credentials))

    async def table(self, game="oware", names=("Ama", "Kofi"), **settings):
        """Two clients' ends of a match that has begun, in the order of their seats."""
        host, guest = [await self.guest(name) for name in names]
        first = await host.create(game, seat=0, **settings)
        second = await guest.join(invite=first.info.invite)
        await first.until(lambda state: state.status == "playing")
        return first, second

    async def socket(self, name=None):
        socket = Socket(await self.enter_async_context(self.http.ws_connect(f"{self.url}/ws", compress=15)))
        if name:
            socket.token = (await socket.ask("hello", protocol=1, name=name))["token"]
        return socket

    def dump(self):
        """Without the explorer's index, which changes in its own time."""
        kept = [each for each in hall_tables(metadata) if not each.name.startswith("explorer_")]
        if self.database:
            self._engine = self._engine or self.enter_context(connected(self.database))
            tables = (f"(SELECT array_agg(t::text ORDER BY t) FROM {each.name} t)" for each in kept)
            with self._engine.connect() as connection:
                return connection.exec_driver_sql(f"SELECT {', '.join(tables)}").one()
        with closing(sqlite3.connect(self.data / DATABASE_FILE)) as database:
            return [database.execute(f"SELECT * FROM {table.name}").fetchall() for table in kept]

    async def get(self, path, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        async with self.http.get(self.url + path, headers=headers) as response:
            return response.status, await response.json()


class Socket:
    def __init__(self, raw):
        self.raw = raw
        self.received = []
        self._ids = count(1)

    async def send(self, t, **fields):
        await self.raw.send_json({"t": t, "id": (id := next(self._ids))} | fields)
        return id

    async def next(self, **wanted):
        """Skip to the next message with these fields."""
        while True:
            self.received.append(message := json.loads(await self.raw.receive_str(timeout=30)))
            if wanted.items() <= message.items():
                return message

    async def ask(self, t, **fields):
        return await self.next(id=await self.send(t, **fields))


async def eventually(condition):
    async with asyncio.timeout(60):
        while not (result := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    return result
