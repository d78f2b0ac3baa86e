"""A puzzle holds all that is needed to judge an attempt, so solving one takes no engine."""

from hashlib import sha256

from msgspec import Struct

THEMES = ("capture", "threat", "sacrifice", "combination", "crowning", "finish", "endgame", "defence")
"""Each has the texts `puzzle.theme.NAME` and `puzzle.theme.NAME.about`."""


class Puzzle(Struct, frozen=True, omit_defaults=True):
    game: str
    position: str
    """The solver is to move."""
    solution: tuple[str, ...]
    """The moves of both sides. The solver's are the first and the last, which had an alternative."""
    rating: int
    """A first rating, computed from the solution."""
    themes: tuple[str, ...] = ()
    before: str | None = None
    """The position before `last_move`. A puzzle that was made from a bare position has neither."""
    last_move: str | None = None
    equals: tuple[tuple[str, ...], ...] = ()
    """For each of the solver's turns, the other moves that are as good. Empty if no turn has any."""
    follow_up: tuple[str, ...] = ()
    """The play after the solution that shows its point, such as the forced captures after a sacrifice."""

    @property
    def id(self) -> str:
        return puzzle_id(self.game, self.position)

    def accepted(self, ply: int) -> tuple[str, ...]:
        """The right moves after an even number of plies. The first goes on with the solution, and any other ends it."""
        return (self.solution[ply], *(self.equals[ply // 2] if self.equals else ()))


def puzzle_id(game: str, position: str) -> str:
    return sha256(f"{game} {position}".encode()).hexdigest()[:12]
