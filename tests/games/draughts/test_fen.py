import pytest

from tests.games.playing import loaded

checkers, draughts = loaded("checkers"), loaded("draughts")


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("  B:W21,22,K30:B1,2\n", "B:W21,22,K30:B1,2"),
        ("W:W32,19,10:BK15,2.", "W:W10,19,32:B2,K15"),
        ("B:B1-3,5:WK29-30", "B:WK29,K30:B1,2,3,5"),
        ("b: w 21, k 30 : b 01", "B:W21,K30:B1"),
        ("B:WK22:B", "B:WK22:B"),
        ("W:W:B5.", "W:W:B5"),
    ],
)
def test_a_position_is_read_as_people_write_it(typed, written):
    assert checkers.position(checkers.start(position=typed)) == written


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        (checkers, "", "3 parts .* not 1"),
        (checkers, "B:W21", "3 parts .* not 2"),
        (checkers, "R:W21:B1", "B or W, not 'R'"),
        (checkers, "B:W21:W22", "one that starts with B"),
        (checkers, "B::B1", "starts with W"),
        (checkers, "B:W:B", "no pieces"),
        (checkers, "B:W33:B1", "from 1 to 32, so there is no square '33'"),
        (draughts, "B:W51:B1", "from 1 to 50, so there is no square '51'"),
        (checkers, "B:W21:B0", "no square '0'"),
        pytest.param(checkers, f"B:W21:B1-{'9' * 5000}", r"no square '9{24}\.\.\.'", id="huge"),
        (checkers, "B:W٢١:B1", "digits 0 to 9"),
        (checkers, "B:W21,,22:B1", "digits 0 to 9, not ''"),
        (checkers, "B:W24-21:B1", "'24-21' runs backwards"),
        (checkers, "B:W21,K21:B1", "21 is listed twice"),
        (checkers, "B:W21:B20-22", "21 is listed twice"),
        (checkers, "B:W4:B9", "man on 4 is on its crowning row"),
        (draughts, "B:W30:B46", "man on 46 is on its crowning row"),
        (checkers, "B:W32:B1-13", "at most 12 pieces, and B has 13"),
        (draughts, "B:W30-50:B1", "at most 20 pieces, and W has 21"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(game, text, cause):
    with pytest.raises(ValueError, match=cause):
        game.start(position=text)
