"""Trains level 6's evaluations from its own games."""
