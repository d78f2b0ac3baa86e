"""What marks say about a list of words. A set of words is an integer, with a bit for each."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import log2

from playhall.games.words.marks import ABSENT, RIGHT


class WordIndex:
    """Folded words of one length, by the letters that they have."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = words
        self.everything = (1 << len(words)) - 1
        placed: dict[tuple[str, int], int] = defaultdict(int)
        copies: dict[tuple[str, int], int] = defaultdict(int)
        for number, word in enumerate(words):
            bit = 1 << number
            for place, letter in enumerate(word):
                placed[letter, place] |= bit
                copies[letter, word.count(letter, 0, place + 1)] |= bit
        self._placed = dict(placed)
        self._copies = dict(copies)

    def members(self, chosen: int) -> list[str]:
        return [word for word, bit in zip(self.words, reversed(f"{chosen:b}"), strict=False) if bit == "1"]

    def with_right_letters(self, guess: str, marks: str) -> int:
        """The words that have the guess's right letters in their places."""
        chosen = self.everything
        for place, letter in enumerate(guess):
            if marks[place] == RIGHT:
                chosen &= self._placed.get((letter, place), 0)
        return chosen

    def other_clues(self, guess: str, marks: str) -> Iterator[int]:
        """For each letter that is not right, the words that agree with its mark."""
        found = Counter(letter for letter, mark in zip(guess, marks, strict=True) if mark != ABSENT)
        for place, letter in enumerate(guess):
            if marks[place] == RIGHT:
                continue
            chosen = self.everything & ~self._placed.get((letter, place), 0)
            if found[letter]:
                chosen &= self._copies.get((letter, found[letter]), 0)
            if marks[place] == ABSENT:
                chosen &= ~self._copies.get((letter, found[letter] + 1), 0)
            yield chosen

    def fitting(self, guesses: Sequence[tuple[str, str]]) -> int:
        """The words that would have given each of these guesses its marks."""
        chosen = self.everything
        for guess, marks in guesses:
            chosen &= self.with_right_letters(guess, marks)
            for clue in self.other_clues(guess, marks):
                chosen &= clue
        return chosen

    def groups(self, guess: str, candidates: int) -> list[int]:
        """The candidates, in sets that would give the guess the same marks.

        Marks tell exactly which letters are in place, and how many of the guess's copies of each the secret has.
        """
        groups = [candidates]
        for place, letter in enumerate(guess):
            copy = guess.count(letter, 0, place + 1)
            for having in (self._placed.get((letter, place), 0), self._copies.get((letter, copy), 0)):
                groups = _split(groups, having)
        return groups

    def information(self, guess: str, candidates: int) -> float:
        """The bits that a guess is expected to reveal, if the secret is any of the candidates."""
        count, sizes = candidates.bit_count(), map(int.bit_count, self.groups(guess, candidates))
        return log2(count) - sum(size * log2(size) for size in sizes) / count


def _split(groups: list[int], having: int) -> list[int]:
    parts = []
    for group in groups:
        inside = group & having
        if inside and inside != group:
            parts += [inside, group ^ inside]
        else:
            parts.append(group)
    return parts
