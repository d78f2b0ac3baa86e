"""Puzzles and attempts as they are stored. Shipped puzzles are not: only their ratings are."""

from msgspec import Struct

from playhall.puzzles import Puzzle


class PuzzleRow(Struct, frozen=True):
    """A puzzle that a teacher made, or that the hall found in a `match`. A shipped one has neither."""

    id: str
    puzzle: Puzzle
    at: int = 0
    maker_id: int | None = None
    match: str | None = None

    @property
    def game(self) -> str:
        return self.puzzle.game

    @property
    def is_shipped(self) -> bool:
        return self.maker_id is None and self.match is None


class DropPuzzle(Struct, frozen=True):
    id: str
    game: str


class PuzzleRating(Struct, frozen=True):
    game: str
    puzzle_id: str
    rating: float
    deviation: float = 200
    volatility: float = 0.06


class SolverRating(Struct, frozen=True):
    """A person's at one game's puzzles, after `played` first attempts of which the last was `at` that date."""

    user_id: int
    game: str
    rating: float = 1000
    deviation: float = 350
    volatility: float = 0.06
    played: int = 0
    at: int = 0


class PuzzleAttempt(Struct, frozen=True):
    """A person's first at a puzzle, with the `change` to their rating if it counted. Only `solved_later` changes."""

    user_id: int
    puzzle_id: str
    game: str
    solved: bool
    solved_later: bool
    change: int | None
    at: int


class ReassignAttempts(Struct, frozen=True):
    """One user takes another's attempts and puzzle ratings, wherever they have none of their own."""

    from_id: int
    to_id: int


PuzzleWrite = PuzzleRow | DropPuzzle | PuzzleRating | SolverRating | PuzzleAttempt | ReassignAttempts
