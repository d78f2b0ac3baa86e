"""Level 6: engines that numba compiles. This module and `cache` import no numba, so the server may ask them."""

from playhall.engines.compiled.cache import cache_folder, is_installed, is_ready, prepare

GAMES = frozenset(
    {"oware", "oware-simple", "checkers", "checkers-casual", "draughts", "russian", "brazilian", "italian"}
)

__all__ = ["GAMES", "cache_folder", "is_installed", "is_ready", "prepare"]
