"""Short ways to play a word duel."""

import pytest

from playhall.games import IllegalMove


def duel(game, first="apple", second="dread", guesses=("", ""), **options):
    """The state in which seat 0 hunts for `first` and seat 1 for `second`, after each seat's guesses."""
    state = game.play(game.play(game.start(options=options), 1, first), 0, second)
    for seat, words in enumerate(guesses):
        for word in words.split():
            state = game.play(state, seat, word)
    return state


def refusal(game, state, seat, move):
    with pytest.raises(IllegalMove) as caught:
        game.play(state, seat, move)
    return caught.value


def any_word(game):
    """Moves for the conformance check: words of the bank, in capitals, and now and then the right one."""

    def move(state, seat, rng):
        bank, secret = game.bank(state.classic), state.boards[seat].secret
        if not state.both_picked:
            return rng.choice(list(bank.spellings.values())).upper()
        return secret if rng.random() < 0.1 else rng.choice(bank.by_length[len(secret)]).upper()

    return move
