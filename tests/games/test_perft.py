"""Counts of the move tree's leaves. Those for checkers and the draughts are published with rhalbersma/dctl."""

import pytest

from tests.games.playing import loaded

MIDDLE_GAME = "W:W25,27,28,30,32,33,34,35,37,38:B12,13,14,16,18,19,21,23,24,26"
COUNTS = [
    ("checkers", None, [7, 49, 302, 1469, 7361, 36768, 179740, 845931]),
    ("draughts", None, [9, 81, 658, 4265, 27117, 167140]),
    ("draughts", MIDDLE_GAME, [6, 12, 30, 73, 215, 590, 1944, 6269, 22369]),
    ("russian", None, [7, 49, 302, 1469, 7482, 37986, 190146, 929899]),
    ("brazilian", None, [7, 49, 302, 1469, 7473, 37628, 187302, 907830]),
    ("italian", None, [7, 49, 302, 1469, 7361, 36473, 177532, 828783]),
    ("italian", "W:W30,26,27,22,23,24,17,18,20:B14,15,16,9,11,5,6,1,3", [5, 13, 42, 107, 360, 1099]),
    ("italian", "W:WK27,K28,17,20,9,K12,8:B21,24,K19,K13,14,K11,4", [13, 112, 828, 6756, 46241, 368908]),
    ("oware", None, [6, 36, 190, 1014, 5219, 27332, 139157, 711414]),
    ("checkers-casual", None, [7, 49, 379, 2872, 23611, 189661]),
]


def leaves(game, state, depth):
    moves = [(seat, move) for seat in game.to_move(state) for move in game.legal(state, seat)]
    if depth == 1:
        return len(moves)
    return sum(leaves(game, game.play(state, seat, move), depth - 1) for seat, move in moves)


@pytest.mark.parametrize(
    ("id", "position", "depth", "count"),
    [
        pytest.param(id, position, depth, count, marks=[pytest.mark.slow] * (count > 500_000))
        for id, position, counts in COUNTS
        for depth, count in enumerate(counts, 1)
    ],
)
def test_perft(id, position, depth, count):
    game = loaded(id)
    assert leaves(game, game.start(position=position), depth) == count
