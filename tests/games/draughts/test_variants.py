"""Russian, Brazilian and Italian draughts: captures, crowning, labels and the view."""

import pytest

from tests.games.playing import after, legal, loaded, refusal

russian, brazilian, italian = loaded("russian"), loaded("brazilian"), loaded("italian")

TWO_OR_ONE = "W:Wa3,h2:Bb4,d6,g3"


def written(game, position):
    return sorted(map(game.move_label, legal(game, game.start(position=position))))


def test_a_russian_player_may_take_fewer_pieces():
    assert written(russian, TWO_OR_ONE) == ["a3:c5:e7", "h2:f4"]


@pytest.mark.parametrize(
    ("game", "position", "moves", "result"),
    [
        pytest.param(russian, "W:Wb6:Bc7,f6,a7", ["b6:d8:g5", "b6:d8:h4"], "B:WKg5:Ba7", id="goes on as a king"),
        pytest.param(brazilian, "W:Wb6:Bc7,f6", ["b6xd8"], "B:WKd8:Bf6", id="is crowned where it ends"),
        pytest.param(brazilian, "W:Wb6:Bc7,e7,a7", ["b6xd8xf6"], "B:Wf6:Ba7", id="passes through as a man"),
        pytest.param(italian, "W:W9:B5,6", ["9x2"], "B:WK2:B6", id="is crowned and stops"),
    ],
)
def test_a_man_that_captures_onto_the_far_row(game, position, moves, result):
    assert written(game, position) == moves
    view, expected = game.view(after(game, position, moves[0]), None), game.start(position=result)
    assert (view["position"], view["last"]["crowned"]) == (game.position(expected), "K" in result)


def test_an_italian_man_takes_no_king_and_nothing_behind_it():
    assert written(italian, "W:W22:BK18,27") == ["22-19"]


@pytest.mark.parametrize(
    ("game", "position", "refused", "reason", "allowed"),
    [
        (russian, TWO_OR_ONE, "a3:c5", "unfinished_capture", ["a3:c5:e7"]),
        (russian, "W:Wa3,h2:Bb4", "h2-g3", "must_capture", ["a3:c5"]),
        (russian, "W:WKa1:Bc3,f4", "a1:d4", "must_land_to_go_on", ["a1:e5:g3", "a1:e5:h2"]),
        (brazilian, TWO_OR_ONE, "h2xf4", "must_capture_most", ["a3xc5xe7"]),
        (italian, "W:W22,K24:B18,10,K20", "24x15", "must_capture_most", ["22x13x6"]),
        (italian, "W:W22,K24:B18,20", "22x13", "must_capture_with_king", ["24x15"]),
        (italian, "W:WK22,K24:BK18,20", "24x15", "must_capture_most_kings", ["22x13"]),
        (italian, "W:WK22,K24:BK18,10,K20,K12", "22x6", "must_capture_most_kings", ["24x15x8"]),
        (italian, "W:WK22,K24:B18,K10,K20,12", "22x13x6", "must_capture_king_first", ["24x15x8"]),
    ],
)
def test_a_refusal_gives_the_rule_and_the_captures_to_choose_from(game, position, refused, reason, allowed):
    error = refusal(game, position, refused)
    assert (error.reason, sorted(map(game.move_label, error.params["moves"]))) == (reason, allowed)
    assert set(error.params["moves"]) <= set(legal(game, game.start(position=position)))
    assert all(move in error.message for move in allowed)


@pytest.mark.parametrize("text", ["c3-d4", "c3d4", " C3 - D4 ", "c3 d4", "c3:d4", "22-18"])
@pytest.mark.parametrize("game", [russian, brazilian])
def test_a_typed_move_is_stored_in_numbers(game, text):
    assert game.parse(game.start(), 0, text) == "22-18"


@pytest.mark.parametrize("text", ["a3:c5:e7", "a3xe7", "A3XC5XE7", "a3×e7", "a3c5e7", "21x7"])
def test_a_capture_may_be_typed_with_any_mark_and_shortened(text):
    assert russian.parse(russian.start(position=TWO_OR_ONE), 0, text) == "21x14x7"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("d4-e5", "You have no piece on d4."),
        ("c3-c5", "The piece on c3 cannot move there."),
        *[(text, "Join dark squares from a1 to h8") for text in ("c3", "c3-c4", "c3-i9", "c3-18", "c3-d44", "")],
    ],
)
def test_a_refusal_names_squares_by_their_labels(text, message):
    assert message in refusal(russian, None, text).message


def test_italian_squares_are_numbers():
    assert italian.move_label("22x15") == "22x15"
    assert refusal(italian, None, "d3-e4").reason == "not_a_move"


@pytest.mark.parametrize("text", ["", "resign", "22-99", "²-1"])
def test_what_is_no_move_keeps_its_text_as_its_label(text):
    assert russian.move_label(text) == text


def test_a_position_is_read_by_label_and_written_in_numbers():
    assert russian.position(russian.start(position="b:WA1, kh8:Bb8,Kg1.")) == "B:WK4,29:B1,K32"


@pytest.mark.parametrize(
    ("position", "cause"),
    [("W:Wa2:Bb8", "from a1 to h8"), ("W:Wc3:Bc3", "c3 is listed twice"), ("W:Wb8:Ba7", "Write Kb8")],
)
def test_a_bad_position_is_refused_by_label(position, cause):
    with pytest.raises(ValueError, match=cause):
        russian.start(position=position)


def test_the_italian_board_has_its_dark_corner_on_the_right():
    cells = italian.view(italian.start(), 0)["cells"]
    assert [cells[square - 1] for square in (1, 4, 5, 29, 32)] == [[0, 0], [0, 6], [1, 1], [7, 1], [7, 7]]
    assert written(italian, "W:W21,24:B1") == ["21-17", "21-18", "24-20"]


def test_a_russian_view_has_labels_and_says_that_men_are_crowned_in_a_capture():
    view = russian.view(russian.start(), 0)
    assert [view["labels"][square - 1] for square in (1, 4, 29, 32)] == ["b8", "h8", "a1", "g1"]
    assert (view["capture_mark"], view["play"]) == (":", {"crowns_in_capture": True})


@pytest.mark.parametrize("id", ["checkers", "checkers-casual", "draughts"])
def test_a_view_leaves_out_what_is_usual(id):
    game = loaded(id)
    assert not game.view(game.start(), 0).keys() & {"cells", "labels", "capture_mark", "play"}
