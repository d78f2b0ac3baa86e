"""Two players' moves while 30 people analyse, under the default limits.

    python -m bench.analysing [--people 30] [--seconds 10]

The hall, the players and those who analyse are three processes, on loopback, which needs Linux. Each person walks
through random games, and asks for every step of every position with no pause, so few answers come from the cache.
Level 6 answers if it is installed, and the hall builds any endgame table that it lacks meanwhile.
The run fails if someone is never served, or if the median move is outside the bound of `bench.rude_guest`.
"""

import argparse
import asyncio
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from aiohttp import ClientSession

from bench.loading import Server, folder_on_disk
from bench.requests.largest import endless_oware
from bench.rude_guest import LONG_PLIES, delays_during, greeted, is_within_bound, print_row, session
from playhall.engines import compiled
from playhall.games import load
from playhall.server.http.best_lines import STEPS_MS

GAMES = "oware", "checkers", "draughts"
FIRST_PLIES = 8


@dataclass
class Tally:
    """One person's answers."""

    waits_ms: list[float] = field(default_factory=list)
    levels: set[int] = field(default_factory=set)
    refused: int = 0


def random_lines(game_id: str, rng: Random) -> Iterator[list[str]]:
    game = load(game_id)
    while True:
        state, moves = game.start(), list[str]()
        while not game.outcome(state):
            if len(moves) >= FIRST_PLIES:
                yield moves
            moves.append(rng.choice(game.legal(state, state.turn) or ()))
            state = game.play(state, state.turn, moves[-1])


async def ask(http: ClientSession, token: str, game: str, moves: list[str], step: int) -> Any:
    path, headers = f"/api/games/{game}/analyse?step={step}", {"Authorization": f"Bearer {token}"}
    async with http.post(path, json={"moves": moves}, headers=headers) as response:
        return await response.json()


async def analyse(http: ClientSession, token: str, number: int, tally: Tally) -> None:
    game = GAMES[number % len(GAMES)]
    for moves in random_lines(game, Random(number)):
        for step in range(len(STEPS_MS)):
            began = time.perf_counter()
            answer = await ask(http, token, game, moves, step)
            if "lines" in answer:
                tally.waits_ms.append(1000 * (time.perf_counter() - began))
                tally.levels.add(answer["level"])
            else:
                tally.refused += 1


def analyse_together(url: str, tokens: list[str], seconds: float) -> list[Tally]:
    """In their own process, and all at one address, as a class is."""
    tallies = [Tally() for _ in tokens]

    async def everyone() -> None:
        async with session(url, 10) as http:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds), asyncio.TaskGroup() as tasks:
                    for number, token in enumerate(tokens):
                        tasks.create_task(analyse(http, token, number, tallies[number]))

    asyncio.run(everyone())
    return tallies


async def set_up(url: str, people: int) -> list[str]:
    """Their tokens, once a worker has loaded each game's engine."""
    async with session(url, 10) as http:
        tokens = [(await greeted(http, name=f"Analyst {number}")).token for number in range(people)]
        for game in GAMES:
            await ask(http, tokens[0], game, [], 0)
        return tokens


async def measure(url: str, people: int, seconds: float) -> bool:
    loop, moves = asyncio.get_running_loop(), endless_oware(LONG_PLIES)
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        await loop.run_in_executor(process, int)
        quiet = await delays_during(asyncio.create_task(asyncio.sleep(seconds)), url, "Quiet", moves)
        work = loop.run_in_executor(process, analyse_together, url, await set_up(url, people), seconds)
        delays = await asyncio.wait_for(delays_during(work, url, "Busy", moves), seconds + 30)
        tallies = await work
    served, waits = [len(each.waits_ms) for each in tallies], [ms for each in tallies for ms in each.waits_ms]
    print("| Analysing | Median move, ms | Against quiet | p99, ms | Served | Refused |")
    print("|---|---|---|---|---|---|")
    print_row("Nobody", quiet, quiet)
    print_row(f"{people} people", delays, quiet, sum(served), sum(each.refused for each in tallies))
    if waits:
        levels = " and ".join(map(str, sorted({level for each in tallies for level in each.levels})))
        print(f"\nEach got {min(served)} to {max(served)} answers from level {levels}.", end=" ")
        print(f"The median wait was {median(waits):.0f} ms.")
    return min(served) > 0 and is_within_bound(delays, quiet)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--people", type=int, default=30, help="from 1 to 100")
    parser.add_argument("--seconds", type=float, default=10, help="quiet, and then busy; from 1 to 60")
    arguments = parser.parse_args()
    if not (1 <= arguments.seconds <= 60 and 1 <= arguments.people <= 100):
        parser.error("Give from 1 to 60 seconds, and from 1 to 100 people.")
    if compiled.is_installed():
        compiled.prepare()
    with folder_on_disk() as folder:
        command = [sys.executable, "-m", "playhall", "serve", "--data", folder, "--port", "0"]
        server = Server(["env", "PLAYHALL_COMPILED_ENGINES=true", *command], Path(folder))
        try:
            server.start()
            passed = asyncio.run(measure(server.url, arguments.people, arguments.seconds))
        finally:
            server.kill()
    sys.exit(0 if passed else 1)


if __name__ == "__main__":
    main()
