"""What the explorer's index holds. This is a stored format."""

from typing import NamedTuple

from msgspec import Struct

ANYBODY = 0
"""In an audience, it stands for any person."""
FIRST_WON, DRAWN, SECOND_WON, NO_RESULT = range(4)


class Terms(Struct, frozen=True, array_like=True):
    """Who may see a match, apart from its people. `friends_of` are seats. `with_pupil` is for a class's match."""

    restrictions: tuple[str, ...] = ()
    friends_of: tuple[int, ...] = ()
    imported: bool = False
    with_pupil: bool = False
    classes: tuple[str, ...] = ()


class Audience(NamedTuple):
    """The matches on the same terms, with these players in the two seats, and to which this user was let in.

    The classes are those under which a pupil's match is found.
    """

    first: int
    second: int
    admitted: int
    terms: Terms
    first_class: str | None = None
    second_class: str | None = None


Step = tuple[int, int, str]
"""A position's key, how many moves led to it, and the move played from it."""
Recent = tuple[int, int, int, str]
"""The second at which a match ended, its number, how many moves led to the position, and the move played."""


class Counts(Struct, array_like=True, gc=False):
    """One audience's matches at one position."""

    moves: dict[str, list[int]] = {}
    """How often each move was followed by each result."""
    recent: list[Recent] = []
    """The latest first."""


class Counted(Struct, frozen=True, array_like=True):
    """What a match added to the counts, so that it can be taken out again."""

    number: int
    ended_second: int
    result: int
    audiences: list[int]
    steps: list[Step]


class ExplorerUpdate(Struct, frozen=True):
    """Whole rows, never increments, so that storing it twice is harmless.

    `done` has each queued match's number of changes when it was read. One that has changed again stays queued.
    """

    done: dict[str, int]
    audiences: dict[Audience, int]
    matches: dict[str, Counted]
    counts: dict[tuple[int, int], Counts]
    """By position and audience."""
