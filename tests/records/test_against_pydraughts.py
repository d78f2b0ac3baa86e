from random import Random

import pytest

from playhall import records
from playhall.records.squares import Squares
from tests.needs import needs_module
from tests.records.texts import last_position, pieces, random_record

pydraughts = needs_module("draughts")
PDNReader = needs_module("draughts.PDN").PDNReader

STARTS = {
    "checkers": [None, "B:W14,15,22,23,K30:BK2,K3,6", "W:WK18,K19,27:B6,7,14,15,K1"],
    "draughts": [None, "W:WK46,K47,40:B9,19,24,37,38", "B:W12,22,28,33,39:BK1,K5,16"],
    "russian": [None, "W:WK29,22,27:B7,10,11,19"],
    "brazilian": [None, "W:WK29,22,27:B7,10,11,19"],
    "italian": [None, "W:WK27,17,20:B4,14,K11"],
}


@pytest.mark.parametrize("game", STARTS)
def test_pydraughts_reads_our_pdn_back_to_the_same_positions(game):
    written = [random_record(game, Random(n), 50, position=start) for n, start in enumerate(STARTS[game] * 2)]
    written[0].moves[8].comment = "a comment"
    written[0].moves[2].variations = [[records.Move(move.seat, move.move) for move in written[0].moves[2:5]]]
    theirs = PDNReader(pdn_text="".join(records.write(written, "pdn"))).games
    for record, read in zip(written, theirs, strict=True):
        board = pydraughts.Board(read.variant, read.tags.get("FEN", "startpos"))
        if read.tags.get("FEN", "").startswith("B") and read.moves[0] == read.moves[1]:
            del read.moves[0]  # With Black to move, pydraughts lists the first move twice, even in its own files.
        for move in read.moves:
            board.push(pydraughts.Move(board, pdn_move=move.replace(":", "x")))  # It lacks the standard's colon.
        assert len(read.moves) == len(record.moves)
        assert pieces(board.fen) == pieces(Squares.of(game).labelled(last_position(record)))
