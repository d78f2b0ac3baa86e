"""Finds games, ours and other packages', by their entry points."""

from __future__ import annotations

import os
import sys
from functools import lru_cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from playhall.games.endable import Endable
from playhall.games.interface import Game
from playhall.games.quoting import quoted
from playhall.locales import Message

GROUP = "playhall.games"
BUILT_IN = (
    "oware",
    "oware-simple",
    "checkers",
    "checkers-casual",
    "draughts",
    "russian",
    "brazilian",
    "italian",
    "words",
    "words-strict",
    "swarm",
    "spelling",
)


class UnknownGame(LookupError, ValueError):
    """No installed package offers a game with this id."""


def available() -> list[str]:
    """The ids of the installed games: the built-in ones, then the others in alphabetical order."""
    entries = _entries()
    return [id for id in BUILT_IN if id in entries] + sorted(entries.keys() - BUILT_IN)


def load(id: str, **resources: Any) -> Game[Any]:
    """A new instance of one game, made with the resources it takes, such as a word list. No other game is imported."""
    entry = _entries().get(id)
    if entry is None:
        raise UnknownGame(Message("record.no_such_game", game=quoted(id), games=", ".join(available())))
    game = entry.load()(**resources)
    if not isinstance(game, Game):
        raise TypeError(f"The entry point {entry.value} of the game {id!r} does not make a playhall.games.Game.")
    game.id = id
    game.name = game.name or id
    return Endable.if_needed(game)


def _entries() -> dict[str, EntryPoint]:
    folders = filter(os.path.exists, map(os.path.abspath, sys.path))
    return _entries_in(tuple((folder, os.stat(folder).st_mtime_ns) for folder in folders))  # noqa: PTH116


@lru_cache(maxsize=1)
def _entries_in(folders: tuple[tuple[str, int], ...]) -> dict[str, EntryPoint]:
    """This reads a file of every package, so it is done again only when the path or a folder on it changes."""
    entries: dict[str, EntryPoint] = {}
    for entry in entry_points(group=GROUP):
        if entry.name not in entries or (entry.dist is not None and entry.dist.name == "playhall"):
            entries[entry.name] = entry
    return entries
