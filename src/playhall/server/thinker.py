"""A worker process: reads the games' resources and then turns, all pickled, and writes each move ended by a NUL.

It ends when its input does, so a server that is killed leaves no worker behind.
"""

import os
import pickle
import signal
import sys
from contextlib import suppress
from functools import cache, partial
from random import Random
from typing import Any

from playhall.engines import choose_from_view, choose_move
from playhall.games import Game
from playhall.hall.faults import log_fault
from playhall.hall.outbox import Think
from playhall.server.library import load_with


def choose(game: Game[Any], turn: Think, budget_ms: int, rng: Random) -> str:
    chooser = partial(choose_from_view, options=turn.options) if game.has_secrets else partial(choose_move)
    return chooser(game, turn.known, turn.seat, turn.level, budget_ms=budget_ms, rng=rng)


def main() -> None:
    # Ctrl-C reaches the whole process group, and it is the server that decides when we stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    # A game that prints must not be taken for a move.
    answers, sys.stdout = sys.stdout.fileno(), sys.stderr
    rng = Random()
    with suppress(EOFError, BrokenPipeError):
        games = cache(partial(load_with, resources=pickle.load(sys.stdin.buffer)))
        while True:
            turn, budget_ms = pickle.load(sys.stdin.buffer)
            os.write(answers, choose(games(turn.game), turn, budget_ms, rng).encode() + b"\0")


if __name__ == "__main__":
    try:
        main()
    except Exception as error:
        log_fault("A computer player", error)
        sys.exit(1)
