"""What checking a file of records costs, and one ten times as large.

    python -m bench.records [--megabytes 0.5]

Each file holds seeded random games, and is read by `playhall records check --json` in a process of its own. The cost of
starting that process, measured on a file of one game, is taken off the times. The run fails if ten times the file takes
more than 13 times as long, or a tenth more memory. It needs Linux or macOS.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from random import Random

from playhall.games import load
from playhall.records import Move, Player, Record, text_of

GAMES = {"pdn": ("checkers", "draughts"), "ogn": ("oware",), "json": ("checkers", "draughts", "oware")}


def random_records(ids: tuple[str, ...], count: int) -> Iterator[Record]:
    rng = Random(0)
    for _, game in zip(range(count), cycle([load(id) for id in ids])):
        state, moves = game.start(), []
        while seats := game.to_move(state):
            move = rng.choice(game.legal(state, seats[0]) or [])
            moves.append(Move(seats[0], move, comment="Worth a look." if rng.random() < 0.05 else ""))
            state = game.play(state, seats[0], move)
        yield Record(game.id, moves, [Player("South"), Player("North")], game.outcome(state))


def cost(path: Path, texts: list[str], size: float) -> tuple[float, float]:
    """The CPU seconds, and the peak memory in MB, of checking a file of this many bytes."""
    with path.open("wb") as file:
        for text in cycle(texts):
            file.write(text.encode())
            if file.tell() >= size:
                break
    command = [sys.executable, "-m", "playhall", "records", "check", str(path), "--json"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("A game was refused.")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--megabytes", type=float, default=0.5, help="the smaller file's size")
    size, passed = parser.parse_args().megabytes * 1e6, True
    with tempfile.TemporaryDirectory() as folder:
        for format, ids in GAMES.items():
            texts = [text_of(record, format) for record in random_records(ids, 100)]
            (start, _), small, large = (cost(Path(folder, "games"), texts, each) for each in (0, size, 10 * size))
            times = small[0] - start, large[0] - start
            slower, larger = times[1] / times[0], large[1] / small[1]
            print(
                f"{format:<4}  {times[0]:5.1f} s -> {times[1]:5.1f} s ({slower:4.1f}x)"
                f"  {small[1]:3.0f} MB -> {large[1]:3.0f} MB ({larger:.2f}x)",
                flush=True,
            )
            passed &= slower <= 13 and larger <= 1.1
    sys.exit(not passed)


if __name__ == "__main__":
    main()
