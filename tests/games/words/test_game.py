import json

import pytest

from playhall.games import Outcome
from tests.games.playing import loaded
from tests.games.words.duels import duel, refusal

game = loaded("words")
MISSES = "zzzzz " * 19


def test_both_pick_at_once_and_guessing_waits_for_both():
    start = game.start()
    assert (game.to_move(start), game.legal(start, 0)) == ((0, 1), None)
    picked = game.play(start, 1, " Banana ")
    assert (game.to_move(picked), game.legal(picked, 1)) == ((0,), [])
    assert refusal(game, picked, 1, "apple").code == "not_your_turn"
    empty = {"length": None, "left": 20, "guesses": [], "secret": None, "picked": False, "solved": False}
    assert game.view(picked, 1) == {
        "board": "words",
        "phase": "picking",
        "score": [0, 0],
        "boards": [{**empty, "secret": "banana", "picked": True}, empty],
    }
    assert game.to_move(game.play(picked, 0, "apple")) == (0, 1)


def test_a_player_sees_both_boards_and_only_the_secret_they_picked():
    view = game.view(duel(game, "banana", "apple", ("CABANA", "panda apple")), 0)
    first, second = view.pop("boards")
    assert view == {"board": "words", "phase": "guessing", "score": [1, 2]}
    guesses = [{"word": "cabana", "marks": "021222"}]
    assert first == {"length": 6, "left": 19, "guesses": guesses, "secret": None, "picked": True, "solved": False}
    assert (second["secret"], second["solved"], second["guesses"][0]["word"]) == ("apple", True, "panda")


@pytest.mark.parametrize(
    ("guesses", "outcome"),
    [
        (("apple", "zzzzz dread"), Outcome((0,), "fewer_guesses")),
        (("zzzzz apple", "dread"), Outcome((1,), "fewer_guesses")),
        (("zzzzz apple", "zzzzz dread"), Outcome((), "tie")),
        ((MISSES + "apple", MISSES + "zzzzz"), Outcome((0,), "only_solver")),
        ((MISSES + "zzzzz", MISSES + "dread"), Outcome((1,), "only_solver")),
        ((MISSES + "apple", MISSES + "dread"), Outcome((), "tie")),
        ((MISSES + "zzzzz", MISSES + "zzzzz"), Outcome((), "both_failed")),
    ],
)
def test_outcomes_count_a_right_twentieth_guess_as_solved(guesses, outcome):
    state = duel(game, guesses=guesses)
    assert (game.outcome(state), game.to_move(state)) == (outcome, ())


@pytest.mark.parametrize("guesses", ["apple", MISSES + "zzzzz"])
def test_a_finished_seat_waits_for_the_other(guesses):
    state = duel(game, guesses=(guesses, "zzzzz zzzzz"))
    assert (game.outcome(state), game.to_move(state)) == (None, (1,))
    assert (game.finished(state, 0), game.finished(state, 1)) == (True, False)
    assert not game.finished(game.play(state, 1, "dread"), 0)


def test_a_seat_that_has_only_picked_has_not_finished():
    assert not game.finished(game.play(game.start(), 0, "apple"), 0)


@pytest.mark.parametrize(
    ("id", "picked", "text", "code", "reason", "params"),
    [
        ("words", False, "qwert", "not_a_word", "not_in_bank", {}),
        ("words", False, "cat", "not_a_word", "not_in_bank", {}),
        ("words", True, "qwerty", "bad_length", "bad_length", {"length": 5}),
        ("words", True, "qwer" + "\u0301" * 5000, "bad_length", "bad_length", {"length": 5}),
        ("words", True, "qwer7", "illegal_move", "not_letters", {}),
        ("words-strict", True, "qwert", "not_a_word", "not_in_dictionary", {}),
        ("words-strict", True, "qwerty", "bad_length", "bad_length", {"length": 5}),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_refusal_gives_its_reason_and_quotes_nothing(id, picked, text, code, reason, params):
    game = loaded(id)
    error = refusal(game, duel(game) if picked else game.start(), 0, text)
    assert (error.code, error.reason, error.params) == (code, reason, params)
    assert not any(word in f"{error} {error!r}" for word in (text[:4], "apple", "dread"))


def test_a_position_is_refused():
    with pytest.raises(ValueError, match="position"):
        game.start(position="apple dread")


@pytest.mark.parametrize("viewer", [0, None])
def test_a_secret_changes_no_view_until_the_marks_differ(viewer):
    states = [game.play(game.start(), 1, secret) for secret in ("light", "night")]
    for seat, move in [(0, "dread"), (0, "sight"), (1, "bread"), (1, "dread"), (0, "lemon")]:
        assert len({json.dumps(game.view(state, viewer)) + repr(state) for state in states}) == 1
        states = [game.play(state, seat, move) for state in states]
    assert game.view(states[0], viewer) != game.view(states[1], viewer)


def test_a_secrets_length_is_hidden_until_both_have_picked():
    short, long = (game.play(game.start(), 1, secret) for secret in ("apple", "banana"))
    assert game.view(short, 0) == game.view(long, 0)


def test_a_spectator_sees_no_letters_until_the_end():
    state = duel(game, guesses=("panda apple", "added"))
    assert not any(word in str(game.view(state, None)) for word in ("apple", "dread", "panda", "added"))
    assert [game.visible(state, index, None) for index in range(5)] == [False] * 5
    assert [game.visible(state, index, 1) for index in range(5)] == [False, False, True, True, True]
    over = game.forfeit(state, 1, "left")
    view = game.view(over, None)
    assert (view["phase"], [board["secret"] for board in view["boards"]]) == ("over", ["apple", "dread"])
    assert view["boards"][0]["guesses"][0]["word"] == "panda"
    assert all(game.visible(over, index, None) for index in range(5))
