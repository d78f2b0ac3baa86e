"""Puzzles and studies that a teacher sets for a class, with a date."""
