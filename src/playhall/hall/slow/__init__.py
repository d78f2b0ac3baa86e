"""Matches at days a move. They sleep in the store, and are in memory only while they are in use."""
