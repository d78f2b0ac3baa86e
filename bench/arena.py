"""An arena of 1,000 bots: how long it holds the event loop, and what it does to two other players' moves.

    python -m bench.arena [--bots 1000] [--minutes 2]

The hall, the bots and the two players are three processes, on loopback. The run fails if a turn of the hall's loop
takes over 20 ms during the arena, or if the players' median move is over both 25 ms and 5 times the quiet hall's.
"""

import argparse
import asyncio
import gc
import resource
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median, quantiles

from msgspec import json

from bench.loading import folder_on_disk
from bench.requests.largest import endless_oware
from bench.requests.stopwatch import Stopwatch
from bench.rude_guest import Socket, delays_during, greeted, session
from playhall.cli.serve import tune_python
from playhall.server.app import ListeningPort, active_hall
from playhall.server.settings import Settings
from playhall.store.database import open_folder

LONGEST_TURN_MS = 20
QUIET_SECONDS = 5
LEAVING_SECONDS = 8
CLOCK = {"base": 25, "increment": 0}
"""Fast enough for a wave every 8 seconds."""
THINKING_SECONDS = 0.5, 1.5
RESIGNS = 0.15
"""The chance that a bot resigns in place of any move but its first."""
BOTS_A_FOLLOWER = 10
PLIES_A_MINUTE = 3_000
"""As many as the two players can make."""


async def play(socket: Socket, rng: Random) -> None:
    """Until it is cancelled. A refusal, as when its opponent has just lost on time, is not read."""
    while True:
        state = await socket.next("state")
        if state["legal"]:
            await asyncio.sleep(rng.uniform(*THINKING_SECONDS))
            resigns = state["ply"] > 1 and rng.random() < RESIGNS
            move = {"t": "move", "n": state["ply"] // 2, "move": rng.choice(state["legal"])}
            await socket.raw.send_json({"match": state["match"]} | ({"t": "resign"} if resigns else move))


def run_bots(url: str, arena: str, tokens: list[str], seconds: float) -> None:
    """In the bots' process."""

    async def run() -> None:
        async with session(url, 3) as http, asyncio.timeout(seconds), asyncio.TaskGroup() as tasks:
            playing = []
            for number, token in enumerate(tokens):
                socket = await greeted(http, token=token)
                await socket.ask("enter_tournament", tournament=arena)
                if not number % BOTS_A_FOLLOWER:
                    await socket.ask("follow_tournament", tournament=arena)
                playing.append(tasks.create_task(play(socket, Random(number))))
            watcher = await greeted(http, name="Watcher")
            await watcher.ask("follow_tournament", tournament=arena)
            await until(watcher, "status", "finished")
            # The hall's timing ends first, as a crowd that hangs up at once is no part of an arena.
            await asyncio.sleep(LEAVING_SECONDS)
            for task in playing:
                task.cancel()

    asyncio.run(run())


def time_moves(url: str, name: str, seconds: float) -> list[float]:
    """In the two players' process."""
    moves = endless_oware(round(seconds / 60 * PLIES_A_MINUTE))

    async def run() -> list[float]:
        return await delays_during(asyncio.create_task(asyncio.sleep(seconds)), url, name, moves)

    return asyncio.run(run())


async def measure(url: str, stopwatch: Stopwatch, bots: int, minutes: int) -> bool:
    loop = asyncio.get_running_loop()
    with ProcessPoolExecutor(2, get_context("spawn")) as processes:
        quiet = await loop.run_in_executor(processes, time_moves, url, "Quiet", QUIET_SECONDS)
        async with session(url, 2) as http:
            organiser = await greeted(http, name="Organiser")
            terms = {"name": "Arena", "game": "oware", "format": "arena", "clock": CLOCK, "bots": True}
            arena = (await organiser.ask("create_tournament", minutes=minutes, **terms))["tournament"]
            tokens = [(await organiser.ask("create_bot", name=f"Bot {n}"))["token"] for n in range(bots)]
            playing = loop.run_in_executor(processes, run_bots, url, arena, tokens, 60 * minutes + 120)
            await until(organiser, "field_size", bots)
            async with stopwatch.timing("arena"), asyncio.timeout(60 * minutes + 60):
                timed = loop.run_in_executor(processes, time_moves, url, "Busy", 60 * minutes)
                await organiser.ask("organise", tournament=arena, action="start")
                await until(organiser, "status", "finished")
            async with http.get(f"/api/tournaments/{arena}") as response:
                games = sum(line["won"] for line in json.decode(await response.read())["standings"])
        busy, _ = await asyncio.gather(timed, playing)
    held, p99 = stopwatch.held_ms["arena"], quantiles(busy, n=100)[-1]
    print(f"{bots:,} bots won {games:,} games. The loop's longest turn took {held:.1f} ms.")
    print(f"The longest garbage collection took {stopwatch.held_ms.get('collection', 0):.1f} ms.")
    print(f"Another player's median move took {median(busy):.1f} ms (p99 {p99:.1f}), against {median(quiet):.1f} ms.")
    return games >= bots // 2 and held <= LONGEST_TURN_MS and median(busy) <= max(25, 5 * median(quiet))


async def until(socket: Socket, field: str, value: object) -> None:
    while (await socket.next("tournament"))[field] != value:
        pass


async def serve_and_measure(folder: Path, stopwatch: Stopwatch, bots: int, minutes: int) -> bool:
    """One person makes every bot, at one address, so the limits on those and on rates are lifted."""
    settings = Settings(
        compiled_engines=False,
        daily_backups=False,
        data=str(folder),
        port=0,
        no_limits_from=("127.0.0.0/8",),
        bots_per_person=bots,
        command_burst=10**6,
        work_ms_per_second=10**6,
    )
    with open_folder(folder) as engine, ListeningPort.opened(settings) as port:
        async with active_hall(settings, {}, port, engine, None):
            gc.freeze()
            gc.enable()
            stopwatch.time_collections_apart()
            return await measure(f"http://127.0.0.1:{port.listener.getsockname()[1]}", stopwatch, bots, minutes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--bots", type=int, default=1_000, help="from 2 to 1,000")
    parser.add_argument("--minutes", type=int, default=2, choices=(1, 2, 3))
    arguments = parser.parse_args()
    if not 2 <= arguments.bots <= 1_000:
        parser.error("Give from 2 to 1,000 bots.")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    tune_python()
    stopwatch = Stopwatch()
    with (
        folder_on_disk() as folder,
        asyncio.Runner(loop_factory=lambda: asyncio.SelectorEventLoop(stopwatch)) as runner,
    ):
        passed = runner.run(serve_and_measure(Path(folder), stopwatch, arguments.bots, arguments.minutes))
    sys.exit(0 if passed else 1)


if __name__ == "__main__":
    main()
