"""Oware, by the abapa tournament rules, and a simpler form of it.

Where rule books differ:

- A move that would capture the opponent's whole row is legal, and captures nothing.
- An empty row must be fed. If no move feeds it, the match ends and the mover takes what is left.
- 25 seeds win at once, and the board stays as it is.
- The second time a position comes up with the same side to move, each takes their own row.

Simple Oware has no duty to feed and lets a whole row be captured. It ends when the mover has no seeds.
"""

from playhall.games.oware.game import Oware, OwareState, SimpleOware

__all__ = ["Oware", "OwareState", "SimpleOware"]
