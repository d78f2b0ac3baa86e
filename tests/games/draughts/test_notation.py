import pytest

from tests.games.playing import loaded, mover, refusal

TRIPLE = "W:W23,26,27,30,31:B3,5,6,11,14,20,21,22"
TWO_WAYS = "W:WK4:B13,20,32,37"
CHOICE = "B:W14,15,23:B1,10"
ONE_OR_TWO = "W:W32:B19,27,28"


@pytest.mark.parametrize(
    ("id", "position", "text", "move"),
    [
        ("checkers", TRIPLE, "26x1", "26x17x10x1"),
        ("checkers", TRIPLE, "26x10x1", "26x17x10x1"),
        ("checkers", TRIPLE, "26-1", "26x17x10x1"),
        ("checkers", TRIPLE, " 26 X 17×10x01\n", "26x17x10x1"),
        ("checkers", None, "09x13", "9-13"),
        ("checkers-casual", "B:W10,19,27:B15", " 15-18", "15-18"),
        ("draughts", TWO_WAYS, "4x42x15", "4x31x42x15"),
        ("draughts", "W:WK2:B7,8,17,18", "2x2", "2x11x22x13x2"),
        ("draughts", "W:WK2:B7,8,17,18", "2x13x22x11x2", "2x11x22x13x2"),
    ],
)
def test_text_that_fits_one_move_is_that_move(id, position, text, move):
    game = loaded(id)
    state = game.start(position=position)
    seat = mover(game, state)
    assert game.parse(state, seat, text) == move
    assert game.play(state, seat, text) == game.play(state, seat, move)


@pytest.mark.parametrize(
    ("id", "position", "text", "reason", "named"),
    [
        ("checkers", None, "11", "not_a_move", None),
        ("checkers", None, "11-33", "not_a_move", None),
        ("checkers", None, "0-4", "not_a_move", None),
        ("checkers", None, "١١-١٥", "not_a_move", None),
        ("checkers", None, "22-18", "not_your_piece", None),
        ("checkers", None, "15-18", "not_your_piece", None),
        ("checkers", None, "11-18", "cannot_move_there", None),
        ("checkers", None, "1-5", "cannot_move_there", None),
        ("checkers", TRIPLE, "26x10x17x1", "cannot_move_there", None),
        ("checkers", CHOICE, "1-5", "must_capture", ["10x17", "10x19x26"]),
        ("checkers", CHOICE, "10x19", "unfinished_capture", ["10x19x26"]),
        ("checkers", "B:W26,27:B22", "22x31x24", "cannot_move_there", None),
        ("checkers-casual", CHOICE, "10x19x26", "cannot_move_there", None),
        ("draughts", ONE_OR_TWO, "32x21", "must_capture_most", ["32x23x14"]),
        ("draughts", ONE_OR_TWO, "32x23", "unfinished_capture", ["32x23x14"]),
        ("draughts", TWO_WAYS, "4x15", "ambiguous", ["4x27x38x15", "4x31x42x15"]),
        ("draughts", "W:WK4:B13,20,32", "4-15", "must_capture", ["4x27x38x15"]),
    ],
)
def test_a_refusal_gives_its_reason_and_names_the_moves_to_choose_from(id, position, text, reason, named):
    error = refusal(loaded(id), position, text)
    assert (error.code, error.reason, error.params.get("moves")) == ("illegal_move", reason, named)
    assert all(move in str(error) for move in named or ())
