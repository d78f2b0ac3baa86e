"""The memory of one worker once it has played level 6 in every game. It fails above 400 MB.

It first compiles the engines and builds every endgame table that is missing, which may take long.
"""

import asyncio
import sys
from argparse import ArgumentParser
from subprocess import run
from time import monotonic

import psutil

from playhall.engines import compiled
from playhall.engines.compiled.tables import has_tables
from playhall.engines.strongest import STRONGEST
from playhall.games import load
from playhall.hall.core.outbox import ComputerTurn
from playhall.server.workers.pool import WorkerPool

MOST_MB = 400


async def measure(moves: int, seconds: float) -> float:
    workers, most = WorkerPool(1, {}), 0.0
    try:
        began = monotonic()
        if not await workers.load_worker():
            sys.exit("The engines did not load.")
        print(f"loading took {monotonic() - began:.1f} s")
        [worker] = psutil.Process().children()
        for game in map(load, sorted(compiled.GAMES)):
            state = game.start()
            for n in range(moves):
                if game.outcome(state) is None:
                    turn = ComputerTurn("match", state.turn, n, STRONGEST, game.id, {}, state, None)
                    state = game.play(state, state.turn, await workers.run(turn, seconds * 1000, compiled=True))
            most = max(most, resident := worker.memory_info().rss / 1e6)
            print(f"after {game.id}, {'with' if has_tables(game.id) else 'without'} its table: {resident:.0f} MB")
    finally:
        await workers.close()
    return most


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=6, help="in each game")
    parser.add_argument("--move-time", type=float, default=0.5, help="in seconds")
    parser.add_argument("--no-build", action="store_true", help="use only the tables that are there")
    arguments = parser.parse_args()
    compiled.prepare()
    if not arguments.no_build:
        run([sys.executable, "-m", "playhall.engines.compiled.tables", *compiled.GAMES], check=True)
    if asyncio.run(measure(arguments.moves, arguments.move_time)) > MOST_MB:
        sys.exit(f"The worker took more than {MOST_MB} MB.")
