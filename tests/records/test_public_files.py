"""Other people's files, which are not ours to ship, and are looked for beside the checkout."""

import json
from pathlib import Path

import pytest

from playhall import records
from tests.records.texts import games, last_position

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


@pytest.mark.parametrize(("name", "count"), [("Campionato Assoluto 2005.pdn", 53), ("mrcd2006.pdn", 44)])
def test_other_rules_are_refused_as_such(name, count):
    assert [error.reason for error in records.read(FOLDER / name)] == ["unsupported_rules"] * count
