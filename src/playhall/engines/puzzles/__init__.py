"""Finding puzzles with an analyst, and trying them again with a deeper search."""
