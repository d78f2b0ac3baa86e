"""The boards, given the real games' views and no screen."""

import random

import pytest

from playhall.games import load
from playhall.terminal.boards import Frame, board_for

GAMES = (
    "oware",
    "oware-simple",
    "checkers",
    "checkers-casual",
    "draughts",
    "russian",
    "brazilian",
    "italian",
    "words",
    "swarm",
)


def text_of(drawing):
    return "\n".join("".join(stroke.text for stroke in line).rstrip() for line in drawing.lines)


def frame(game, state, seat):
    can_move = seat in game.to_move(state)
    legal = game.legal(state, seat) if can_move else None
    return Frame(game.view(state, seat), ["A" * 32, "王" * 32, "C", "D"], seat, can_move, legal or ())


def board(id, seat=0, moves=(), **start):
    game = load(id)
    state = game.start(**start)
    for player_seat, move in moves:
        state = game.play(state, player_seat, move)
    return board_for(frame(game, state, seat))


def test_a_spelling_test_shows_the_clue_and_then_the_marks():
    assert "We stayed indoors ____ it was raining." in text_of(board("spelling").draw(50, 20))
    answers = [(0, answer) for answer in ("because", "frend", "?", "couldn't", "island")]
    marked = text_of(board("spelling", moves=answers, seats=1).draw(50, 20))
    assert "3 of 5 right\n ✓ because\n ✗ friend (frend)\n ✗ of\n" in marked


@pytest.mark.parametrize(
    ("id", "seat", "typed", "move"),
    [
        ("oware", 0, " c ", "C"),
        ("oware", 0, "６", "F"),
        ("oware", 1, "1", "a"),
        ("oware", 1, "B", "b"),
        ("oware", 1, "7", "7"),
        ("checkers", 0, "5 2 4 3", "11-15"),
        ("checkers", 1, "2,1, 3,0", "24-20"),
        ("checkers", 0, "11\u00a0– 15", "11-15"),
        ("checkers", 0, "9 13", "9-13"),
        ("checkers", 0, "26 17 10 1", "26-17-10-1"),
        ("checkers", 0, "26X17 × 10", "26x17x10"),
        ("checkers", 0, "5 1 4 2", "0-0"),
        ("draughts", 0, "6 3 5 4", "32-28"),
        ("russian", 0, "C3 – d4", "22-18"),
        ("russian", 0, "c3d4", "22-18"),
        ("brazilian", 1, "f6 e5", "11-15"),
        ("russian", 0, "c3:e5xg7", "22x15x8"),
        ("russian", 0, "c4 - d5", "c4-d5"),
        ("italian", 0, "5 1 4 0", "21-17"),
        ("swarm", 0, "Halte", "HOLD"),
    ],
)
def test_moves_may_be_typed_in_several_ways(id, seat, typed, move):
    assert board(id, seat).read(typed) == move


@pytest.mark.parametrize(("seat", "files", "corner"), [(0, "abcdefgh", "a1"), (1, "hgfedcba", "h8")])
def test_a_lettered_board_has_files_and_ranks_on_its_edges(seat, files, corner):
    shown = board("russian", seat)
    drawing = shown.draw(44, 12)
    lines = text_of(drawing).split("\n")
    assert (lines[0].split(), lines[-1][0]) == ([*files], corner[1])
    assert shown.frame.view["labels"][drawing.spot_at(3, 8) - 1] == corner


def test_advice_names_squares_as_the_players_do():
    shown = board("russian", position="W:Wc3:Bd4,h8")
    assert shown.advice() == "You must capture: c3:e5"
    shown.choose(22)
    assert shown.advice() == "From c3 you can go to e5."


@pytest.mark.parametrize("id", ["checkers", "draughts", "italian"])
@pytest.mark.parametrize("seat", [0, 1])
def test_the_numbers_on_the_edges_name_the_square_drawn_there(id, seat):
    shown = board(id, seat)
    drawing = shown.draw(44, 21)
    lines = text_of(drawing).split("\n")
    places = {
        drawing.spot_at(x, y): f"{line[0]} {column}"
        for y, line in enumerate(lines)
        for x, column in enumerate(lines[0])
        if line[:1].strip() and column.strip() and drawing.spot_at(x, y)
    }
    assert len(places) == len(shown.frame.view["squares"])
    assert all(shown.read(f"{place} {places[1]}") == f"{square}-1" for square, place in places.items())
    assert shown.badge(seat)[0] in lines[-1], "One's own men are at the bottom."


@pytest.mark.parametrize("id", GAMES[:5])
def test_every_legal_move_of_a_random_match_can_be_clicked(id):
    game, chance = load(id), random.Random(1)
    state = game.start()
    while seats := game.to_move(state):
        shown = board_for(frame(game, state, seats[0]))
        routes = {route["move"]: route["path"] for route in shown.frame.view.get("routes", ())}
        for move in shown.frame.legal:
            spots = ["ABCDEFabcdef".index(move)] if move.isalpha() else routes.get(move) or map(int, move.split("-"))
            assert [shown.choose(spot) for spot in spots][-1] == move
        state = game.play(state, seats[0], chance.choice(shown.frame.legal))


def test_a_multiple_jump_by_the_arrow_keys_shows_each_step_without_colour():
    shown = board("checkers", position="B:W14,15,23,K30:B10")
    assert "10!" in text_of(shown.draw(44, 21))
    shown.move_cursor(0, -1)
    assert (shown.press(), text_of(shown.draw(44, 21)).count("+")) == (None, 2)
    for direction in (0, -1), (0, -1), (-1, 0):
        shown.move_cursor(*direction)
    assert (shown.press(), shown.advice()) == (None, "Keep jumping: choose the next square.")
    for direction in (0, -1), (0, -1), (1, 0):
        shown.move_cursor(*direction)
    assert shown.press() == "10x19x26"
    assert "«◇»" in text_of(shown.draw(44, 21))


@pytest.mark.parametrize("id", GAMES)
@pytest.mark.parametrize("seat", [0, 1, None])
def test_every_board_fits_its_part_of_80_by_24(id, seat):
    shown = board(id, seat, **({"options": {"size": 40}, "seats": 4} if id == "swarm" else {}))
    drawing = shown.draw(shown.width, 21)
    assert 0 < drawing.width <= shown.width
    assert len(drawing.lines) <= 21
    assert shown.draw(20, 2).lines, "A terminal that is too small still gets something."


@pytest.mark.parametrize("secret", ["planet", "absolute", "constitution", "がっこうのせんせい", "किताब"])
def test_every_guess_of_a_long_duel_can_be_read(secret):
    game = load("words", words=[secret])
    state, wrong = game.start(), [letter * len(secret) for letter in "bcdfghjkmqvwxyzаевг"]
    for move in secret, *wrong:
        state = game.play(game.play(state, 0, move), 1, move if move == secret else secret[2] * len(secret))
    shown, seen = board_for(frame(game, state, 0)), ""
    shown.reference = game.reference({"classic": False})
    for _ in range(12):
        drawing = shown.draw(50, 21)
        assert (drawing.width, len(drawing.lines)) == (50, 21)
        seen += "\n" + "".join(char for char in text_of(drawing).lower() if char not in " []()")
        shown.move_cursor(0, -1)
    assert [word for word in wrong if f"\n{word}" not in seen] == []


def test_a_spectator_of_a_duel_sees_marks_alone():
    drawn = text_of(board("words", None, [(0, "planet"), (1, "banana"), (0, "cabana")]).draw(50, 21))
    assert " ·  ■  ○  ■  ■  ■" in drawn
    assert "banana" not in drawn


def test_any_tile_of_a_large_swarm_can_be_reached():
    shown = board("swarm", options={"size": 40})
    for _ in range(40):
        shown.move_cursor(1, 1)
    assert shown.press() == "TARGET 39 39"
    assert shown.draw(44, 21).spot_at(42, 20) == (39, 39)


def test_a_strange_game_cannot_send_escapes_to_the_terminal():
    view = {"text": "\x1b[2Ja\tb\x07\x9b\u202e\n[red]c"}
    shown = board_for(Frame(view, [], 0, True, ["\x1b]0;x\x07", *map(str, range(200))]))
    assert text_of(shown.draw(50, 21)).startswith("�[2Ja   b���\n[red]c\n\n[�]0;x�] [0]")
    shown.move_cursor(-1, 0)
    assert "[199]" in text_of(shown.draw(50, 21))
    assert shown.press() == "199"


@pytest.mark.parametrize("gesture", ["choose", "drop"])
def test_the_end_of_a_multiple_jump_plays_it_if_one_move_ends_there(gesture):
    for position, end, move in ("B:W6,15:B1", 19, "1x10x19"), ("B:W6,7,14,15:B2", 18, None):
        drawn = board("checkers", position=position)
        drawn.choose(int(position[-1]))
        assert getattr(drawn, gesture)(end) == move
