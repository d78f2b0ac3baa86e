"""SDL2 windows. They need the `desktop` extra."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
