import pytest

from playhall.cli.diagrams import diagram
from playhall.records import Record


@pytest.mark.parametrize(
    ("game", "top_row", "bottom_row"),
    [
        ("checkers", "    b   b   b   b    1-4", "  w   w   w   w     29-32"),
        ("russian", "    b   b   b   b   b8-h8", "  w   w   w   w     a1-g1"),
        ("italian", "  b   b   b   b      1-4", "    w   w   w   w   29-32"),
    ],
)
def test_a_diagram_has_the_boards_dark_corner_and_labels(game, top_row, bottom_row):
    _, top, *_, bottom = diagram(Record(game=game, moves=()), None).splitlines()
    assert (top, bottom) == (top_row, bottom_row)
