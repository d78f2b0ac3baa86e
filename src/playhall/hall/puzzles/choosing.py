"""Which puzzle comes next, and which is the day's."""

from collections.abc import Iterator
from zlib import crc32

from playhall.hall.core.context import Context
from playhall.hall.puzzles.catalogue import GameCatalogue
from playhall.hall.storage.puzzle_requests import AttemptsAt
from playhall.hall.storage.puzzles import PuzzleRow, SolverRating
from playhall.puzzles import Puzzle, shipped

FIRST_TARGET = 400
TARGET_STEP = 150
"""A beginner's puzzles start at `FIRST_TARGET`, and rise by this with each attempt until they reach their rating."""
SPREAD = 60
"""Each solver sees a puzzle as up to this much further off, so that neighbours in a class get different ones."""
_FIRST_BATCH = 32


def unseen(context: Context, catalogue: GameCatalogue, solver: SolverRating, theme: str | None) -> Iterator[PuzzleRow]:
    """The nearest first, and in the same order after a reload. It asks the store only about as many as it must."""
    target = min(solver.rating, FIRST_TARGET + TARGET_STEP * solver.played)

    def distance(row: PuzzleRow) -> float:
        rating = catalogue.ratings.get(row.id, row.puzzle).rating
        return abs(rating - target) + crc32(row.id.encode(), solver.user_id) % SPREAD

    rows = sorted((row for row in catalogue.public.values() if theme in (None, *row.puzzle.themes)), key=distance)
    start, end = 0, _FIRST_BATCH
    while batch := rows[start:end]:
        attempts = context.read(AttemptsAt((solver.user_id,), tuple(sorted(row.id for row in batch))))
        seen = {each.puzzle_id for each in attempts}
        yield from (row for row in batch if row.id not in seen)
        start, end = end, end * 4


def daily(game: str, day: int) -> Puzzle:
    """The easier two thirds of a game's shipped puzzles take turns, in the order of their ids."""
    puzzles = shipped(game)
    taking_turns = sorted(puzzles[: len(puzzles) - len(puzzles) // 3], key=lambda each: each.id)
    return taking_turns[day % len(taking_turns)]
