import doctest

import pytest

import playhall.games
from playhall.games import IllegalMove, Option, Outcome, conformance
from tests.games.nim import Nim
from tests.games.playing import BOARD_GAMES, loaded


@pytest.fixture
def nim():
    game = Nim()
    game.options = {"most": Option(2, (1, 2, 3))}
    return game


def test_options_left_out_get_their_defaults(nim):
    assert nim.checked_options(2, None) == {"most": 2}
    assert nim.checked_options(2, {"most": 3}) == {"most": 3}


@pytest.mark.parametrize(
    ("seats", "options", "cause"),
    [(3, {}, "not 3"), (2, {"least": 1}, "no option 'least'"), (2, {"most": 4}, "not 4"), (2, {"most": True}, "True")],
)
def test_seats_and_options_not_on_offer_are_refused(nim, seats, options, cause):
    with pytest.raises(ValueError, match=cause):
        nim.checked_options(seats, options)


@pytest.mark.parametrize("id", BOARD_GAMES)
def test_a_move_out_of_turn_or_after_the_end_says_which(id):
    game = loaded(id)
    start = game.start()
    ended = game.end(start, Outcome((), "agreement"))
    for state, seat, reason in [(start, 1, "not_your_turn"), (start, 2, "not_your_turn"), (ended, 0, "match_over")]:
        with pytest.raises(IllegalMove) as caught:
            game.play(state, seat, game.legal(start, 0)[0])
        assert (caught.value.code, caught.value.reason) == ("not_your_turn", reason)


def test_the_examples_in_the_docstrings_run():
    results = [doctest.testmod(playhall.games), doctest.testmod(conformance)]
    assert all(result.attempted and not result.failed for result in results)
