"""`playhall window`: every game on a draughts board, in an SDL2 window. It holds no rules."""
