"""The words that may be secrets, and the dictionary. The shipped lists are read when first needed, and once."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from functools import cache, cached_property
from importlib.resources import files
from string import ascii_lowercase

from playhall.games.wordlist import WordList
from playhall.games.words.letters import SIGNS, accented_letters, distinct_letters, fold, is_letters, tidy

LENGTHS = range(3, 13)
CLASS_LIST_LENGTHS = range(1, 21)
CLASSIC_LENGTHS = range(5, 9)


class Bank:
    """Words to pick from. Of several spellings that fold alike, the first is kept."""

    def __init__(self, words: Iterable[str], *, custom: bool = True, lengths: range = LENGTHS, tiles: str = "") -> None:
        """`tiles` are letters and signs to keep distinct, even if they tell no two words apart."""
        words = list(words)
        self.distinct = "".join(sorted({*distinct_letters(words), *tiles})) if custom else ""
        """The letters that tell two of the words apart, and so are tiles of their own."""
        spellings: dict[str, str] = {}
        for number, word in enumerate(words, 1):
            folded = fold(word)
            if len(folded) not in lengths or not is_letters(folded, tiles):
                raise ValueError(f"Entry {number} of the list is not a word of {lengths[0]} to {lengths[-1]} letters.")
            spellings.setdefault(fold(word, self.distinct), tidy(word))
        if not spellings:
            raise ValueError("The list has no words.")
        self.spellings = dict(sorted(spellings.items()))
        """Each word as spelled, by its folded form and in that order."""
        self.custom = custom

    @staticmethod
    def of_list(word_list: WordList) -> Bank:
        words = [listed.word for listed in word_list.words]
        signs = "".join(sign for sign in SIGNS if any(sign in word for word in words))
        accented = accented_letters(words) if word_list.accents else ""
        return Bank(words, lengths=CLASS_LIST_LENGTHS, tiles=signs + accented)

    @cached_property
    def plain(self) -> frozenset[str]:
        """The words, folded with no letter kept distinct."""
        return frozenset(map(fold, self.spellings))

    @cached_property
    def offered(self) -> list[str]:
        """The words that are picked for a player, and by the computer: of the built-in bank, only the commonest."""
        return list(self.spellings.values()) if self.custom else _shipped("offered.txt")

    @cached_property
    def classic(self) -> Bank:
        """The words that fold to 5 to 8 ASCII letters, spelled that way. If there are none, the built-in bank."""
        words = [word for word in self.plain if word.isascii() and word.isalpha() and len(word) in CLASSIC_LENGTHS]
        return Bank(words, custom=self.custom) if words else built_in_bank()

    @cached_property
    def alphabet(self) -> str:
        """The letters that a keyboard needs: those of the words, and all of a to z if any is Latin."""
        letters = set("".join(self.spellings))
        if any(unicodedata.name(letter, "").startswith("LATIN") for letter in letters):
            letters.update(ascii_lowercase)
        return "".join(sorted(letters))

    @cached_property
    def by_length(self) -> dict[int, tuple[str, ...]]:
        """The folded words, for each length that there is."""
        lengths = sorted(set(map(len, self.spellings)))
        return {length: tuple(word for word in self.spellings if len(word) == length) for length in lengths}

    def folded(self, length: int, distinct: str) -> tuple[str, ...]:
        """The words of this length on a board with these distinct letters, which may come from an earlier list."""
        if distinct == self.distinct:
            return self.by_length.get(length, ())
        words = {fold(word, distinct) for word in self.spellings.values()}
        return tuple(sorted(word for word in words if len(word) == length))


@cache
def built_in_bank() -> Bank:
    return Bank(_shipped("secrets.txt"), custom=False)


@cache
def dictionary() -> frozenset[str]:
    return frozenset(_shipped("dictionary.txt"))


def _shipped(name: str) -> list[str]:
    return (files("playhall.games.words") / "lists" / name).read_text(encoding="ascii").split()
