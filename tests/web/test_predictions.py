"""The boards' predictions, held against the rules over whole random matches."""

import json
import random
import subprocess
from pathlib import Path

import pytest

from playhall.games import load
from tests.needs import needs_program

PREDICT = """
import { readFileSync } from "node:fs";
import "./tests/web/unit/page-globals.js";
const cases = JSON.parse(readFileSync(0, "utf8"));
const { predict } = await import(`#web/boards/${cases[0][0].board}/prediction.js`);
console.log(JSON.stringify(cases.map(([view, move]) => predict(view, move))));
"""
DRAWN = "pits", "stores", "squares", "last"


@pytest.mark.parametrize(
    "name", ["oware", "checkers", "checkers-casual", "draughts", "russian", "brazilian", "italian"]
)
def test_a_predicted_view_draws_what_the_halls_does(name):
    game, chance = load(name), random.Random(1)
    cases, views = [], []
    for _ in range(10):
        state = game.start()
        while game.outcome(state) is None:
            (seat,) = game.to_move(state)
            move = chance.choice(game.legal(state, seat))
            cases.append((game.view(state, seat), move))
            state = game.play(state, seat, move)
            views.append(game.view(state, seat))

    command = [needs_program("node"), "--input-type=module", "--eval", PREDICT]
    output = subprocess.check_output(command, input=json.dumps(cases).encode(), cwd=Path(__file__).parents[2])
    for predicted, view in zip(json.loads(output), views, strict=True):
        assert [predicted.get(part) for part in DRAWN] == [view.get(part) for part in DRAWN]
