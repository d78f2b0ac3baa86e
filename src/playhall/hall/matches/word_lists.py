"""The rules of a match that has a word list of its own."""

from functools import lru_cache
from typing import Any

from playhall.games import Game
from playhall.games.checked import CheckedGame
from playhall.games.wordlist import WordList


def rules_with(game: Game[Any], words: WordList | None) -> Game[Any]:
    """Raises `ValueError` if the game cannot be played with the list."""
    return game if words is None else _shared_rules(game, words)


@lru_cache(maxsize=64)
def _shared_rules(game: Game[Any], words: WordList) -> CheckedGame:
    """The boards of a lesson share one copy."""
    return CheckedGame(game.with_word_list(words))
