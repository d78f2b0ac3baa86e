"""The computer in a spelling test. It reads the list, and slips as often as its level says."""

from random import Random

from playhall.games.interface import View
from playhall.games.spelling.game import PASS, SpellingTest
from playhall.games.words.letters import is_letters

CHANCE_OF_RIGHT = {1: 0.4, 2: 0.55, 3: 0.7, 4: 0.85, 5: 1}


def choose_spelling(game: SpellingTest, view: View, seat: int, level: int, rng: Random) -> str:
    word: str = game.word_list.words[view["papers"][seat]["answered"]].word
    if rng.random() < CHANCE_OF_RIGHT[level]:
        return word
    places = [place for place, letter in enumerate(word) if place and is_letters(letter)]
    if not places:
        return PASS
    place = rng.choice(places)
    return word[:place] + rng.choice(("", word[place] * 2)) + word[place + 1 :]
