"""The commands and replies of puzzles."""

from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from playhall.protocol.command import Command
from playhall.protocol.replies import Ok
from playhall.protocol.values import Page, Rating

_Short = Annotated[str, Meta(max_length=200)]


class NextPuzzle(Command, tag="next_puzzle"):
    """Poses a puzzle near the sender's rating that they have not attempted."""

    game: _Short
    theme: _Short | None = None


class OpenPuzzle(Command, tag="open_puzzle"):
    """Poses the puzzle that has this id."""

    puzzle: _Short


class TryPuzzle(Command, tag="try_puzzle"):
    """Judges an attempt. `moves` are all the solver's own so far, without the replies."""

    puzzle: _Short
    moves: Annotated[list[_Short], Meta(min_length=1, max_length=100)]


class ShowSolution(Command, tag="show_solution"):
    """Gives a puzzle's solution. Before any attempt, this counts as a failed one."""

    puzzle: _Short


class FailedPuzzles(Command, tag="failed_puzzles"):
    """Lists the puzzles of a game that the sender has failed, 50 to a page."""

    game: _Short
    page: Page = 0


class OwnPuzzles(Command, tag="own_puzzles"):
    """Lists all the puzzles that the sender has made."""


class DeletePuzzle(Command, tag="delete_puzzle"):
    """Deletes a puzzle that the sender has made."""

    puzzle: _Short


AnyPuzzleCommand = NextPuzzle | OpenPuzzle | TryPuzzle | ShowSolution | FailedPuzzles | OwnPuzzles | DeletePuzzle


class Step(Struct, frozen=True):
    """A move, and the view after it. At the start of a puzzle there is no move."""

    seat: int | None
    move: str | None
    view: dict[str, Any]


class Attempt(Struct, frozen=True):
    """A person's first attempt at a puzzle. `change` is what it did to their rating, or None if it was not rated."""

    solved: bool
    solved_later: bool
    change: int | None
    at: datetime


class PosedPuzzle(Ok, tag="ok"):
    """A puzzle to solve. `seat` and `legal` are the solver's."""

    puzzle: str
    game: str
    seat: int
    position: str
    steps: list[Step]
    """They lead from `position` to the solver's turn: the start, then the opponent's last move if known."""
    legal: list[str]
    rating: Rating
    """The solver's."""
    attempt: Attempt | None


class Solution(Struct, frozen=True):
    """All that is kept back until a puzzle is over."""

    steps: list[Step]
    length: int
    """How many of `steps` are the solution. The rest show its point."""
    rating: int
    """The puzzle's."""
    themes: list[str]
    match: str | None
    """The match in which the hall found it. It is None for any other puzzle, and for pupils."""


class TriedPuzzle(Ok, tag="ok"):
    """The verdict on an attempt. With `right`, the puzzle goes on."""

    verdict: Literal["right", "wrong", "solved", "shown"]
    steps: list[Step]
    """The last move that was sent, followed by the reply if it is `right`."""
    legal: list[str]
    """The solver's next moves, if it is `right`."""
    rating: Rating
    """The solver's, after this command."""
    attempt: Attempt | None
    solution: Solution | None = None
    """None unless it is `solved` or `shown`."""


class ListedPuzzle(Struct, frozen=True):
    """A puzzle in a list."""

    puzzle: str
    game: str
    rating: int
    themes: list[str]
    at: datetime
    """When it was failed, or made."""
    solved_later: bool = False


class ListedPuzzles(Ok, tag="ok"):
    """A list of puzzles, the latest first."""

    puzzles: list[ListedPuzzle]
    more: bool = False


class DailyPuzzle(Struct, frozen=True):
    """A game's puzzle of the day."""

    puzzle: str
    seat: int
    view: dict[str, Any]


class GamePuzzles(Struct, frozen=True):
    """What anyone may know of a game's shipped puzzles."""

    daily: DailyPuzzle
    themes: list[str]
