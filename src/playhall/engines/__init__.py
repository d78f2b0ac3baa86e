"""Computer players. All chance comes from the caller's generator. Only `analyse` and `Analysis` are public."""

from playhall.engines.pace import thinking_time
from playhall.engines.player import LEVELS, can_play, choose_from_view, choose_move
from playhall.engines.position_analysis import Analysis, analyse

__all__ = ["LEVELS", "Analysis", "analyse", "can_play", "choose_from_view", "choose_move", "thinking_time"]
