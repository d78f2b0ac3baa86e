"""What the search needs of a game.

A game's board is one numpy record, which compiled code passes as a pointer. It holds the rules, the weights,
`must_capture`, and `positions`: a stack of the match's past and the line being searched, which begins at `root`.
Each hook is about `positions[at]`, and scores are for the side to move there.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, NamedTuple, Protocol, TypeVar, cast

import numpy as np
from numba import from_dtype
from numba.extending import overload
from numpy.typing import NDArray

from playhall.engines.compiled.jit import OPTIONS

WIN = 30_000
"""The search takes a point off for each ply, so that it prefers the quickest win."""
KNOWN_WIN = 20_000
"""A win by an endgame table, which adds up to 5,000 for being near the end."""
UNKNOWN = 32_000
MOST_MOVES = 256
MOST_PLIES = 128
LONGEST_PAST = 400
STACK = LONGEST_PAST + MOST_PLIES
MOVE_NAME = 0xFFF
"""A move is an int64, and these bits of it stand for it in the history and the transposition table."""

Record = Any
Moves = NDArray[np.int64]
F = TypeVar("F", bound=Callable[..., Any])


class Hook(Protocol):
    def __call__(self, board: Record, at: int, /, *more: Any) -> Any: ...

    def implemented_for(self, dtype: np.dtype[Any]) -> Callable[[F], F]: ...


def _hook(declaration: Any) -> Hook:
    """The compiler picks the implementation by the board's type, so a call costs nothing."""
    implementations = {}

    def implemented_for(dtype: np.dtype[Any]) -> Callable[[F], F]:
        def register(function: F) -> F:
            implementations[from_dtype(dtype)] = function
            return function

        return register

    @overload(declaration, jit_options=cast(Any, OPTIONS | {"forceinline": True}), strict=False)
    def choose(board: Any, *more: Any) -> Any:
        return implementations.get(board)

    declaration.implemented_for = implemented_for
    return cast(Hook, declaration)


@_hook
def generate(board: Record, at: int, moves: Moves) -> Any:
    """Writes the legal moves, and returns their number."""


@_hook
def generate_captures(board: Record, at: int, moves: Moves) -> Any:
    """Writes the legal moves that capture, and returns their number."""


@_hook
def capture_size(board: Record, at: int, move: int) -> Any:
    """0 for a quiet move. Larger captures are tried first."""


@_hook
def play(board: Record, at: int, move: int) -> Any:
    """Writes `positions[at + 1]`."""


@_hook
def key(board: Record, at: int) -> Any:
    """A well mixed hash."""


@_hook
def outcome(board: Record, at: int) -> Any:
    """`WIN`, `-WIN` or 0 if the rules have ended the match, or else `UNKNOWN`. It need not look for moves."""


@_hook
def outcome_without_moves(board: Record, at: int) -> Any:
    """`WIN`, `-WIN` or 0, given that there is no legal move."""


@_hook
def look_up(board: Record, at: int) -> Any:
    """The endgame table's score, or `UNKNOWN`."""


@_hook
def is_threatened(board: Record, at: int) -> Any:
    """Whether the position is too unsettled to evaluate, though its mover has no capture."""


@_hook
def evaluate(board: Record, at: int) -> Any:
    """Within 10,000 of zero, where a man or a seed is worth 100."""


class Selectivity(NamedTuple):
    """Where a game's search saves effort. A margin of 0 turns its pruning off."""

    reduce_from: int = 3
    """Quiet moves after so many get a look that is a ply shallower first."""
    reduce_more_from: int = 6
    """After so many, it is two plies shallower."""
    probe_margin: int = 10
    """For each ply to go. A position is given up if a much shallower search beats the bound by this."""
    static_margin: int = 0
    """For each of the last two plies. A quiet position is given up if its evaluation beats the bound by this."""
    singular_margin: int = 0
    """In the main line, a move that is better than all others by this is searched a ply deeper."""
    table_from: int = 1
    """The transposition table is used with at least so many plies to go, as a look at it is slow."""
    extends_forced: int = 1
    """1 if an only move costs no depth."""


class Board(ABC):
    """Python's side of a game's record."""

    record: Record
    selectivity = Selectivity()

    @abstractmethod
    def load(self, state: Any) -> int:
        """Writes the state after as much of its past as matters, and returns its place in `positions`."""

    @abstractmethod
    def code(self, state: Any, move: str) -> int:
        """A legal move as `generate` writes it."""

    @abstractmethod
    def open_table(self) -> None:
        """Begins to use the endgame table, if it has been built."""
