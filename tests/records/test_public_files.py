"""Other people's files, which are not ours to ship, and are looked for beside the checkout."""

import json
import re
from pathlib import Path

import pytest

from playhall import records
from playhall.records.squares import Squares
from tests.needs import needs_module
from tests.records.texts import games, last_position, pieces

FOLDER = Path(__file__).parents[3] / "shared" / "records"
if not FOLDER.is_dir():
    pytest.skip("The public game records are not in ../shared/records.", allow_module_level=True)
EXPECTED = json.loads((FOLDER / "expected.json").read_text("utf-8"))
WARNINGS = {
    "beginner.pdn": ["Line 78: The man on 1 is on its crowning row, and is read as a king."],
    "PROF2.pdn": ["Line 35: Move 29 follows move 26. Are some missing?"],
}


@pytest.mark.parametrize("name", EXPECTED)
def test_every_answer_and_a_round_trip(name):
    warnings = []
    found = list(records.read(FOLDER / name, warn=warnings.append))
    if name == "Cat.C1.pdn":
        assert "'36x27' belongs to no game" in str(found.pop())
    answers = [{"game": each.game, "plies": len(each.moves), "position": last_position(each)} for each in found]
    assert answers == EXPECTED[name]
    assert warnings == WARNINGS.get(name, [])

    assert games("".join(records.write(found, "json"))) == found
    for before, after in zip(found, games("".join(records.write(found, name[-3:]))), strict=True):
        assert before.tags.items() <= after.tags.items()
        after.tags = before.tags
        assert after == before


def test_a_czech_file_is_refused_as_such_though_some_of_its_games_fit_russian_rules():
    errors = list(records.read(FOLDER / "mrcd2006.pdn"))
    assert [(error.reason, "Czech draughts" in str(error)) for error in errors] == [("unsupported_rules", True)] * 44


@pytest.mark.parametrize(
    ("name", "told", "game", "count"),
    [("Campionato Assoluto 2005.pdn", None, "italian", 53), ("mrcd2006.pdn", "russian", "russian", 10)],
)
def test_last_positions_agree_with_pydraughts(name, told, game, count):
    pydraughts = needs_module("draughts")
    texts = re.split(r"(?m)(?:^\[.*\n)+", (FOLDER / name).read_text("latin-1"))[1:]
    found = zip(records.read(FOLDER / name, game=told), texts, strict=True)
    read = [(record, text) for record, text in found if not isinstance(record, Exception)]
    assert [record.game for record, _ in read] == [game] * count
    for record, text in read[::4]:
        board = pydraughts.Board(game)
        for move in re.findall(r"\w+(?:[-x]\w+)+", re.sub(r"\{[^}]*\}|\S+\s*\Z", "", text)):
            board.push(pydraughts.Move(board, pdn_move=move))
        assert pieces(board.fen) == pieces(Squares.of(game).labelled(last_position(record)))
