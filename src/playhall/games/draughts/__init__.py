"""Checkers and draughts: one implementation, and a `Rules` for each game.

Where rule books differ:

- Capture routes with the same start, end and victims are one move, written as the route with the lowest squares.
- Draws by repetition or by a count of moves happen by themselves in `play`, and never in `replay`.
- A move that leaves the opponent without one wins, even if it also reaches a drawing count.
- International draughts counts the 16 or 5 moves against a lone king from when that ending arose. Moving or
  crowning a man does not restart the count; a capture starts the count of the smaller ending.
"""

from playhall.games.draughts.game import Brazilian, CasualCheckers, Checkers, Draughts, DraughtsGame, Italian, Russian
from playhall.games.draughts.state import DraughtsState

__all__ = ["Brazilian", "CasualCheckers", "Checkers", "Draughts", "DraughtsGame", "DraughtsState", "Italian", "Russian"]
