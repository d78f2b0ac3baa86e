"""A worker process: reads pickled turns from the server, and writes each move ended by a NUL.

It ends when its input does, so a server that is killed leaves no worker behind.
"""

import os
import pickle
import signal
import sys
from contextlib import suppress
from functools import cache
from random import Random

from playhall.engines import choose_move
from playhall.games import load


def main() -> None:
    # Ctrl-C reaches the whole process group, and it is the server that decides when we stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    # A game that prints must not be taken for a move.
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    games, rng = cache(load), Random()
    with suppress(EOFError, BrokenPipeError):
        while True:
            game, state, seat, level, budget_ms = pickle.load(sys.stdin.buffer)
            move = choose_move(games(game), state, seat, level, budget_ms=budget_ms, rng=rng)
            os.write(answers.fileno(), move.encode() + b"\0")


if __name__ == "__main__":
    main()
