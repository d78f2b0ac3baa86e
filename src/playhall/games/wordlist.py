"""A list of words that one match is played with. Matches store it, so a new field goes last and has a default."""

from __future__ import annotations

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

MOST_WORDS = 100
LONGEST_CLUE = 200


class ListedWord(Struct, frozen=True, omit_defaults=True):
    word: Annotated[str, Meta(max_length=60)]
    clue: Annotated[str, Meta(max_length=LONGEST_CLUE)] = ""


class WordList(Struct, frozen=True, omit_defaults=True):
    words: Annotated[tuple[ListedWord, ...], Meta(min_length=1, max_length=MOST_WORDS)]
    accents: bool = False
    """Whether a word with a wrong or missing accent is misspelled."""
    hidden: bool = False
    """Whether the players may not read the list."""
    language: str = "en"
    """The tag of the language in which the words are spoken."""

    def __repr__(self) -> str:
        return f"<{len(self.words)} words>"

    def revealed(self, count: int) -> WordList:
        """What may be shown of it once so many words have been answered: the rest of a hidden list is blank."""
        if not self.hidden:
            return self
        return replace(self, words=self.words[:count] + (ListedWord(""),) * len(self.words[count:]))


class WordAttempt(Struct, frozen=True):
    """A word that a player was given, whether they wrote it in the end, and what else they wrote for it."""

    word: str
    correct: bool
    misspellings: tuple[str, ...]
