"""Swarm as operating-system processes over System V IPC. It needs the `swarm` extra."""

MOST_TEAMS = 99
MOST_CELLS = 4000
DEFAULT_ARENA = "main"
DEFAULT_TICK = 0.25


class ArenaError(Exception):
    """Something that stops a command, in words for whoever typed it."""


class Gone(ArenaError):
    """There is no such arena, or no longer."""


class Stuck(ArenaError):
    """A suspended process that is no cell holds the lock."""
