"""The commands and replies of puzzles."""

from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from playhall.protocol.command import Command
from playhall.protocol.replies import Ok
from playhall.protocol.values import Page, Rating

_Short = Annotated[str, Meta(max_length=200)]


class NextPuzzle(Command, tag="next_puzzle"):
    """One near the sender's rating that they have not attempted."""

    game: _Short
    theme: _Short | None = None


class OpenPuzzle(Command, tag="open_puzzle"):
    puzzle: _Short


class TryPuzzle(Command, tag="try_puzzle"):
    """`moves` are all the solver's own so far, so the hall keeps nothing between two moves."""

    puzzle: _Short
    moves: Annotated[list[_Short], Meta(min_length=1, max_length=100)]


class ShowSolution(Command, tag="show_solution"):
    """Before any attempt, this counts as a failed one."""

    puzzle: _Short


class FailedPuzzles(Command, tag="failed_puzzles"):
    game: _Short
    page: Page = 0


class OwnPuzzles(Command, tag="own_puzzles"):
    """Those that the sender has made."""


class DeletePuzzle(Command, tag="delete_puzzle"):
    puzzle: _Short


AnyPuzzleCommand = NextPuzzle | OpenPuzzle | TryPuzzle | ShowSolution | FailedPuzzles | OwnPuzzles | DeletePuzzle


class Step(Struct, frozen=True):
    """A move, and the view after it. At the start of a puzzle there is no move."""

    seat: int | None
    move: str | None
    view: dict[str, Any]


class Attempt(Struct, frozen=True):
    """A person's first attempt at a puzzle, and the `change` that it made to their rating."""

    solved: bool
    solved_later: bool
    change: int | None
    at: datetime


class PosedPuzzle(Ok, tag="ok"):
    """`steps` lead from `position` to the solver's turn: the start, then the opponent's last move if known."""

    puzzle: str
    game: str
    seat: int
    position: str
    steps: list[Step]
    legal: list[str]
    rating: Rating
    """The solver's."""
    attempt: Attempt | None


class Solution(Struct, frozen=True):
    """All that is kept back until a puzzle is over. `match` is the one in which the hall found it."""

    steps: list[Step]
    length: int
    """How many of `steps` are the solution. The rest show its point."""
    rating: int
    themes: list[str]
    match: str | None


class TriedPuzzle(Ok, tag="ok"):
    """`steps` are the last move that was sent, and the reply to it if it is `right`."""

    verdict: Literal["right", "wrong", "solved", "shown"]
    steps: list[Step]
    legal: list[str]
    rating: Rating
    attempt: Attempt | None
    solution: Solution | None = None


class ListedPuzzle(Struct, frozen=True):
    puzzle: str
    game: str
    rating: int
    themes: list[str]
    at: datetime
    """When it was failed, or made."""
    solved_later: bool = False


class ListedPuzzles(Ok, tag="ok"):
    """The latest first."""

    puzzles: list[ListedPuzzle]
    more: bool = False


class DailyPuzzle(Struct, frozen=True):
    puzzle: str
    seat: int
    view: dict[str, Any]


class GamePuzzles(Struct, frozen=True):
    """What anyone may know of a game's shipped puzzles."""

    daily: DailyPuzzle
    themes: list[str]
