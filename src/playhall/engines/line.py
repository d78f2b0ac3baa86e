"""What a search finds."""

from dataclasses import dataclass

DECIDED = 15_000
"""A score this far from zero is a proven result."""


@dataclass(frozen=True, slots=True)
class Line:
    moves: tuple[str, ...]
    """The best move, and the play that is expected to follow it."""
    score: int
    """The mover's lead, in hundredths of a man or a seed."""
    depth: int
    nodes: int
