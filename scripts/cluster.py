"""Two halls, two edges and nginx on this computer, to try failover on. Nothing is kept afterwards."""

import argparse
import re
import signal
import sys
import time
from contextlib import ExitStack, suppress

from scripts.daemons import Daemon, Nginx, Node, Postgres, Redis


def run(port: int) -> None:
    with ExitStack() as stack:
        postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
        options = "--public-url", f"http://127.0.0.1:{port}", "--trusted-proxies", "127.0.0.1"
        nodes = {
            f"{role} {number}": stack.enter_context(Node(role, postgres.url, redis.url, *options))
            for role in ("hall", "edge")
            for number in (1, 2)
        }
        nginx = stack.enter_context(Nginx([nodes["edge 1"].port, nodes["edge 2"].port], port=port))
        daemons: dict[str, Daemon] = {**nodes, "PostgreSQL": postgres, "Redis": redis}
        for name, daemon in daemons.items():
            print(f"{name:<10}  port {daemon.port:<5}  pid {daemon.process.pid}")
        print(f"Playhall is running at {nginx.url}")
        print("Kill any of those while you play: it is started again ten seconds later. Ctrl-C stops them all.")
        watch(daemons, nodes)


def watch(daemons: dict[str, Daemon], nodes: dict[str, Node]) -> None:
    shown, died = dict.fromkeys(nodes, 0), dict[str, float]()
    while True:
        for name, node in nodes.items():
            lines = node.output.split("\n")[:-1]
            for line in filter(re.compile(r"\d|To become").match, lines[shown[name] :]):
                print(f"{name}: {line}")
            shown[name] = len(lines)
        for name, daemon in daemons.items():
            if daemon.process.poll() is not None and time.monotonic() > died.setdefault(name, time.monotonic()) + 10:
                del died[name]
                # A node does not start while PostgreSQL or Redis is down.
                with suppress(RuntimeError):
                    daemon.start()
                    print(f"{name} is back, with pid {daemon.process.pid}")
        sys.stdout.flush()
        time.sleep(0.2)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=8000)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        run(parser.parse_args().port)
    except KeyboardInterrupt:
        print("The cluster has stopped.")
    except RuntimeError as error:
        sys.exit(str(error))
