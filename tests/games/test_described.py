import pytest
from msgspec.structs import replace

from playhall.games import Board, Cell, Clicks, Counter, Piece, grid
from playhall.games.conformance import check_game
from playhall.games.endable import Endable
from tests.games.described_games import Pawns, Pyramid
from tests.hall.rig import Rig

SECRET = "hush"
ONE = Board([Cell("a", 0, 0)])
CELLS = [Cell(f"{x} {y}", x, y) for x in range(20) for y in range(20)]
FAULTS = {
    "`cells[0].piece.shape` must be one of disc, ring,": Board([Cell("a", 0, 0, Piece(SECRET, "red"))]),
    "`cells[0].piece.colour` must be one of red, yellow,": Board([Cell("a", 0, 0, Piece("disc", f"{SECRET}\n`"))]),
    "`cells[0].mark` must be one of last,": Board([Cell("a", 0, 0, mark=SECRET)]),
    "`style` must be one of squares,": replace(ONE, style=SECRET),
    "got `str` at `cells[0].piece`": Board(grid([[SECRET]])),
    "length <= 4 at `cells[0].label`": Board([Cell("a", 0, 0, label=SECRET * 2)]),
    "<= 25.0 at `cells[26].x`": Board(grid([[None] * 27])),
    "got `null` at `cells[0].y`": Board([Cell("a", 0, float("nan"))]),
    "length >= 1 at `cells`": Board([]),
    "length <= 400 at `cells`": Board([*CELLS, Cell("a", 25, 25)]),
    "`cells[0]` and `cells[1]` have the same name": Board([Cell(SECRET, 0, 0), Cell(SECRET, 1, 0)]),
    "`cells[0]` and `cells[1]` overlap": Board([Cell("a", 0.7, 0.7), Cell("b", 1.4, 1.4)]),
    "`clicks[0]` names a cell that is not": replace(ONE, clicks=[Clicks("p1", ["a", SECRET])]),
    "got `str` at `clicks[0].cells`": replace(ONE, clicks=[Clicks("p1", "a")]),
    "`lines[0]` names a cell that is not": replace(ONE, lines=[("a", SECRET)]),
    "over 128 KiB": replace(ONE, clicks=[Clicks(SECRET * 40_000, ["a"])]),
}


def showing(board, **attributes):
    """A game that has this board from its first move on."""

    def view(self, state, seat):
        return board.view() if state[1] else Pyramid.view(self, state, seat)

    return type("Showing", (Pyramid,), {"view": view, **attributes})()


@pytest.mark.parametrize("game", [Pawns(), Pyramid(), showing(Board(CELLS))])
def test_a_good_description_passes(game):
    check_game(game, playouts=1)


def test_a_grid_is_named_from_its_bottom_left():
    disc = Piece("disc", "red")
    assert grid([[None, disc], [None]], {"a1": "last"}) == [
        Cell("a2", 0, 0),
        Cell("b2", 1, 0, disc),
        Cell("a1", 0, 1, mark="last"),
    ]


@pytest.mark.parametrize("name", ["b1", (0, 0)])
def test_a_grid_refuses_a_mark_for_no_cell(name):
    with pytest.raises(ValueError, match="Marks go by name"):
        grid([[None]], {name: "last"})


def test_check_game_says_once_that_a_board_lacks_its_call_of_view():
    game = type("Forgetful", (Pyramid,), {"view": lambda self, state, seat: ONE})()
    with pytest.raises(AssertionError, match="a described board is well formed") as failure:
        check_game(game, playouts=1)
    assert str(failure.value).count("`Board(...).view()`") == 1


@pytest.mark.parametrize("message", FAULTS)
def test_check_game_says_what_is_wrong_and_quotes_no_value(message):
    with pytest.raises(AssertionError) as failure:
        check_game(showing(FAULTS[message]), playouts=1)
    assert message in str(failure.value)
    assert SECRET not in str(failure.value)


@pytest.mark.parametrize(
    ("game", "message"),
    [
        (showing(replace(ONE, clicks=[Clicks("p9", ["a"])])), "clicks for 'p9', which is not a legal move"),
        (showing(replace(ONE, counters=[Counter("Stones", 1, 2)])), "a seat that is absent"),
        (showing(replace(ONE, hides_nothing=True), has_secrets=True), "the game has secrets"),
    ],
)
def test_check_game_finds_a_board_that_does_not_fit_its_game(game, message):
    with pytest.raises(AssertionError, match=message):
        check_game(game, playouts=1)


def test_a_bad_description_aborts_only_its_own_match(caplog):
    rig = Rig({"bad": Endable(showing(Board([Cell("a", 0, 0, Piece(SECRET, "red"))])))})
    (esi, yaw), (ama, kofi) = rig.table("bad", ("Esi", "Yaw")), rig.table()
    esi.move("p0")
    ama.move("E")
    assert yaw.state["outcome"] == {"winners": [], "reason": "aborted"}
    assert len(yaw.state["view"]["cells"]) == 6
    assert kofi.state["last"]["move"] == "E"
    assert "`view` described a board wrongly: `cells[0].piece.shape` must be one of" in caplog.text
    assert SECRET not in caplog.text
