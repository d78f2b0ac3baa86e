from playhall.games import Outcome, load
from playhall.games.conformance import check_game


def test_it_obeys_the_laws_of_the_interface():
    check_game(load("tictactoe"), playouts=20)


def test_three_in_a_row_win():
    game = load("tictactoe")
    state = game.start()
    for turn, square in enumerate("14253"):
        state = game.play(state, turn % 2, square)
    assert game.outcome(state) == Outcome((0,), "three_in_a_row")
