"""Dated deadlines: the one clock that they run on, and the holidays that stop it for one person."""
