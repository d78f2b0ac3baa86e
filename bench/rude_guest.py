"""Two players' moves while one guest asks in 15 loops for costly things, under the default limits.

    python -m bench.rude_guest [--case NAME]... [--seconds 5]

The hall, the players and the rude guest are three processes, on loopback. Each case has a new guest with a full
allowance, at an address of its own in 127.0.0.0/8, which needs Linux. The run fails if a case serves nothing, or if its
median move is over both 25 ms and 5 times the quiet hall's.
"""

import argparse
import asyncio
import sys
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from multiprocessing import get_context
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from aiohttp import ClientSession, ClientWebSocketResponse, TCPConnector
from msgspec import json

from bench.archive import fill
from bench.loading import Server, folder_on_disk
from bench.requests.largest import endless_oware

LOOPS = 15
ARCHIVED = 20_000
LONG_PLIES = 6_000
REVIEWED_PLIES = 2_000
BETWEEN_MOVES = 0.02
SET_UP_SECONDS = 120


class Declined(Exception):
    """The hall refused a command or a request."""


class Socket:
    def __init__(self, raw: ClientWebSocketResponse) -> None:
        self.raw = raw
        self.token = ""
        self._ids = count(1)

    async def ask(self, t: str, **fields: Any) -> dict[str, Any]:
        await self.raw.send_json({"t": t, "id": (id := next(self._ids))} | fields)
        while (reply := await self.next("ok", "error"))["id"] != id:
            pass
        if reply["t"] == "error":
            raise Declined(reply["message"])
        return reply

    async def next(self, *tags: str) -> dict[str, Any]:
        """Other messages are skipped undecoded, to leave the processor to the hall."""
        beginnings = tuple(f'{{"t":"{tag}"' for tag in tags)
        while not (text := await self.raw.receive_str()).startswith(beginnings):
            pass
        return json.decode(text, type=dict[str, Any])


def session(url: str, host: int) -> ClientSession:
    return ClientSession(url, connector=TCPConnector(limit=0, local_addr=(f"127.0.0.{host}", 0)))


async def greeted(http: ClientSession, **credentials: str) -> Socket:
    socket = Socket(await http.ws_connect("/ws", max_msg_size=0))
    socket.token = (await socket.ask("hello", protocol=1, **credentials))["token"]
    return socket


@dataclass
class Table:
    match: str
    seats: list[Socket]
    ply: int = 0

    async def move(self, move: str) -> None:
        await self.seats[self.ply % 2].ask("move", match=self.match, n=self.ply // 2, move=move)
        self.ply += 1


async def table(http: ClientSession, name: str, moves: list[str]) -> Table:
    first, second = [await greeted(http, name=f"{name} {seat}") for seat in range(2)]
    created = await first.ask("create", game="oware", seat=0)
    await second.ask("join", invite=created["invite"])
    seated = Table(created["match"], [first, second])
    for move in moves:
        await seated.move(move)
    return seated


@dataclass(frozen=True)
class Scene:
    """What there is to ask for."""

    url: str
    league: str
    finished_match: str
    long_match: str
    long_match_tokens: list[str]
    long_match_last_move: str


async def set_up(url: str, moves: list[str]) -> Scene:
    async with session(url, 2) as http, asyncio.timeout(SET_UP_SECONDS):
        finished, long = await asyncio.gather(
            table(http, "Reviewed", moves[:REVIEWED_PLIES]), table(http, "Long", moves[:LONG_PLIES])
        )
        players = [each.token for each in long.seats]
        await (await greeted(http, token=finished.seats[0].token)).ask("resign", match=finished.match)
        organiser = await greeted(http, name="Organiser")
        created = await organiser.ask("create_tournament", name="League", game="oware", format="league", double=True)
        for number in range(64):
            entrant = await greeted(http, name=f"Entrant {number}")
            await entrant.ask("enter_tournament", tournament=created["tournament"])
            await entrant.raw.close()
        await organiser.ask("organise", tournament=created["tournament"], action="start")
        return Scene(url, created["tournament"], finished.match, long.match, players, moves[LONG_PLIES - 1])


class RudeGuest:
    """Each public method is one round of a case's loop. It raises `Declined` if the hall refuses."""

    def __init__(self, scene: Scene, http: ClientSession, token: str) -> None:
        self._scene, self._http, self._token = scene, http, token
        self._numbers = count()
        self._judged = 0
        self._players: list[Socket] = []
        self._taking_back = asyncio.Lock()

    async def league_json(self) -> None:
        await self._get(f"/api/tournaments/{self._scene.league}")

    async def league_csv(self) -> None:
        await self._get(f"/api/tournaments/{self._scene.league}.csv")

    async def qr_codes(self) -> None:
        await self._get("/api/qr.svg", link=f"https://hall.example/{next(self._numbers)}/".ljust(300, "x"))

    async def followers(self) -> None:
        async with self._http.ws_connect("/ws", max_msg_size=0) as raw:
            socket = Socket(raw)
            await socket.ask("hello", protocol=1, token=self._token)
            await socket.ask("follow_tournament", tournament=self._scene.league)
            await socket.next("tournament")

    async def searches(self) -> None:
        await self._get("/api/matches", player=f"Player {1 + next(self._numbers) % 3}", limit=100)

    async def exports(self) -> None:
        await self._get("/api/matches.json", player=f"Player {502 + next(self._numbers) % 499}")

    async def reviews(self) -> None:
        piece = json.decode(await self._get(f"/api/matches/{self._scene.finished_match}/review", start=self._judged))
        self._judged = max(self._judged, piece["start"] + len(piece["moves"]))

    async def takebacks(self) -> None:
        """The guest holds both seats. A match has one offer at a time, so the loops follow each other with no pause."""
        match = self._scene.long_match
        async with self._taking_back:
            if not self._players:
                self._players = [await greeted(self._http, token=each) for each in self._scene.long_match_tokens]
            first, second = self._players
            await second.ask("offer", match=match, kind="takeback")
            await first.ask("accept", match=match, kind="takeback")
            state = await first.next("state")
            await second.ask("move", match=match, n=state["played"][1], move=self._scene.long_match_last_move)

    async def _get(self, path: str, **query: str | int) -> bytes:
        async with self._http.get(path, params=query, headers={"Authorization": f"Bearer {self._token}"}) as response:
            body = await response.read()
        if not response.ok:
            raise Declined(body)
        return body


CASES: dict[str, tuple[str, Callable[[RudeGuest], Awaitable[None]]]] = {
    "json": ("A double league of 64, as JSON", RudeGuest.league_json),
    "csv": ("The same, as CSV", RudeGuest.league_csv),
    "qr": ("QR codes of ever new links", RudeGuest.qr_codes),
    "follow": ("New connections that follow that league", RudeGuest.followers),
    "search": (f"Searches of {ARCHIVED:,} matches", RudeGuest.searches),
    "export": ("Exports of a player's matches", RudeGuest.exports),
    "review": (f"Reviews of {REVIEWED_PLIES:,} plies", RudeGuest.reviews),
    "takeback": (f"Take-backs at {LONG_PLIES:,} plies", RudeGuest.takebacks),
}


def be_rude(scene: Scene, case: str, seconds: float) -> Counter[str]:
    """In the rude guest's process. It never waits before asking again."""
    counts = Counter[str]()

    async def loop(guest: RudeGuest) -> None:
        while True:
            try:
                await CASES[case][1](guest)
                counts["served"] += 1
            except Declined:
                counts["refused"] += 1

    async def loops() -> None:
        async with session(scene.url, 10 + list(CASES).index(case)) as http:
            guest = RudeGuest(scene, http, (await greeted(http, name=f"Rude {case}")).token)
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds), asyncio.TaskGroup() as tasks:
                    for _ in range(LOOPS):
                        tasks.create_task(loop(guest))

    asyncio.run(loops())
    return counts


async def delays_during(work: asyncio.Future[Any], url: str, name: str, moves: list[str]) -> list[float]:
    """The milliseconds from sending each move to its `ok`, which comes once it is on disk."""
    delays = []
    async with session(url, 1) as http:
        players = await table(http, name, [])
        while not work.done():
            began = time.perf_counter()
            await players.move(moves[players.ply])
            delays.append(1000 * (time.perf_counter() - began))
            await asyncio.sleep(BETWEEN_MOVES)
    return delays


def is_within_bound(delays: list[float], quiet: list[float]) -> bool:
    return median(delays) <= max(25, 5 * median(quiet))


def print_row(title: str, delays: list[float], quiet: list[float], served: object = "", refused: object = "") -> None:
    p50, p99 = median(delays), quantiles(delays, n=100, method="inclusive")[-1]
    print(f"| {title} | {p50:.1f} | {p50 / median(quiet):.1f} | {p99:.1f} | {served} | {refused} |", flush=True)


async def measure(url: str, cases: list[str], seconds: float) -> bool:
    loop, moves, passed = asyncio.get_running_loop(), endless_oware(LONG_PLIES), True
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        started = loop.run_in_executor(process, int)
        scene = await set_up(url, moves)
        await started
        quiet = await delays_during(asyncio.create_task(asyncio.sleep(seconds)), url, "Quiet", moves)
        print("| The guest asks for | Median move, ms | Against quiet | p99, ms | Served | Refused |")
        print("|---|---|---|---|---|---|")
        print_row("Nothing", quiet, quiet)
        for case in cases:
            rudeness = loop.run_in_executor(process, be_rude, scene, case, seconds)
            delays = await asyncio.wait_for(delays_during(rudeness, url, case, moves), seconds + 30)
            counts = await rudeness
            print_row(CASES[case][0], delays, quiet, f"{counts['served']:,}", f"{counts['refused']:,}")
            passed &= counts["served"] > 0 and is_within_bound(delays, quiet)
    return passed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--case", action="append", choices=CASES, help="repeatable; by default all")
    parser.add_argument("--seconds", type=float, default=5, help="for each case, from 1 to 60")
    arguments = parser.parse_args()
    if not 1 <= arguments.seconds <= 60:
        parser.error("Give from 1 to 60 seconds.")
    with folder_on_disk() as folder:
        fill(Path(folder), ARCHIVED)
        server = Server([sys.executable, "-m", "playhall", "serve", "--data", folder, "--port", "0"], Path(folder))
        try:
            server.start()
            passed = asyncio.run(measure(server.url, list(dict.fromkeys(arguments.case or CASES)), arguments.seconds))
        finally:
            server.kill()
    sys.exit(0 if passed else 1)


if __name__ == "__main__":
    main()
