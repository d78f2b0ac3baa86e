"""Whatever is typed ends in a state, or in a short refusal that can be sent as UTF-8."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playhall.games import IllegalMove
from tests.games.playing import BOARD_GAMES, loaded

quick = settings(derandomize=True, database=None, deadline=None, max_examples=150)
anything = st.text(st.characters(exclude_categories=()))
squares = st.lists(st.integers(0, 52).map(str), min_size=1, max_size=4)
moves = (
    anything
    | st.text("acdhx1348-: ")
    | st.text("AFaf 0123456789-x²")
    | st.builds(str.join, st.sampled_from("-x"), squares)
)


@pytest.mark.parametrize("id", BOARD_GAMES)
@quick
@given(text=moves, choices=st.lists(st.integers(0, 20), max_size=12))
def test_any_text_is_a_listed_move_or_an_illegal_one(id, text, choices):
    game = loaded(id)
    state = game.start()
    for choice in choices:
        if listed := game.legal(state, state.turn):
            state = game.play(state, state.turn, listed[choice % len(listed)])
    try:
        move = game.parse(state, state.turn, text)
    except IllegalMove as error:
        message = str(error)
    else:
        assert move in game.legal(state, state.turn)
        assert game.play(state, state.turn, text) == game.play(state, state.turn, move)
        return
    assert 0 < len(message.encode()) < 400
    with pytest.raises(IllegalMove):
        game.play(state, state.turn, text)


@pytest.mark.parametrize("id", BOARD_GAMES)
@quick
@given(text=anything | st.text("BWKSN:,.- 0123456789", max_size=6), at=st.integers(0, 130), cut=st.integers(0, 130))
def test_a_damaged_position_is_read_or_refused_with_a_cause(id, text, at, cut):
    game = loaded(id)
    start = game.position(game.start())
    at %= len(start)
    try:
        state = game.start(position=start[:at] + text + start[at + cut :])
    except ValueError as error:
        message = str(error)
    else:
        assert game.start(position=game.position(state)) == state
        return
    assert message.endswith("."), "the message is Python's, not ours"
    assert len(message.encode()) < 400
