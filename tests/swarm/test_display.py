import re

import pytest

from playhall.games.swarm.grid import Grid
from tests.needs import needs_module

needs_module("sysv_ipc")

from playhall.swarm.display import board_lines  # noqa: E402


def test_a_board_that_fits_shows_each_team_by_its_number():
    assert board_lines(Grid(3, 2, [1, 0, -1, 0, 12, 0]), 80, 24, colour=False) == [" 1 .##", " .12 ."]


@pytest.mark.parametrize("colour", [True, False])
@pytest.mark.parametrize(("width", "height"), [(100, 100), (250, 3), (3, 250), (41, 21)])
def test_a_big_board_shrinks_to_the_terminal_and_keeps_its_last_cell(width, height, colour):
    tiles = [-1] * (width * height)
    lines = board_lines(Grid(width, height, [*tiles[1:], 1]), 80, 20, colour)
    assert len(lines) <= 20
    assert max(len(re.sub(r"\x1b\[[\d;]*m", "", line)) for line in lines) < 80
    assert lines[-1] != board_lines(Grid(width, height, tiles), 80, 20, colour)[-1]
