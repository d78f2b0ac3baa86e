"""How one process grows: `python -m bench.scale [crowd] [restart] [spectators] [churn]`. With no name, all."""

import sys
import time
from statistics import median

from bench.loading import Figures, Trial, spread, under_load

RATE = 1_000


def paced(trial: Trial) -> Figures:
    runs = [trial.play(4_000, RATE) for _ in range(3)]
    columns = zip(*((each.cpu_us, each.p50_ms, each.p99_ms, each.rss_mib) for each in runs), strict=True)
    return Figures(*map(median, columns))


def show(what: str, figures: Figures, base: Figures) -> None:
    cost = f"{figures.cpu_us:.0f} µs a move ({figures.cpu_us / base.cpu_us:.2f} times the first)"
    print(f"{what}: {cost}, p50 {figures.p50_ms:.1f} ms, p99 {figures.p99_ms:.1f} ms", flush=True)


def crowd() -> None:
    with under_load() as trial:
        trial.load.seat(500)
        trial.play(5_000)
        show("500 matches", base := paced(trial), base)
        trial.load.order("lobby", people=1_000)
        show("500 matches, and 1,000 people in the lobby", paced(trial), base)
    with under_load() as trial:
        server, empty = trial.server, trial.server.rss_mib()
        trial.load.seat(5_000)
        show("5,000 matches", paced(trial), base)
        print(f"10,000 connections: {(server.rss_mib() - empty) * 1024 / 10_000:.1f} KiB each, with their matches")


def restart() -> None:
    with under_load() as trial:
        trial.load.seat(5_000)
        trial.play(100_000)
        server, ready, back = trial.server, list[float](), list[float]()
        for _ in range(7):
            server.kill()
            # The load has 10,000 broken connections to clear away.
            time.sleep(1)
            began = time.monotonic()
            server.start("--port", server.port)
            ready.append(time.monotonic() - began)
            trial.load.order("reconnect")
            back.append(time.monotonic() - began)
        print(f"Restart with 5,000 matches 20 moves in: ready in {spread(ready)} s, all back in {spread(back)} s")


def spectators() -> None:
    with under_load() as trial:
        trial.load.seat(1)
        trial.load.order("watch", people=2_000)
        figures = trial.play(100, rate=10)
        print(f"2,000 spectators: {figures.cpu_us / 2_000:.1f} µs a move for each", end=", ")
        print(f"and the last has it after {figures.p50_ms:.0f} ms (p50), {figures.p99_ms:.0f} ms (p99)")


def churn() -> None:
    """A finished match stays for a while, so memory levels off once matches leave as fast as they end."""
    with under_load() as trial:
        trial.load.seat(1)
        for finished in range(10_000, 100_001, 10_000):
            began = time.monotonic()
            trial.load.order("churn", matches=10_000)
            seconds = time.monotonic() - began
            print(f"{finished:,} finished matches: {trial.server.rss_mib():.0f} MiB, {seconds:.0f} s", flush=True)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (crowd, restart, spectators, churn)}
    if not set(sys.argv[1:]) <= parts.keys():
        sys.exit(__doc__)
    for name in sys.argv[1:] or parts:
        parts[name]()
