"""Two players' moves while a hall of 1,000,000 matches makes its daily backup.

    python -m bench.backup [--matches 1000000]

The hall has its default settings, and begins the backup by itself a minute after its start. Moves are timed before
that, while the pages are copied, and while the copy is checked. The run fails if the median move of either phase is
over both 25 ms and 5 times the quiet hall's, which is the bound for a rude guest. It takes about 3 GB of disk.
"""

import argparse
import asyncio
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from bench.archive import fill
from bench.loading import Server, folder_on_disk
from bench.requests.largest import endless_oware
from bench.rude_guest import BETWEEN_MOVES, LONG_PLIES, is_within_bound, print_row, session, table
from playhall.server.backups import LOOK_SECONDS
from playhall.store.folder import DATABASE_FILE
from playhall.store.kept_backups import FOLDER, backups_in

QUIET_SECONDS = 10
LONGEST_SECONDS = 900


def phase_of(data: Path, size: int) -> str:
    if backups_in(data):
        return "Done"
    with suppress(FileNotFoundError):
        if sizes := [draft.stat().st_size for draft in (data / FOLDER).glob(".*")]:
            return "Checking" if max(sizes) >= size else "Copying"
    return "Quiet"


async def delays_by_phase(url: str, phase: Callable[[], str]) -> dict[str, list[float]]:
    """The milliseconds from sending each move to its `ok`, which comes once it is on disk."""
    delays: dict[str, list[float]] = {"Quiet": [], "Copying": [], "Checking": []}
    moves = await asyncio.to_thread(endless_oware, LONG_PLIES)
    async with session(url, 1) as http, asyncio.timeout(LONGEST_SECONDS):
        for number in count():
            players = await table(http, f"Table {number}", [])
            for move in moves:
                if (now := phase()) == "Done":
                    return delays
                began = time.perf_counter()
                await players.move(move)
                delays[now].append(1000 * (time.perf_counter() - began))
                await asyncio.sleep(BETWEEN_MOVES)
    return delays


def report(delays: dict[str, list[float]]) -> bool:
    print("| The backup is | Median move, ms | Against quiet | p99, ms | Slowest, ms | Moves |")
    print("|---|---|---|---|---|---|")
    for phase, taken in delays.items():
        if len(taken) < 2:
            sys.exit(f"Too few moves were timed in the phase {phase}. Give more matches.")
        print_row("Not begun" if phase == "Quiet" else phase, taken, delays["Quiet"], f"{max(taken):.1f}", len(taken))
    return all(is_within_bound(taken, delays["Quiet"]) for taken in delays.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--matches", type=int, default=1_000_000)
    matches = parser.parse_args().matches
    with folder_on_disk() as folder:
        print(f"Storing {matches:,} matches…", flush=True)
        fill(data := Path(folder), matches)
        size = (data / DATABASE_FILE).stat().st_size
        command = [sys.executable, "-m", "playhall", "serve", "--data", folder, "--port", "0"]
        server = Server(["env", "PLAYHALL_DAILY_BACKUPS=true", *command], data)
        try:
            server.start()
            due = time.monotonic() + LOOK_SECONDS
            time.sleep(LOOK_SECONDS - QUIET_SECONDS)
            delays = asyncio.run(delays_by_phase(server.url, lambda: phase_of(data, size)))
            seconds, log = time.monotonic() - due, (data / f"{DATABASE_FILE}-wal").stat().st_size
        finally:
            server.kill()
        print(f"A backup of {size / 1e6:,.0f} MB took {seconds:.0f} s, and SQLite's log ended at {log / 1e6:.0f} MB.")
    sys.exit(0 if report(delays) else 1)


if __name__ == "__main__":
    main()
