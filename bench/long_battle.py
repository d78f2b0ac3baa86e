"""The longest battles of Swarm: a restart and a replay with and without checkpoints, and the `match` event's size.

    python -m bench.long_battle [--rounds 5000]

The teams keep to their own corners, and the rule that ends a battle with no deaths is lifted so that they can.
"""

import argparse
import json
import time
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import Any
from unittest.mock import patch

from playhall.games.swarm import rules
from playhall.games.swarm.state import State
from playhall.hall.matches import snapshots
from playhall.hall.matches.checkpoints import ROUNDS_APART
from playhall.hall.matches.match import MOVES_A_SEAT
from playhall.hall.storage.entries import Checkpoint, Entry, Moved
from playhall.hall.storage.writes import Append
from playhall.server.http.archive.replays import FRAMES_A_PAGE, Replays
from playhall.store.writes import commit
from tests.hall.rig import Rig, installed

SIZE = 40
OPTIONS = {"size": SIZE, "cells": 24}
CORNERS = [f"{left * 10}{'.' * 20}{right * 10}" for left, right in ("12", "34")]
POSITIONS = {2: None, 4: "/".join([CORNERS[0]] * 5 + ["." * SIZE] * 30 + [CORNERS[1]] * 5)}
"""By the number of teams. Four have 50 cells each, the most that a position may give them."""
NAMES = "Ama", "Kofi", "Esi", "Yaw"
Orders = Callable[[State, int, Random], str]


def targets(state: State, seat: int, rng: Random) -> str:
    x = 0 if state.teams[seat][0].place % SIZE < SIZE // 2 else SIZE - 8
    return f"TARGET {x + rng.randrange(8)} {16 + rng.randrange(8)}"


def steps(state: State, seat: int, rng: Random) -> str:
    return "STEPS " + "UDLR"[state.round % 4] * len(state.teams[seat])


def new_hall(seats: int) -> tuple[Any, Any]:
    """Every such hall draws the same seed for its battle."""
    rig = Rig()
    return rig, rig.table("swarm", NAMES[:seats], seats=seats, options=OPTIONS, position=POSITIONS[seats])[0]


def played(seats: int, orders: Orders, rounds: int) -> Iterator[Entry]:
    game, rng = installed()["swarm"], Random(1)
    seed = json.loads(new_hall(seats)[0].rows("journal")[0].entry)[2]
    state = game.start(position=POSITIONS[seats], seed=seed, seats=seats, options=OPTIONS)
    for n in range(rounds):
        for seat in range(seats):
            state = game.play(state, seat, move := orders(state, seat, rng))
            yield Moved(seat, n, move, None)
        if not (n + 1) % ROUNDS_APART:
            yield Checkpoint(game.checkpoint(state))


def milliseconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return (time.process_time() - began) * 1000


def measured(seats: int, entries: list[Entry], rounds: int) -> dict[str, float]:
    rig, ama = new_hall(seats)
    with rig.engine.connect() as connection:
        commit(connection, [Append(seq, ama.match, entry) for seq, entry in enumerate(entries, 100)])
    figures = {"Journal, KB": sum(len(row.entry) for row in rig.rows("journal")) / 1000}
    figures["Restart, ms"] = milliseconds(rig.restart)
    ama.come_back()
    assert ama.state["view"]["round"] == rounds
    figures["`match` event, KB"] = len(json.dumps(ama.info, separators=(",", ":"))) / 1000
    rig.ask(lambda hall, now: hall._services.referee.end(hall._matches[ama.match], "agreement", now))
    rig.commit()
    for name, start in ("First", 0), ("Last", rounds // FRAMES_A_PAGE * FRAMES_A_PAGE):
        page = partial(Replays(rig.games).page, rig.engine, ama.match, start, None)
        figures[f"{name} page of the replay, ms"] = milliseconds(page)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=MOVES_A_SEAT - 1)
    rounds = parser.parse_args().rounds
    print("| Battle | Measure | Moves alone, all sent | As the hall does it | Ratio |\n|---|---|---|---|---|")
    for seats, orders in (2, targets), (4, steps):
        with patch.object(rules, "QUIET_LIMIT", rounds + 1):
            entries = list(played(seats, orders, rounds))
            with patch.object(snapshots, "MOST_MOVE_BYTES", 2**40):
                plain = measured(seats, [each for each in entries if isinstance(each, Moved)], rounds)
            for name, figure in measured(seats, entries, rounds).items():
                cells = f"{seats} teams, by {orders.__name__}", name, f"{plain[name]:,.0f}", f"{figure:,.0f}"
                print("|", " | ".join(cells), f"| {figure / plain[name]:.2f} |", flush=True)


if __name__ == "__main__":
    main()
