"""What waiting slow matches cost: `python -m bench.slow [MATCHES [ROUNDS]]`, by default 50,000 and 7."""

import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from statistics import median

from bench.loading import Server, Trial, folder_on_disk, loading, scripts, spread
from playhall.hall.storage.dates import DAY_MS, HOUR_MS
from playhall.hall.storage.entries import Entry, Moved, Opened, Seated, Setup
from playhall.hall.storage.slow_matches import SlowEntry, SlowMatch, Turn
from playhall.hall.storage.writes import Account, Write
from playhall.server.core.clock import calendar_ms
from playhall.store.database import open_folder
from playhall.store.folder import DATABASE_FILE
from playhall.store.writes import commit

LIVE_MATCHES = 500
RATE = 1_000
PLIES = 20
MATCHES_A_PAIR = 10
SETUP = Setup("oware", 2, days=3)

WITHOUT_GRACE = (
    "import runpy, playhall.hall.deadlines.clock as clock; clock.GRACE_MS = 10_000;"
    "runpy.run_module('playhall', run_name='__main__')"
)
"""A hall in which deadlines pass ten seconds after the start, and not an hour."""


def slow_match(number: int, due: int) -> Iterator[Write]:
    id, began, first = f"slow{number:08}", due - 3 * DAY_MS, 1 + 2 * (number // MATCHES_A_PAIR)
    players, invite = (first, first + 1), f"{number:020}"
    if not number % MATCHES_A_PAIR:
        yield from (Account(user, f"Slow {user}", f"slow {user}", left_at=began) for user in players)
    entries: list[Entry] = [Opened(SETUP, number, invite), *(Seated(seat, players[seat], began) for seat in (0, 1))]
    pits = scripts()[number % len(scripts())][:PLIES]
    entries += [Moved(ply % 2, ply // 2, "ABCDEFabcdef"[pit], None) for ply, pit in enumerate(pits)]
    yield from (SlowEntry(id, place, entry) for place, entry in enumerate(entries))
    yield SlowMatch(id, SETUP, invite, players, len(entries), (Turn(0, began, due),))


@contextmanager
def hall_with(matches: int, due_in_ms: int, *python: str) -> Iterator[tuple[Server, Path]]:
    with folder_on_disk() as name:
        folder, due = Path(name), calendar_ms() + due_in_ms
        with open_folder(folder) as engine, engine.connect() as connection:
            for first in range(0, matches, 1_000):
                numbers = range(first, min(matches, first + 1_000))
                commit(connection, [write for number in numbers for write in slow_match(number, due + number)])
        command = [sys.executable, *(python or ("-m", "playhall")), "serve", "--data", name, "--port", "0"]
        server = Server([*command, "--no-limits-from", "127.0.0.0/8"], folder)
        try:
            server.start()
            yield server, folder
        finally:
            server.kill()


def seconds_to_start(server: Server) -> float:
    server.kill()
    began = time.monotonic()
    server.start()
    return time.monotonic() - began


def waiting(matches: int, rounds: int) -> None:
    """The two halls run side by side and play in turn, so that a drift in the machine's speed falls on both alike."""
    with ExitStack() as stack:
        empty, full = servers = [stack.enter_context(hall_with(count, 2 * DAY_MS))[0] for count in (0, matches)]
        starts = [[seconds_to_start(server) for _ in range(rounds)] for server in servers]
        kib = (full.rss_mib() - empty.rss_mib()) * 1024 / matches
        trials = [Trial(server, stack.enter_context(loading("playhall", server.url))) for server in servers]
        for trial in trials:
            trial.load.seat(LIVE_MATCHES)
            trial.play(10_000)
        runs = [[trial.play(4_000, RATE).cpu_us for trial in trials] for _ in range(rounds)]
    costs = list(zip(*runs, strict=True))
    print("| Slow matches | CPU a live move, µs | Against none | Start, s |\n|---|---|---|---|")
    for count, cpu, start in zip((0, matches), costs, starts, strict=True):
        print(f"| {count:,} | {spread(cpu)} | {median(cpu) / median(costs[0]):.2f} | {spread(start)} |")
    print(f"Memory: {kib:.2f} KiB a slow match", flush=True)


def falling_due(matches: int) -> None:
    """Live play goes on for as many rounds as the ending lasts, or as the live matches have moves for."""
    with hall_with(matches, -HOUR_MS, "-c", WITHOUT_GRACE) as (server, folder), loading("playhall", server.url) as load:
        load.seat(LIVE_MATCHES)
        with closing(sqlite3.connect(folder / DATABASE_FILE)) as database:

            def left() -> int:
                return int(database.execute("SELECT count(*) FROM slow_matches").fetchone()[0])

            while left() == matches:
                time.sleep(0.05)
            began, p99 = time.monotonic(), list[float]()
            while not p99 or (left() and len(p99) < 60):
                p99.append(Trial(server, load).play(1_000, RATE / 5).p99_ms)
            print(f"Falling due at once: {matches - left():,} ended in {time.monotonic() - began:.0f} s", end=", ")
            print(f"while a live move took {spread(p99)} ms (p99 of each five seconds)")
            if not left():
                print(f"Afterwards it took {Trial(server, load).play(1_000, RATE / 5).p99_ms:.1f} ms")


def main(matches: int = 50_000, rounds: int = 7) -> None:
    waiting(matches, rounds)
    falling_due(matches)


if __name__ == "__main__":
    if len(sys.argv) > 3 or not all(each.isdigit() and int(each) for each in sys.argv[1:]):
        sys.exit(__doc__)
    main(*map(int, sys.argv[1:]))
