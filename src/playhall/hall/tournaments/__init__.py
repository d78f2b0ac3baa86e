"""Tournaments and leagues. `wing.TournamentWing` puts the parts together."""
