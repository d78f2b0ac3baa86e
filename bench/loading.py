"""Servers under load from `load/drive.js`, all on loopback."""

from __future__ import annotations

import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from statistics import median
from threading import Timer
from typing import Any

import psutil

from playhall.games import load

LOAD = Path(__file__).with_name("load")
PLIES = 160
ORDER_SECONDS = 600


@dataclass(frozen=True)
class Figures:
    cpu_us: float
    """The server's CPU time a move, in all its threads and processes."""
    p50_ms: float
    p99_ms: float
    rss_mib: float


def spread(values: Sequence[float]) -> str:
    digits = 2 if median(values) < 2 else 1 if median(values) < 20 else 0
    return f"{median(values):.{digits}f} ({min(values):.{digits}f}–{max(values):.{digits}f})"


@cache
def scripts() -> list[list[int]]:
    """Seeded random games of Oware that last beyond `PLIES`, as numbers of pits."""
    game, rng = load("oware"), Random(1)
    games: list[list[int]] = []
    while len(games) < 100:
        state, pits = game.start(), list[int]()
        while len(pits) < PLIES and game.outcome(state) is None:
            move = rng.choice(game.legal(state, len(pits) % 2) or [])
            state = game.play(state, len(pits) % 2, move)
            pits.append("ABCDEFabcdef".index(move))
        if game.outcome(state) is None:
            games.append(pits)
    return games


class Server:
    def __init__(self, command: list[str], folder: Path) -> None:
        self._command = command
        self._log = Path(tempfile.mkstemp(dir=folder)[1])

    def start(self, *options: str) -> None:
        environment = {name: value for name, value in os.environ.items() if not name.startswith("PLAYHALL_")}
        environment["PLAYHALL_COMPILED_ENGINES"] = environment["PLAYHALL_FIND_PUZZLES"] = "false"
        environment["PLAYHALL_DAILY_BACKUPS"] = "false"
        environment["NODE_ENV"] = "production"
        with self._log.open("w") as log:
            self.process = psutil.Popen([*self._command, *options], stdout=log, stderr=log, env=environment)
        while not (ready := re.search(r"running at (http://\S+:(\d+))\s", self._log.read_text())):
            if self.process.poll() is not None:
                sys.exit(f"{self._command} did not start:\n{self._log.read_text()}")
            time.sleep(0.01)
        self.url, self.port = ready[1], ready[2]

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def cpu_seconds(self) -> float:
        return sum(sum(each.cpu_times()[:4]) for each in self._family())

    def rss_mib(self) -> float:
        return sum(each.memory_info().rss for each in self._family()) / 2**20

    def _family(self) -> list[psutil.Process]:
        return [self.process, *self.process.children(recursive=True)]


class Load:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        self._process = process

    def order(self, order: str, **fields: Any) -> dict[str, Any]:
        assert self._process.stdin
        assert self._process.stdout
        print(json.dumps({"order": order, **fields}), file=self._process.stdin, flush=True)
        watchdog = Timer(ORDER_SECONDS, self._process.kill)
        watchdog.start()
        try:
            answer: dict[str, Any] = json.loads(self._process.stdout.readline() or sys.exit(f"{order} failed."))
        finally:
            watchdog.cancel()
        return answer

    def seat(self, matches: int) -> None:
        self.order("seat", matches=matches, games=scripts())


@dataclass(frozen=True)
class Trial:
    server: Server
    load: Load

    def play(self, moves: int, rate: float | None = None) -> Figures:
        """With no rate, each match's next move goes as soon as both players have the last."""
        before = self.server.cpu_seconds()
        latency = self.load.order("play", moves=moves, rate=rate)
        cpu_us = (self.server.cpu_seconds() - before) / moves * 1e6
        return Figures(cpu_us, latency["p50"], latency["p99"], self.server.rss_mib())


def folder_on_disk() -> tempfile.TemporaryDirectory[str]:
    """The system's temporary folder may be in memory, where a sync would cost nothing."""
    return tempfile.TemporaryDirectory(dir=LOAD, prefix=".run-")


def synced_commit_ms(commits: int = 1_000) -> float:
    """The median time that plain SQLite takes to commit one small row, on the disk that the hall uses."""
    with folder_on_disk() as folder, closing(sqlite3.connect(Path(folder, "commits.db"))) as database:
        database.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE moves (n, move)")
        times = []
        for n in range(commits):
            began = time.perf_counter()
            with database:
                database.execute("INSERT INTO moves VALUES (?, 'A')", (n,))
            times.append(time.perf_counter() - began)
    return median(times) * 1000


@contextmanager
def serving(kind: str) -> Iterator[Server]:
    """`kind` is playhall, boardgame or colyseus."""
    with folder_on_disk() as folder:
        command = ["node", str(LOAD / "peers" / f"{kind}.js")]
        if kind == "playhall":
            command = [sys.executable, "-m", "playhall", "serve", "--data", folder, "--port", "0"]
            command += ["--no-limits-from", "127.0.0.0/8"]
        server = Server(command, Path(folder))
        try:
            server.start()
            yield server
        finally:
            server.kill()


@contextmanager
def loading(kind: str, *urls: str) -> Iterator[Load]:
    """With several addresses, connections take them in turn."""
    if not (shutil.which("node") and (LOAD / "node_modules").is_dir()):
        sys.exit("This needs Node.js and `npm ci` in bench/load, which `make bench` runs.")
    command = ["node", str(LOAD / "drive.js"), kind, *urls]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield Load(process)
        finally:
            process.kill()


@contextmanager
def under_load(kind: str = "playhall") -> Iterator[Trial]:
    with serving(kind) as server, loading(kind, server.url) as load:
        yield Trial(server, load)
