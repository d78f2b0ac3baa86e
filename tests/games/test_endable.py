import pytest

from playhall.games import IllegalMove, Outcome
from playhall.games.endable import Endable
from tests.games.nim import Nim
from tests.games.playing import loaded

DRAW = Outcome((), "agreement")


def test_an_ended_match_keeps_its_view_and_takes_no_move():
    game = Endable(Nim(4))
    ended = game.end(game.start(), DRAW)
    assert (game.outcome(ended), game.to_move(ended), game.legal(ended, 0)) == (DRAW, (), [])
    assert game.view(ended, None) == {"text": "||||"}
    for call in (game.play, game.replay, game.parse):
        with pytest.raises(IllegalMove, match="The match is over"):
            call(ended, 0, "1")


def test_a_second_ending_replaces_the_first():
    game = Endable(Nim())
    assert game.end(game.forfeit(game.start(), 0, "time"), DRAW) == game.end(game.start(), DRAW)


def test_an_ending_shows_secret_moves():
    nim = Nim()
    nim.has_secrets = True
    game = Endable(nim)
    state = game.play(game.start(), 0, "1")
    assert not game.visible(state, 0, 1)
    assert game.visible(game.end(state, DRAW), 0, 1)


def test_when_one_of_three_forfeits_the_others_win():
    nim = Nim()
    nim.seats = (3,)
    game = Endable(nim)
    assert game.outcome(game.forfeit(game.start(), 1, "left")) == Outcome((0, 2), "left")


def test_a_game_with_its_own_ending_is_not_wrapped():
    assert Endable.if_needed(loaded("oware")) is loaded("oware")


def test_resources_reference_and_finished_seats_are_the_games_own():
    plain = Endable(Nim())
    assert (plain.resources, plain.reference({}), plain.finished(plain.start(), 1)) == ((), None, False)
    nim = Nim()
    nim.resources, nim.reference, nim.finished = ("sticks",), dict, lambda state, seat: seat == 1
    game = Endable(nim)
    assert (game.resources, game.reference({"misere": True})) == (("sticks",), {"misere": True})
    assert [game.finished(game.start(), seat) for seat in (0, 1)] == [False, True]
    assert not game.finished(game.end(game.start(), DRAW), 1)
