"""`playhall window`: the three draughts games in an SDL2 window. It holds no rules."""
