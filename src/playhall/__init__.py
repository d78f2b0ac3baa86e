"""Playhall: a game hall that a club, a class or a group of friends runs for itself."""
