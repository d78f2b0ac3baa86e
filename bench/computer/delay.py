"""How long people's moves take to reach their opponents in a quiet hall, and while 20 others play the computer.

It serves a hall on loopback and alternates between the two for about 75 s. Run it on an otherwise idle machine. It
fails unless the busy 99th percentile is under 20 ms or within three times the quiet one.
"""

import asyncio
import os
import re
import sys
from argparse import ArgumentParser
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from random import Random
from statistics import median, quantiles, stdev
from subprocess import run
from tempfile import TemporaryDirectory
from time import perf_counter

from playhall.client import Client, Match
from playhall.engines import compiled

PAIRS = 20
AGAINST_COMPUTER = 20
ROUNDS = 5
BETWEEN_MOVES = 0.1
GAMES = "oware", "checkers"

rng = Random(0)


@asynccontextmanager
async def hall() -> AsyncIterator[str]:
    with TemporaryDirectory() as data:
        command = sys.executable, "-m", "playhall", "serve", "--port", "0", "--data", data
        quiet = os.environ | {"PLAYHALL_LOG_LEVEL": "warning"}
        server = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE, env=quiet)
        try:
            assert server.stdout
            yield re.findall(r"http://[\d.:]+", (await server.stdout.readline()).decode())[0]
        finally:
            server.terminate()
            await server.wait()


async def play_each_other(first: Client, second: Client, until: float, delays: list[float]) -> None:
    while perf_counter() < until:
        table = await first.create("oware", seat=0)
        ends = [table, await second.join(invite=table.info.invite)]
        await table.until(lambda state: state.status == "playing")
        while not table.over and perf_counter() < until:
            await asyncio.sleep(rng.uniform(0, 2 * BETWEEN_MOVES))
            delays.append(await timed_move(*ends))
            ends.reverse()
        if not table.over:
            await table.resign()


async def timed_move(mover: Match, opponent: Match) -> float:
    ply, began = mover.state.ply, perf_counter()
    moving = asyncio.create_task(mover.move(rng.choice(mover.state.legal or ())))
    await opponent.until(lambda state: state.ply > ply)
    delay = perf_counter() - began
    await moving
    return delay


async def play_the_computer(person: Client, level: int, until: float, waits: list[float]) -> None:
    """Answers at once, so that the computer never rests."""
    while perf_counter() < until:
        match = await person.create(rng.choice(GAMES), seat=0, bot=level)
        while not match.over and perf_counter() < until:
            await match.move(rng.choice(match.state.legal or ()))
            began = perf_counter()
            await match.until(lambda state: state.status == "over" or 0 in state.to_move)
            waits.append(perf_counter() - began)
        if not match.over:
            await match.resign()


def p99(delays: list[float]) -> float:
    return quantiles(delays, n=100)[-1] * 1000


def describe(name: str, delays: list[float]) -> None:
    error = stdev(p99(rng.choices(delays, k=len(delays))) for _ in range(200))
    print(f"{name}: p99 {p99(delays):.1f} ± {error:.1f} ms, median {median(delays) * 1000:.1f} ms, {len(delays)} moves")


async def measure(seconds: float, level: int) -> bool:
    quiet, busy, waits = list[float](), list[float](), list[float]()
    async with hall() as url, AsyncExitStack() as stack:
        people = [
            await stack.enter_async_context(Client(url, name=f"Player {number}"))
            for number in range(2 * PAIRS + AGAINST_COMPUTER)
        ]
        for delays, loners in [(quiet, []), (busy, people[2 * PAIRS :])] * ROUNDS:
            until = perf_counter() + seconds
            await asyncio.gather(
                *(play_each_other(people[pair], people[PAIRS + pair], until, delays) for pair in range(PAIRS)),
                *(play_the_computer(person, level, until, waits) for person in loners),
            )
    describe("quiet", quiet)
    describe("busy", busy)
    print(f"ratio {p99(busy) / p99(quiet):.2f}")
    print(f"the computer made {len(waits)} moves, in {median(waits):.2f} s (median) and {max(waits):.2f} s at most")
    return p99(busy) < 20 or p99(busy) <= 3 * p99(quiet)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=6, help=f"for each of the {2 * ROUNDS} spells")
    parser.add_argument("--level", type=int, choices=[5, 6], default=5)
    arguments = parser.parse_args()
    if compiled.is_installed():
        compiled.prepare()  # Or the hall would compile during the quiet spells.
    if arguments.level == 6:
        run([sys.executable, "-m", "playhall.engines.compiled.tables", *GAMES], check=True)
    sys.exit(not asyncio.run(measure(arguments.seconds, arguments.level)))
