"""The spelling test: everyone gets the same words in the same order, and writes each once, at their own pace.

Rule choices:
- Case never counts. Apostrophes and hyphens always do, and accents do if the list says so.
- More right words win, and equal scores tie. Nobody wins a test that is taken alone.
- A player is sent the clue of their present word, and what to speak for it. They read a word only when the test is
  over, and only if they answered it.
"""

from playhall.games.spelling.game import SpellingTest

__all__ = ["SpellingTest"]
