"""Files that could pass for another game than the one that they hold."""

import pytest

from tests.records.texts import games, moves, only

TAG = '[Event "a"]\n'
POSITION = '[FEN "B:W22:B11"]\n'


@pytest.mark.parametrize(
    "text",
    [
        "1. 32-28 19-23 2. 28x19*\n14x23 3. 37-32 2-0",
        "1. 32-28 19-23 2. 28x19 14x23*\n3. 37-32 2-0",
        "1. 32-28 19-23 2. 28x19!* $1 14x23 * 3. 37-32 2-0",
        "1. 32-28; 19-23; 2. 28x19; 14x23; 3. 37-32 2-0",
        "1. 32-28 19-23 [best move] 2. 28x19\n[or resign] 14x23 3. 37-32 2-0",
        "1.\xa032-28\t19\t-\t23 2.\xa028\xa0x\xa019 14x23 3. 37-32 2-0",
    ],
)
def test_a_game_is_read_to_its_end(text):
    assert moves(TAG + text) == "32-28 19-23 28x19 14x23 37-32"
    assert only(TAG + text).outcome.winners == (0,)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f'{POSITION}\n[Event "b"]\n{POSITION}', [(None, 0, True), ("b", 0, True)]),
        (f'{TAG}{POSITION}{{Black wins}}\n[Event "b"]\n1. 11-15 *', [("a", 0, True), ("b", 1, False)]),
        (f'{TAG}{POSITION}\n[White "x"]\n[Event "b"]\n1. 11-15 *', [("a", 0, True), ("b", 1, False)]),
        (
            f'{TAG}[White "A"]\n[Black "B"]\n[Event "b"]\n[White "C"]\n[Black "D"]\n1. 32-28',
            [("a", 0, False), ("b", 1, False)],
        ),
        (f"{TAG}1. 11-15 23-19\n\n1. 9-13", [("a", 2, False), (None, 1, False)]),
        ("1. 11-15*\n1. 9-13*", [(None, 1, False), (None, 1, False)]),
        ("[Event a]\n1. 11-15\n[Event b]\n1. 9-13", [("a", 1, False), ("b", 1, False)]),
        (f'{TAG}{POSITION}[Annotator-Name "z"]\n[White "W"]\n1. 11-15 *', [("a", 1, True)]),
    ],
)
def test_tags_and_moves_go_to_their_own_game(text, expected):
    assert [(each.tags.get("Event"), len(each.moves), bool(each.position)) for each in games(text)] == expected


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ('[FEN "W:W21-32:B1-12"] 1. 22-18 11-15 2. 18-9 1-0', "cannot be played as Italian draughts"),
        ('[Game Type "40"] 1. 32-28 *', "Frisian"),
        ('[GameType="40"] 1. 32-28 *', "Frisian"),
        ("1. 11-15 23-19 1-0 2. 8-11 22-17 *", "The moves go on after the result 1-0."),
        ("1. 11-15 23-19 better than 8-11 *", "move 1 (8-11): That may be a move, or part of the remark"),
        ("1. 11-15 23>19 *", "'23>19' is not a move."),
    ],
)
def test_what_is_refused(text, error):
    (found,) = games(TAG + text)
    assert isinstance(found, Exception)
    assert error in str(found)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("1. 11-15 23-19 3. 9-13 *", "Move 3 follows move 1."),
        ("1. 11-15 {never closed 23-19 2. 8-11 {good} *", "A comment has a second {."),
        ('[Result "1-0"] 1. 11-15 0-1', "The Result is 1-0, but the moves end in 0-1."),
        ('[FEN "W:W22:B18"] 1. 22x15 1-0', "1-0 gives the win to the side that has no move left."),
    ],
)
def test_what_is_read_with_a_warning(text, warning):
    heard = []
    only(text, warn=heard.append)
    assert [warning in each for each in heard] == [True]


@pytest.mark.parametrize(
    ("termination", "result", "reason"),
    [("agreement", "1-0", "recorded"), ("time", "1/2-1/2", "recorded"), ("Time", "0-1", "time")],
)
def test_a_termination_counts_only_if_it_fits_the_result(termination, result, reason):
    assert only(f'[Termination "{termination}"] 1. 11-15 {result}').outcome.reason == reason
