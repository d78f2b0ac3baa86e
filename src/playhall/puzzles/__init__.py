"""What a puzzle is, and those that come with Playhall. `engines/puzzles` finds them."""

from playhall.puzzles.files import GAMES, shipped
from playhall.puzzles.puzzle import THEMES, Puzzle, puzzle_id

__all__ = ["GAMES", "THEMES", "Puzzle", "puzzle_id", "shipped"]
