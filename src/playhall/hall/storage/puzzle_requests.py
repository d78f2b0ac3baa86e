"""What the hall may ask the store about puzzles."""

from msgspec import Struct

from playhall.hall.storage.puzzles import PuzzleAttempt, PuzzleRating, PuzzleRow, SolverRating
from playhall.hall.storage.read_requests import ListRequest, ReadRequest, StoredMatch


class StoredPuzzles(Struct, frozen=True):
    found: list[PuzzleRow]
    ratings: list[PuzzleRating]


class PuzzlesOfGame(ReadRequest[StoredPuzzles], frozen=True):
    game: str


class PuzzlesWithIds(ListRequest[list[PuzzleRow]], frozen=True):
    ids: tuple[str, ...]


class PuzzlesMadeBy(ListRequest[list[PuzzleRow]], frozen=True):
    """The latest first."""

    user: int


class PlayedAfter(ListRequest[list[tuple[int, StoredMatch]]], frozen=True):
    """The next few matches of these games that were played in the hall, each after the date of its end."""

    games: tuple[str, ...]
    after: tuple[int, str]
    before: int


class SolverRatingOf(ReadRequest[SolverRating | None], frozen=True):
    user: int
    game: str


class AttemptsAt(ListRequest[list[PuzzleAttempt]], frozen=True):
    """Those of any of these people at any of these puzzles."""

    users: tuple[int, ...]
    puzzles: tuple[str, ...]


class FailedAttempts(ListRequest[list[PuzzleAttempt]], frozen=True):
    """A page of them, the latest first."""

    user: int
    game: str
    page: int
