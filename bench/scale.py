"""How one process grows: `python -m bench.scale [crowd] [restart] [spectators] [churn]`. With no name, all."""

import sys
import time
from statistics import median

from bench.loading import spread, under_load

RATE = 1_000
ROUNDS = 7


def crowd() -> None:
    """The three halls run side by side and play in turn, so that a drift in the machine's speed falls on all alike."""
    with under_load() as small, under_load() as lobby, under_load() as large:
        empty = large.server.rss_mib()
        halls = {"500 matches": small, "500 matches, and 1,000 people in the lobby": lobby, "5,000 matches": large}
        for trial, matches in (small, 500), (lobby, 500), (large, 5_000):
            trial.load.seat(matches)
            trial.play(10_000)
        lobby.load.order("lobby", people=1_000)
        kib = (large.server.rss_mib() - empty) * 1024 / 10_000
        rounds = [[trial.play(4_000, RATE) for trial in halls.values()] for _ in range(ROUNDS)]
    print("| Hall | CPU a move, µs | Against the first | p50, ms | p99, ms |\n|---|---|---|---|---|")
    base = median(first.cpu_us for first, *_ in rounds)
    for name, runs in zip(halls, zip(*rounds, strict=True), strict=True):
        cpu, p50, p99 = ([getattr(run, field) for run in runs] for field in ("cpu_us", "p50_ms", "p99_ms"))
        print(f"| {name} | {spread(cpu)} | {median(cpu) / base:.2f} | {spread(p50)} | {spread(p99)} |")
    print(f"10,000 connections: {kib:.1f} KiB each, with their matches", flush=True)


def restart() -> None:
    with under_load() as trial:
        trial.load.seat(5_000)
        trial.play(100_000)
        server, ready, back = trial.server, list[float](), list[float]()
        for _ in range(ROUNDS):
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
        for finished in range(10_000, 200_001, 10_000):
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
