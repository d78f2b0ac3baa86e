import pytest

from tests.records.texts import games

EITHER = "1. c3-d4 f6-e5 2. d4:f6 g7:e5 *"
RUSSIAN = '[FEN "W:Wa3,g3:Bb4,b6,f4,h8"] 1. g3:e5 *'
BRAZILIAN = '[FEN "W:Wb6:Bc7,f6,h2"] 1. b6:d8 *'
CROWNED_OR_NOT = '[FEN "W:Wb6:Bc7,e7,h2"] 1. b6:d8:f6 *'
CZECH = '[FEN "W:Wc5:Bd4,h8"] 1. c5-b6 *'
ITALIAN = '[FEN "W:W21:B1"] 1. 21-18 1-5 2. 18-13 *'


def read(*texts):
    """Each game's rules or the reason of its error, and the keys of the warnings."""
    heard = []
    found = games("\n\n".join(f'[Round "{number}"] {text}' for number, text in enumerate(texts)), warn=heard.append)
    return [getattr(each, "game", None) or each.reason for each in found], [each.key for each in heard]


def test_alone_a_game_that_fits_several_alike_is_read_as_the_likeliest_with_a_warning():
    assert read(EITHER) == (["russian"], ["record.likeliest_rules"])
    assert read(f'[Event "Rated Brazilian game"] {EITHER}') == (["brazilian"], ["record.likeliest_rules"])


@pytest.mark.parametrize(("telling", "game"), [(RUSSIAN, "russian"), (BRAZILIAN, "brazilian")])
def test_a_later_game_of_the_file_decides(telling, game):
    assert read(EITHER, CROWNED_OR_NOT, "1-0", telling) == ([game] * 4, [])


def test_different_outcomes_are_a_question():
    (error,) = games(CROWNED_OR_NOT)
    assert error.reason == "ambiguous_rules"
    assert "Russian draughts or Brazilian draughts. Choose its rules (--game russian or --game brazilian)" in str(error)
    assert read(RUSSIAN, BRAZILIAN, CROWNED_OR_NOT) == (["russian", "brazilian", "ambiguous_rules"], [])


def test_a_game_that_fits_other_rules_than_its_file_gets_a_warning():
    assert read(*[RUSSIAN] * 4, BRAZILIAN) == ([*["russian"] * 4, "brazilian"], ["record.only_rules"])


def test_a_mistake_in_a_file_of_checkers_is_not_taken_for_italian():
    assert read(ITALIAN) == (["italian"], ["record.only_rules"])
    assert read(*["1. 11-15 *"] * 4, ITALIAN) == ([*["checkers"] * 4, "illegal_move"], [])


def test_it_takes_several_games_to_show_that_a_file_is_czech():
    assert read(EITHER, CZECH)[0] == ["russian", "illegal_move"]
    assert read(EITHER, *[CZECH] * 4)[0] == ["unsupported_rules"] * 5


def test_the_last_capture_of_a_whole_game_is_guessed_with_a_warning():
    played = "21-17 12-16 22-18 7-12 25-21 10-14 27-22 3-7 24-20 12-15 23-19 16x23"
    assert read(f"{played} 19x3 *") == (["italian"], ["record.last_capture"])
