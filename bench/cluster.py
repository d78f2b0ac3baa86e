"""What a hall and an edge spend, with 1, 2 and 4 edges, and how long a takeover takes: `python -m bench.cluster`."""

import signal
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from urllib.request import ProxyHandler, build_opener

import psutil

from bench.loading import Load, loading
from scripts.daemons import Daemon, Node, Postgres, Redis

MATCHES, MOVES, RATE = 500, 5_000, 1_000
SPECTATORS, WATCHED_MOVES = 1_000, 50


@dataclass
class Cluster:
    parts: dict[str, list[Daemon]]
    add_node: Callable[[str], Node]
    edges: list[Node]

    def cost(self, load: Load, moves: int, rate: int) -> dict[str, float]:
        """Microseconds of CPU a move, for all the nodes of each kind together."""
        before = self._seconds()
        p99 = load.order("play", moves=moves, rate=rate)["p99"]
        return {kind: (seconds - before[kind]) / moves * 1e6 for kind, seconds in self._seconds().items()} | {
            "p99": p99
        }

    def _seconds(self) -> dict[str, float]:
        return {kind: sum(map(_cpu_seconds, daemons)) for kind, daemons in self.parts.items()}


def _cpu_seconds(daemon: Daemon) -> float:
    process = psutil.Process(daemon.process.pid)
    return sum(sum(each.cpu_times()[:4]) for each in [process, *process.children()])


def wait_until_healthy(url: str) -> None:
    for _ in range(600):
        with suppress(OSError), build_opener(ProxyHandler({})).open(f"{url}/healthz", timeout=10):
            return
        time.sleep(0.05)
    raise SystemExit(f"{url} reaches no hall.")


@contextmanager
def cluster_of(edges: int) -> Iterator[Cluster]:
    with ExitStack() as stack:
        postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())

        def add_node(role: str) -> Node:
            return stack.enter_context(Node(role, postgres.url, redis.url, "--no-limits-from", "127.0.0.0/8"))

        hall, fronts = add_node("hall"), [add_node("edge") for _ in range(edges)]
        for edge in fronts:
            wait_until_healthy(edge.url)
        yield Cluster(
            {"hall": [hall], "edges": [*fronts], "Redis": [redis], "PostgreSQL": [postgres]}, add_node, fronts
        )


def measure(edges: int) -> None:
    with cluster_of(edges) as cluster:
        urls = [edge.url for edge in cluster.edges]
        with loading("playhall", *urls) as load:
            load.seat(MATCHES)
            load.order("play", moves=2_000)
            cost = cluster.cost(load, MOVES, RATE)
        parts = ", ".join(f"{kind} {cost[kind]:.0f}" for kind in cluster.parts)
        print(f"{edges} edges, µs a move at {RATE} a second: {parts}; p99 {cost['p99']:.0f} ms")
    with cluster_of(edges) as cluster, loading("playhall", *(edge.url for edge in cluster.edges)) as load:
        load.seat(1)
        costs, memory = [], []
        for people in 2 * edges, SPECTATORS, SPECTATORS:
            load.order("watch", people=people)
            costs.append(cluster.cost(load, WATCHED_MOVES, 10))
            memory.append(
                [
                    psutil.Process(each.process.pid).memory_info().rss
                    for each in (cluster.parts["hall"][0], *cluster.edges)
                ]
            )
        hall = ", ".join(f"{each['hall']:.0f}" for each in costs)
        print(f"  one match watched by a few, {SPECTATORS} and {2 * SPECTATORS}: the hall spends {hall} µs a move")
        each = (costs[2]["edges"] - costs[0]["edges"]) / (2 * SPECTATORS)
        grown = [(after - before) / 1024 / (2 * SPECTATORS) for before, after in zip(memory[0], memory[2], strict=True)]
        print(f"  a spectator costs its edge {each:.1f} µs a move and {sum(grown[1:]):.1f} KiB", end=", ")
        print(f"and the hall {grown[0]:.1f} KiB")


def takeover() -> None:
    with cluster_of(1) as cluster, loading("playhall", cluster.edges[0].url) as load:
        cluster.add_node("hall")
        load.seat(200)
        load.order("play", moves=4_000)
        began = time.monotonic()
        cluster.parts["hall"][0].stop(signal.SIGKILL)
        wait_until_healthy(cluster.edges[0].url)
        load.order("reconnect")
        print(f"kill -9 of the hall, with 200 matches: every player is back after {time.monotonic() - began:.1f} s")


if __name__ == "__main__":
    for count in 1, 2, 4:
        measure(count)
    takeover()
