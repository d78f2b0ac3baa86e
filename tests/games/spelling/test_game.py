import pytest

from playhall.games import IllegalMove, Outcome, load
from playhall.games.conformance import check_game
from playhall.games.spelling.marking import blanked, is_right
from playhall.games.wordlist import ListedWord, WordList
from tests.games.spelling.answers import any_answer


@pytest.mark.parametrize(
    ("answer", "word", "loosely", "with_accents"),
    [
        ("Couldn’t", "couldn't", True, True),
        ("couldnt", "couldn't", False, False),
        ("well known", "well-known", False, False),
        ("eleve", "élève", True, False),
        ("E\u0301LÈVE", "élève", True, True),
        ("chât", "chat", True, False),
        ("soeur", "sœur", True, True),
    ],
)
def test_marking(answer, word, loosely, with_accents):
    assert (is_right(answer, word, False), is_right(answer, word, True)) == (loosely, with_accents)


@pytest.mark.parametrize(
    ("clue", "word", "shown"),
    [
        ("Of course: a cup of coffee, often.", "of", "____ course: a cup ____ coffee, often."),
        ("She couldn’t, but I could.", "couldn't", "She ____, but I could."),
        ("L’ELEVE et les élèves.", "élève", "L’____ et les ____."),
        ("ねこがいます", "ねこ", "____がいます"),
    ],
)
def test_a_clue_does_not_show_its_word(clue, word, shown):
    assert blanked(clue, word) == shown


def test_whoever_has_more_words_right_leads_and_then_wins():
    game = load("spelling").with_word_list(WordList((ListedWord("of"), ListedWord("off"))))
    state = game.play(game.play(game.play(game.start(), 0, "ov"), 0, "off"), 1, "?")
    assert (game.leaders(state), game.finished(state, 0)) == ((0,), True)
    assert game.outcome(game.play(state, 1, "of")) == Outcome((0,), "more_words")
    assert game.outcome(game.play(state, 1, "off")) == Outcome((), "same_score")


@pytest.mark.parametrize("text", ["", "b4", "<b>", "a\nb", "a" * 41, "'"])
def test_an_answer_is_a_word(text):
    game = load("spelling")
    with pytest.raises(IllegalMove):
        game.play(game.start(), 0, text)


def test_a_test_with_a_list_of_its_own_obeys_the_laws():
    words = WordList((ListedWord("because", "Because I can."), ListedWord("à")), accents=True, hidden=True)
    check_game(load("spelling").with_word_list(words), playouts=4, moves=any_answer)
