from io import BytesIO

import pytest

from playhall import records


def slip_of(text, **options):
    (error,) = records.read(BytesIO(text.encode()), slips=True, **options)
    return error.slip


@pytest.mark.parametrize(
    ("text", "game", "before", "move", "rest"),
    [
        ("1. 11-15 23-19 2. 8-13! {why} 22-17 3. 4-8", "checkers", 2, "8-13", "! {why} 22-17 3. 4-8"),
        ("1. 11-15 23-19 2. 8-l1 22-17 {so} (27-23) 1-0", "checkers", 2, "8-l1", "22-17 {so} ( 27-23 )"),
        ("1. 11-15 23-20 (22-18 2. 15x22) 2. 8-l1 22-17", "checkers", 1, "23-20", "(22-18 2. 15x22) 2. 8-l1 22-17"),
        ("1. 32-28 l9-23 2. 28x19", "draughts", 1, "l9-23", "2. 28x19"),
        ("1. 32-28 19-23 2. 28x19 14x24 3. 37-32", "draughts", 3, "14x24", "3. 37-32"),
        ("1. c3-d4 f6-g5 2. a1-a2 g7-f6", "russian", 2, "a1-a2", "g7-f6"),
        ("1. E c 2. a b 3. D", "oware", 2, "a", "b 3. D"),
        ("1. E c 2. G b", "oware", 2, "G", "b"),
        ('[FEN "B:W14,23,32:B1,9"] 1. 9x18 18x27 32x23 2. 1-9 23-19', "checkers", 2, "1-9", "23-19"),
        (
            '{"game": "oware", "moves": [{"seat": 0, "move": "E"}, {"seat": 1, "move": "E", "comment": "hm"},'
            ' {"seat": 0, "move": "A"}]}',
            "oware",
            1,
            "E",
            "{hm} A",
        ),
    ],
)
def test_a_slip_parts_a_game_into_the_moves_before_it_and_the_rest(text, game, before, move, rest):
    slip = slip_of(text)
    assert (slip.record.game, len(slip.record.moves), slip.move, slip.rest) == (game, before, move, rest)


@pytest.mark.parametrize("move", ["8-13", "8-l1"])
def test_the_names_comments_and_result_stay_with_the_moves_before_a_slip(move):
    record = slip_of(f'[Black "Ama"] [White "Kofi"] {{A final}} 1. 11-15 {{usual}} 23-19 2. {move} 22-17 0-1').record
    assert [each.name for each in record.players] == ["Ama", "Kofi"]
    assert (record.comment, record.moves[0].comment, record.outcome.winners) == ("A final", "usual", (1,))


@pytest.mark.parametrize("text", ['[FEN "B:W99:B1"] 1. 1-5', "1. 11-17 23-19 (22-18 2. 15x22", "no moves here"])
def test_a_fault_that_no_move_can_mend_is_no_slip(text):
    assert slip_of(text) is None
