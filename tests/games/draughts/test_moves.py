import pytest

from tests.games.playing import after, legal, loaded

checkers, casual, draughts = loaded("checkers"), loaded("checkers-casual"), loaded("draughts")

START = "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12"
CIRCLE = "W:WK2:B7,8,17,18"

RULES = {
    "Red moves first": (
        checkers, START, "10-14 10-15 11-15 11-16 12-16 9-13 9-14",
        "11-15", "W:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12,15",
    ),
    "crowning ends the move": (checkers, "B:W26,27:B22", "22x31", "22x31", "W:W27:BK31"),
    "any capture may be chosen, but must be finished": (
        checkers, "B:W14,15,23:B10", "10x17 10x19x26", "10x19x26", "W:W14:B26",
    ),
    "a triple jump is one move": (
        checkers, "W:W23,26,27,30,31:B3,5,6,11,14,20,21,22", "26x17x10x1",
        "26x17x10x1", "B:WK1,23,27,30,31:B3,5,11,20,21",
    ),
    "a cornered king can still capture": (checkers, "W:WK29:BK25", "29x22", "29x22", "B:WK22:B"),
    "two routes with different victims are two moves": (
        checkers, "B:W14,15,18,21,22,23,30:B6,7,8,10,12,13", "10x17x26 10x19x26",
        "10x17x26", "W:W15,18,21,23,30:B6,7,8,12,13,26",
    ),
    "an English man does not capture backwards": (checkers, "B:W10:B15", "15-18 15-19", "15-18", "W:W10:B18"),
    "an English king may come round to its own square": (
        checkers, "W:WK10:B1,14,15,22,23", "10x17x26x19x10", "10x19x26x17x10", "B:WK10:B1",
    ),
    "casual captures are optional, single, and may go backwards": (
        casual, "B:W10,19,27:B15", "15-18 15x24 15x6", "15x24", "W:W10,27:B24",
    ),
    "a casual man is crowned on arrival": (casual, "B:W26,27:B22", "22-25 22x31", "22x31", "W:W27:BK31"),
    "a man passing the far row is not crowned": (draughts, "W:W13:B7,8", "13x2x11", "13x2x11", "B:W11:B"),
    "a man stopping on the far row is crowned": (draughts, "W:W13:B8,20", "13x2", "13x2", "B:WK2:B20"),
    "two routes between the same squares may be two moves": (
        draughts, "W:WK4:B13,20,32,37", "4x27x38x15 4x31x42x15", "4x31x42x15", "B:WK15:B32",
    ),
    "both ways round a circle are one move": (draughts, CIRCLE, "2x11x22x13x2", "2x13x22x11x2", "B:WK2:B"),
    "the most pieces must be taken, and a king counts as one": (
        draughts, "W:W32:B19,K27,28", "32x23x14", "32x23x14", "B:W14:BK27",
    ),
    "a king flies up to a piece": (draughts, "W:WK46:B23,28", "46-32 46-37 46-41", "46-32", "B:WK32:B23,28"),
    "a victim stays in the way until the move is over": (
        draughts, "W:WK17:B3,11,30,32,33", "17x39x25", "17x39x25", "B:WK25:B3,11,32",
    ),
}  # fmt: skip


@pytest.mark.parametrize(("game", "position", "moves", "move", "then"), RULES.values(), ids=RULES)
def test_rule(game, position, moves, move, then):
    assert legal(game, game.start(position=position)) == moves.split()
    assert game.position(after(game, position, move)) == then


def test_each_game_starts_with_its_men_at_home():
    assert checkers.position(checkers.start()) == casual.position(casual.start()) == START
    assert draughts.start() == draughts.start(position="W:W31-50:B1-20")
    assert draughts.to_move(draughts.start()) == (0,)


def test_the_view_shows_the_board_and_the_last_move():
    assert checkers.view(after(checkers, "W:W26,30:B3,6,14,22,K32", "26x1"), None) == {
        "board": "draughts",
        "position": "B:WK1,30:B3,K32",
        "size": 8,
        "colours": ["red", "white"],
        "top": 0,
        "squares": "B.a" + "." * 26 + "b.A",
        "score": [2, 2],
        "last": {"path": [26, 17, 10, 1], "captured": [22, 14, 6], "crowned": True},
        "routes": [],
    }


def test_the_view_names_each_games_sides():
    views = [game.view(game.start(), 0) for game in (casual, draughts)]
    assert [(view["size"], view["colours"], view["top"], view["last"], view["squares"]) for view in views] == [
        (8, ["red", "black"], 0, None, "a" * 12 + "." * 8 + "b" * 12),
        (10, ["white", "black"], 1, None, "b" * 20 + "." * 10 + "a" * 20),
    ]


def test_a_king_is_not_crowned_again():
    assert not checkers.view(after(checkers, "W:WK6:B12", "6-1"), 0)["last"]["crowned"]


def test_the_view_has_every_route_of_a_move_until_the_match_is_over():
    state = draughts.start(position=CIRCLE)
    assert draughts.view(state, 1)["routes"] == [
        {"move": "2x11x22x13x2", "path": [2, 11, 22, 13, 2], "captured": [7, 17, 18, 8]},
        {"move": "2x11x22x13x2", "path": [2, 13, 22, 11, 2], "captured": [8, 18, 17, 7]},
    ]
    assert draughts.view(draughts.forfeit(state, 0, "time"), 1)["routes"] == []
