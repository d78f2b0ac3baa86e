"""Which of the shipped puzzles to propose to a teacher."""

from collections.abc import Collection
from random import Random

from playhall.protocol.homework import ProposePuzzles
from playhall.puzzles import Puzzle, shipped

DIFFICULTIES = "easy", "medium", "hard"
"""Each is a third of a game's shipped puzzles, by their first ratings."""


def drawn(wanted: ProposePuzzles, set_before: Collection[str], rng: Random) -> list[Puzzle]:
    """The easiest first. Those that the class has had are taken only when the others run out."""
    every, third = shipped(wanted.game), DIFFICULTIES.index(wanted.difficulty)
    band = every[len(every) * third // 3 : len(every) * (third + 1) // 3]
    fitting = [each for each in band if wanted.theme in (None, *each.themes)]
    rng.shuffle(fitting)
    fitting.sort(key=lambda each: each.id in set_before)
    return sorted(fitting[: wanted.count], key=lambda each: each.rating)
