"""First attempts, each of which is one Glicko-2 game between a solver and a puzzle."""

from msgspec.structs import astuple, replace

from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.held import HeldByKey
from playhall.hall.core.signal import Signal
from playhall.hall.people.person import Person
from playhall.hall.puzzles.catalogue import Catalogue
from playhall.hall.ratings.current import strength_at
from playhall.hall.ratings.glicko import Strength, after_period
from playhall.hall.storage.puzzle_requests import AttemptsAt, SolverRatingOf
from playhall.hall.storage.puzzles import PuzzleAttempt, PuzzleRating, PuzzleRow, SolverRating

LOWEST_RATING = 100
"""A solver's, so that a child who fails often sees no rating below zero."""


class Attempts:
    """They are read from the store by key whenever they are wanted. Any of the methods may read."""

    def __init__(self, context: Context, catalogue: Catalogue) -> None:
        self._context = context
        self._catalogue = catalogue
        self._attempts = HeldByKey[tuple[int, str], PuzzleAttempt](context.timers)
        self._ratings = HeldByKey[tuple[int, str], SolverRating](context.timers)
        self.ended: Signal[[Person, str, bool]] = Signal()
        """After every attempt, with the puzzle's id and whether it was solved. It is too late to read."""

    def rating(self, user: int, game: str) -> SolverRating:
        latest = self._ratings.get((user, game)) or self._context.read(SolverRatingOf(user, game))
        return latest or SolverRating(user, game)

    def first(self, user: int, puzzle: str) -> PuzzleAttempt | None:
        latest = self._attempts.get((user, puzzle))
        return latest or next(iter(self._context.read(AttemptsAt((user,), (puzzle,)))), None)

    def end(self, person: Person, row: PuzzleRow, solved: bool, now: Millis) -> None:
        """Only the first is rated, and not if the puzzle is the person's own."""
        first, solver = self.first(person.id, row.id), self.rating(person.id, row.game)
        if first is None:
            change = None if row.maker_id == person.id or person.bot else self._rate(solver, row, solved, now)
            attempt = PuzzleAttempt(person.id, row.id, row.game, solved, False, change, self._context.calendar())
        else:
            attempt = replace(first, solved_later=first.solved_later or (solved and not first.solved))
        self._attempts.put((person.id, row.id), attempt, now)
        if attempt != first:
            self._context.outbox.writes.append(attempt)
        self.ended(person, row.id, solved)

    def _rate(self, solver: SolverRating, row: PuzzleRow, solved: bool, now: Millis) -> int:
        """Returns the change to the solver's rating."""
        today, puzzle = self._context.calendar(), self._catalogue.of_game(row.game).rating(row)
        mine, its = strength_at(solver, today), Strength(puzzle.rating, puzzle.deviation, puzzle.volatility)
        after = after_period(mine, [(its, float(solved))])
        rating, played = max(LOWEST_RATING, after.rating), solver.played + 1
        rated = SolverRating(solver.user_id, row.game, rating, after.deviation, after.volatility, played, today)
        self._ratings.put((solver.user_id, row.game), rated, now)
        self._context.outbox.writes.append(rated)
        self._catalogue.rate(PuzzleRating(row.game, row.id, *astuple(after_period(its, [(mine, float(not solved))]))))
        return round(rated.rating) - round(solver.rating)
