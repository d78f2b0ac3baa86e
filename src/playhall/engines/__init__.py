"""Computer players. Pure computation: no I/O, and all chance comes from the caller's generator."""

from playhall.engines.pace import thinking_time
from playhall.engines.player import LEVELS, can_play, choose_from_view, choose_move

__all__ = ["LEVELS", "can_play", "choose_from_view", "choose_move", "thinking_time"]
