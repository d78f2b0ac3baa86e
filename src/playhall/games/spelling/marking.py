"""Whether an answer is right, and a clue that does not give it away."""

import re

from playhall.games.words.letters import SIGNS, fold, straighten, tidy

BLANK = "____"
_SHORTEST_STEM = 4
_LETTERS = re.compile(r"[^\W\d_]+")


def is_right(answer: str, word: str, accents: bool) -> bool:
    if accents:
        return _with_accents(answer) == _with_accents(word)
    return fold(answer, SIGNS) == fold(word, SIGNS)


def blanked(clue: str, word: str) -> str:
    """The clue without the word, in any case and accents. A longer word that holds it, like a plural, goes too."""
    if word.lower() == word.upper():  # Scripts without capitals may have no spaces either.
        return clue.replace(word, BLANK)
    parts = [fold(part) for part in _LETTERS.findall(word)]
    runs = list(_LETTERS.finditer(clue))
    folded = [fold(run[0]) for run in runs]
    shown, at, index = "", 0, 0
    while index < len(runs):
        found = folded[index : index + len(parts)]
        if found == parts or (len(whole := "".join(parts)) >= _SHORTEST_STEM and whole in found[0]):
            shown += clue[at : runs[index].start()] + BLANK
            index += len(parts) if found == parts else 1
            at = runs[index - 1].end()
        else:
            index += 1
    return shown + clue[at:]


def _with_accents(text: str) -> str:
    """Few keyboards have "œ", which is no accent."""
    return straighten(tidy(text)).replace("İ", "i").lower().replace("œ", "oe")
