from random import Random

import pytest

from playhall.games import load
from playhall.games.words.marks import mark
from tests.games.words.duels import duel


@pytest.mark.parametrize(
    ("secret", "guess", "marks"),
    [
        ("those", "geese", "00022"),
        ("dread", "added", "11012"),
        ("skill", "label", "10002"),
        ("apple", "panda", "11000"),
        ("wedge", "dodge", "00222"),
        ("abbey", "babes", "11220"),
        ("banana", "cabana", "021222"),
        ("balloon", "lolling", "0122010"),
    ],
)
def test_repeated_letters_are_marked_once_for_each_copy(secret, guess, marks):
    game = load("words", words=[secret])
    state = duel(game, secret, secret, (guess, ""))
    assert game.view(state, 0)["boards"][0]["guesses"] == [{"word": guess, "marks": marks}]


def marks_by_letter(secret, guess):
    """Works through the alphabet with sets of places, where the game works through the places."""
    marks = ["0"] * len(guess)
    for letter in set(guess):
        hidden, tried = ({place for place, tile in enumerate(word) if tile == letter} for word in (secret, guess))
        for place in hidden & tried:
            marks[place] = "2"
        for place in sorted(tried - hidden)[: len(hidden - tried)]:
            marks[place] = "1"
    return "".join(marks)


def test_a_second_way_of_marking_agrees():
    rng = Random(1)
    for _ in range(20_000):
        length, letters = rng.randint(3, 12), "abcdeж"[: rng.randint(2, 6)]
        secret, guess = ("".join(rng.choices(letters, k=length)) for _ in range(2))
        assert mark(secret, guess) == marks_by_letter(secret, guess), (secret, guess)
