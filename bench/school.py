"""Ten times a usual school in one hall: `python -m bench.school [CLASSES [AT_ONCE]]`, by default 180 and 6.

Each class has 28 pupils, and each teacher six classes. After a restart, the classes sign in AT_ONCE at a time from one
address, with six pupils in each mistyping twice. They stay, and are paired. The first of those waves meets the default
limits. The others would come from other schools' addresses, so the limits on an address are lifted for them.
"""

import asyncio
import resource
import sys
import time
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from aiohttp import ClientSession, ClientWebSocketResponse, TCPConnector

from bench.loading import Server, folder_on_disk, spread
from playhall.protocol.commands import Moderate
from playhall.server.admin.host import moderate
from playhall.server.settings import Settings

PUPILS = 28
MISTYPING = 6
CLASSES_A_TEACHER = 6
UNLIMITED = "--no-limits-from", "127.0.0.0/8"

Message = dict[str, Any]


@dataclass(frozen=True)
class Register:
    teacher_token: str
    id: str
    cards: list[str]


class Device:
    """A connection that is always read, so that it answers pings, and that keeps only its replies."""

    def __init__(self, socket: ClientWebSocketResponse) -> None:
        self._socket = socket
        self._ids = count(1)
        self._replies: asyncio.Queue[Message] = asyncio.Queue()
        self._reading = asyncio.create_task(self._read())

    async def ask(self, t: str, refusal: str | None = None, **fields: Any) -> Message:
        await self._socket.send_json({"t": t, "id": next(self._ids)} | fields)
        reply = await asyncio.wait_for(self._replies.get(), 120)
        if reply.get("reason") != refusal:
            raise AssertionError(f"{t} gave {reply}.")
        return reply

    async def _read(self) -> None:
        async for frame in self._socket:
            if (message := frame.json())["t"] in ("ok", "error"):
                self._replies.put_nowait(message)


class School:
    def __init__(self, http: ClientSession, server: Server) -> None:
        self._http = http
        self._server = server
        self._devices: list[Device] = []

    async def connect(self) -> Device:
        self._devices.append(device := Device(await self._http.ws_connect(f"{self._server.url}/ws")))
        return device

    async def enrol(self, classes: int, folder: str) -> list[Register]:
        registers = []
        for number in range(classes):
            if not number % CLASSES_A_TEACHER:
                teacher, name = await self.connect(), f"Teacher {number}"
                greeted = await teacher.ask("hello", protocol=1, name=name, password="correct horse", register=True)
                await asyncio.to_thread(moderate, Settings(data=folder), Moderate(name=name, action="make_teacher"))
            id = (await teacher.ask("create_class", name=f"Class {number}"))["class"]
            names = [f"Zoë Lefèvre-Okafor {n}" for n in range(PUPILS)]
            added = await teacher.ask("add_pupils", names=names, **{"class": id})
            registers.append(Register(greeted["token"], id, [each["card"] for each in added["pupils"]]))
        return registers

    async def sign_in(self, card: str, mistakes: int) -> None:
        device = await self.connect()
        for _ in range(mistakes):
            await device.ask("hello", "unknown_card", protocol=1, card=card[:-1])
        await device.ask("hello", protocol=1, card=card.lower())

    async def begin_lesson(self, register: Register) -> float:
        """The seconds until everyone is signed in and at a board."""
        began, teacher, of_class = time.monotonic(), await self.connect(), {"class": register.id}
        await teacher.ask("hello", protocol=1, token=register.teacher_token)
        await teacher.ask("follow_class", **of_class)
        await asyncio.gather(*(self.sign_in(card, 2 * (n < MISTYPING)) for n, card in enumerate(register.cards)))
        paired = await teacher.ask("pair_class", game="oware", **of_class)
        assert len(paired["matches"]) == PUPILS // 2
        return time.monotonic() - began

    async def wave(self, registers: list[Register]) -> list[float]:
        return await asyncio.gather(*map(self.begin_lesson, registers))

    def restart(self, *options: str) -> float:
        self._server.kill()
        began = time.monotonic()
        self._server.start(*options)
        return time.monotonic() - began


async def measure(server: Server, folder: str, classes: int, at_once: int) -> None:
    async with ClientSession(connector=TCPConnector(limit=0)) as http:
        school, began = School(http, server), time.monotonic()
        registers = await school.enrol(classes, folder)
        print(f"{classes * PUPILS:,} pupils in {classes} classes were enrolled in {time.monotonic() - began:.1f} s.")
        print(f"The hall restarts in {school.restart():.1f} s, and takes {server.rss_mib():.0f} MiB.")
        seconds = await school.wave(registers[:at_once])
        print(f"Under the default limits, {len(seconds)} classes at once reach their boards in {spread(seconds)} s.")
        school.restart(*UNLIMITED)
        waves = [await school.wave(registers[first : first + at_once]) for first in range(at_once, classes, at_once)]
        if seconds := [each for wave in waves for each in wave]:
            print(f"The other {len(seconds)} reach theirs in {spread(seconds)} s.", end=" ")
            print(f"With them all there, the hall takes {server.rss_mib():.0f} MiB.")
        print(f"With every lesson on, it restarts in {school.restart():.1f} s.")


def main(classes: int = 180, at_once: int = 6) -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with folder_on_disk() as folder:
        server = Server([sys.executable, "-m", "playhall", "serve", "--data", folder, "--port", "0"], Path(folder))
        server.start(*UNLIMITED)
        try:
            asyncio.run(measure(server, folder, classes, at_once))
        finally:
            server.kill()


if __name__ == "__main__":
    if len(sys.argv) > 3 or not all(each.isdigit() and int(each) for each in sys.argv[1:]):
        sys.exit(__doc__)
    main(*map(int, sys.argv[1:]))
