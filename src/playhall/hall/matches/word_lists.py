"""Who may give a match a class's word list, and the rules of a match that has one."""

from functools import lru_cache
from typing import Any

from playhall.games import Game
from playhall.games.checked import CheckedGame
from playhall.games.wordlist import WordList
from playhall.hall.core.context import Context
from playhall.hall.people.person import Person
from playhall.hall.storage.read_requests import WordListWithId
from playhall.protocol import Refused


def chosen_words(context: Context, id: str | None, person: Person) -> WordList | None:
    """A list is for its class's teachers and, unless it is hidden, for its pupils. It reads the store."""
    if id is None:
        return None
    if stored := context.read(WordListWithId(id)):
        words, is_teacher = stored.row.words, person.teacher and person.id in stored.teachers
        if is_teacher or (person.account.pupil_of == stored.row.class_id and not words.hidden):
            return words
    raise Refused.because("not_found", "unknown_list")


def rules_with(game: Game[Any], words: WordList | None) -> Game[Any]:
    """Raises `ValueError` if the game cannot be played with the list."""
    return game if words is None else _shared_rules(game, words)


@lru_cache(maxsize=64)
def _shared_rules(game: Game[Any], words: WordList) -> CheckedGame:
    """The boards of a lesson share one copy."""
    return CheckedGame(game.with_word_list(words))
