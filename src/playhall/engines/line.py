"""What a search finds."""

from dataclasses import dataclass

DECIDED = 15_000
"""A score this far from zero is a proven result."""
_FURTHEST_END = 1_000


@dataclass(frozen=True, slots=True)
class Line:
    moves: tuple[str, ...]
    """The best move, and the play that is expected to follow it."""
    score: int
    """The mover's lead, in hundredths of a man or a seed."""
    depth: int
    nodes: int

    @property
    def plies_to_end(self) -> int | None:
        """None unless the search itself, and not a table, has found a win or a loss."""
        plies = 2 * DECIDED - abs(self.score)
        return plies if plies < _FURTHEST_END else None
