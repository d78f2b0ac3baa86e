from typing import get_args

import pytest

from playhall.games import Board, Cell, Clicks, Piece, grid
from playhall.games.described import Colour, Shape
from playhall.terminal.boards import Frame, board_for
from playhall.terminal.boards.described_drawing import piece_text
from tests.games.described_games import Pawns, Pyramid
from tests.games.outside import install_new_game
from tests.terminal.player import at_terminal


def opening(game, seat=0):
    state = game.start()
    return board_for(Frame(game.view(state, seat), ["Ama", "Kofi"], seat, seat == 0, game.legal(state, seat)))


def text_of(board, width=50, height=21):
    drawing = board.draw(width, height)
    assert drawing.width <= width
    assert len(drawing.lines) <= height
    return "\n".join("".join(stroke.text for stroke in line).rstrip() for line in drawing.lines)


@pytest.fixture
def _connect_four(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(install_new_game(tmp_path))


@pytest.mark.usefixtures("_connect_four")
async def test_connect_four_is_played_to_its_end_by_mouse_keys_and_typing(unstarted, tmp_path):
    live = await unstarted.start()
    his = await (await live.guest("Kofi")).create("connect-four", seat=1)
    async with at_terminal(live.url, tmp_path, "Ama") as ama:

        async def answered(ply):
            await his.until(lambda state: state.ply == ply)
            await his.move("g")
            await ama.until(lambda: ama.client.matches[0].state.ply == ply + 1)
            await ama.sees("Your turn")

        await ama.fill("code", f"{his.info.code}\n")
        await ama.sees("Your turn", "Choose on the board.", "·     ·")
        await ama.click_spots("c5")
        await answered(1)
        await ama.press("right", "enter")
        await answered(3)
        await ama.press("right", "enter")
        await answered(5)
        await ama.type("d\n")
        await ama.sees("You won", "(●)#", "[●]", "1. c g  2. a g  3. b g  4. d")


def test_a_move_from_one_cell_to_another():
    board = opening(Pawns())
    assert [board.choose(cell) for cell in ("b2", "c1", "b1")] == [None] * 3
    assert board.advice() == "After b1, choose one of b2."
    assert board.drop("c2") is None
    assert board.drop("b2") == "b1-b2"


def test_a_move_with_no_cell_is_a_button_that_the_keys_reach():
    board = opening(Pawns())
    assert "[pass]" in text_of(board)
    board.move_cursor(0, 1)
    board.move_cursor(0, 1)
    assert board.press() == "pass"


def test_clicks_that_leave_a_choice_offer_it():
    board = opening(Pawns())
    assert [board.choose("d1"), board.choose("d2")] == [None, None]
    assert "[d1-d2] [d1-d2=K]" in text_of(board)
    assert board.choose(1) == "d1-d2=K"
    assert [board.choose(spot) for spot in ("a1", "a2", 0)] == [None, None, "a1-a2"]
    assert [board.choose(spot) for spot in ("a1", "a2", "a3")] == [None, None, "a1-a2-a3"]


def test_the_other_seat_sees_the_board_flipped_and_cannot_move():
    board = opening(Pawns(), 1)
    headings, top, *_ = text_of(board).splitlines()
    assert (headings.split(), top.split()) == (list("dcba"), ["1", *["«▲»"] * 4])
    assert "Ama · Pawns: 4" in text_of(board)
    assert [board.choose("b1"), board.choose("b2")] == [None, None]


def test_placed_cells_are_joined_and_the_keys_go_to_the_nearest():
    board = opening(Pyramid())
    assert {"╱", "╲", "─"} < set(text_of(board))
    for step in (0, 1), (0, 1), (1, 0), (0, 1):
        board.move_cursor(*step)
    assert board.press() == "p4"


def test_any_cell_of_the_largest_board_can_be_reached():
    view = Board(grid([[None] * 20] * 20), [Clicks("go", ["a20"]), Clicks("end", ["t1"])]).view()
    board = board_for(Frame(view, [], 0, True, ["go", "end"]))
    for step in (1, 0), (-1, 0), (0, -1):
        board.move_cursor(*step)
    assert "◂" in text_of(board)
    assert board.press() == "end"


def test_pieces_differ_without_their_colours():
    pieces = [Piece(shape, colour) for shape in get_args(Shape) for colour in get_args(Colour)]
    assert len(set(map(piece_text, pieces))) == len(pieces)


def test_text_stays_text():
    view = Board([Cell("a", 0, 0, label="\x1b[2J"), Cell("b", 1, 0, Piece("disc", "red", "漢\n"))]).view()
    assert text_of(board_for(Frame(view, []))).split() == ["�[2J", "(漢", ")"]


def test_a_board_that_cannot_be_drawn_leaves_its_moves():
    assert "[go]" in text_of(board_for(Frame({"board": "described"}, [], 0, True, ["go"])))
