"""The figures of the draughts' rules pages, held against the rules."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from playhall.games import load
from tests.needs import needs_program

PAGES = """
import "./tests/web/unit/page-globals.js";
const { DRAUGHTS_PAGES } = await import("#web/rules/draughts.js");
console.log(JSON.stringify(DRAUGHTS_PAGES));
"""
DRAUGHTS = ["checkers", "checkers-casual", "draughts", "russian", "brazilian", "italian"]
ONE_MOVE_OF_SEVERAL = {"casual_captures", "flying_kings"}


@pytest.fixture(scope="module")
def pages():
    command = [needs_program("node"), "--input-type=module", "--eval", PAGES]
    return json.loads(subprocess.check_output(command, cwd=Path(__file__).parents[2]))


def set_up(game, top, pieces):
    def side(man):
        return ",".join([*pieces.get(man, "").split(), *(f"K{name}" for name in pieces.get(man.upper(), "").split())])

    first, second = "BW" if top == 0 else "WB"
    return game.start(position=f"{first}:{first}{side('a')}:{second}{side('b')}")


@pytest.mark.parametrize("name", DRAUGHTS)
def test_a_page_draws_the_games_own_board_and_start(pages, name):
    game, drawn = load(name), pages[name]["set"]
    view = json.loads(json.dumps(game.view(game.start(), 0)))
    for part in "size", "colours", "top", "cells", "labels":
        assert drawn.get(part) == view.get(part)
    _, start = pages[name]["topics"][0]
    assert game.position(set_up(game, drawn["top"], start["pieces"])) == view["position"]


@pytest.mark.parametrize("name", DRAUGHTS)
def test_arrows_are_the_legal_moves_of_their_piece_and_every_capture(pages, name):
    game, page = load(name), pages[name]
    for topic, figure in (topic for topic in page["topics"] if len(topic) == 2):
        state = set_up(game, page["set"]["top"], figure["pieces"])
        arrows = {tuple(move.split("-")) for move in figure["moves"].split()}
        legal = {tuple(re.split("[-x:]", game.move_label(move))): move for move in game.legal(state, 0)}
        assert arrows <= set(legal), topic
        if topic not in ONE_MOVE_OF_SEVERAL:
            origins = {path[0] for path in arrows}
            assert arrows == {path for path, move in legal.items() if path[0] in origins or "x" in move}, topic
