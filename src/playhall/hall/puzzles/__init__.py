"""Solving puzzles: which there are, who may see each, attempts and their ratings."""
