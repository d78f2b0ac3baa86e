"""Puzzles, for a teacher who has made the most, in a game of which the hall has found the most."""

import json

from msgspec.structs import replace

from bench.requests.clients import Cases, guest
from bench.requests.largest import Largest
from playhall.hall.core.clock import Millis
from playhall.hall.hall import Hall
from playhall.hall.puzzles.catalogue import MOST_FOUND, MOST_MADE
from playhall.hall.storage.puzzles import PuzzleAttempt, PuzzleRow
from playhall.puzzles import shipped

ONE_CAPTURE = "1-2-0-0-1-8-2-1-0-0-1-2-16-14-N"


async def with_many_puzzles(cases: Cases, hall: Largest) -> None:
    teacher, solver = hall.owner, await guest(cases.hall, "Solver")
    longest = max(shipped("oware"), key=lambda each: len(each.solution))

    def fill(hall: Hall, now: Millis) -> None:
        hall.queries.puzzles.of_game("oware")
        for number in range(MOST_FOUND):
            hall.queries.puzzles.add_found(found := replace(longest, position=str(number)), f"match {number}")
            hall.outbox.writes.append(PuzzleAttempt(solver.id, found.id, "oware", False, False, 0, number))
        hall.outbox.writes += (PuzzleRow(f"made{number}", longest, 0, teacher.id) for number in range(1, MOST_MADE))

    await cases.hall.runtime.dispatcher.ask(fill)
    await cases.route("GET /api/puzzles")
    line, made = json.dumps({"position": ONE_CAPTURE}).encode(), f"{MOST_MADE} made"
    await cases.route("POST /api/games/oware/puzzles", made, teacher.token, line)
    await cases.command(teacher, "own_puzzles", made)
    await cases.command(teacher, "delete_puzzle", puzzle="made1")
    for t in "next_puzzle", "failed_puzzles":
        await cases.command(solver, t, f"{MOST_FOUND:,} failed", game="oware")
    for t in "open_puzzle", "try_puzzle", "show_solution":
        await cases.command(solver, t, "the longest", puzzle=longest.id, moves=longest.solution[::2])
