import pytest

from playhall.records import Move, RecordError
from tests.records.texts import games, last_position, moves, only

GOOD = '[Event "Good"]\n1. 11-15 22-18 *\n\n'
TWO_WAYS = '[FEN "B:W6,7,14,15,29:B2"]'


@pytest.mark.parametrize(
    "text",
    [
        "1. 11-15 22-18 2. 15x22 25x18 3. 9-13 1-0",
        "1.11x15 22x18 2.15-22 25-18 3.09-13",
        "1. 11 - 15 1... 22-18 2. 15:22 25x\n18 3.  9–13 ½-½",
        "11-15, 22-18, 15×22, 25X18, 9-13.",
        "Games 1-20, saved 2024-05-01\n\n[Event 'x'] 1. 11-15Old 22-18!Single corner2. 15x22(?) 25x18* 3. 9-13draws",
        "% a note\n1. 11-15 {a {b} c} 22-18 ; 9-14\n2. 15x22 $3 25x18 (26x17 (see game 5) 1-0) 3. 9-13 1-1 {end}",
        '[GameType "21"] 1. c3-d4 f6-e5 2. d4xf6 g7xe5 3. g3h4 *',
        '[Variant "English"] 1. f6-e5 c3-d4 2. e5xc3 b2xd4 3. b6a5 *',
    ],
)
def test_spellings_of_one_game(text):
    assert (only(text).game, moves(text)) == ("checkers", "11-15 22-18 15x22 25x18 9-13")


@pytest.mark.parametrize(
    ("result", "winners"), [("2-0", (0,)), ("1-1", ()), ("0-2", (1,)), ("1/2-1/2", ()), ("0-0", ()), ("*", None)]
)
def test_a_result_is_no_move_and_a_move_no_result(result, winners):
    record = only(f'[FEN "B:W46:BK1,2"] 1... 1-12 2. 46-41 2- 7 {result}')
    assert [move.move for move in record.moves] == ["1-12", "46-41", "2-7"]
    assert (record.outcome and record.outcome.winners) == winners


@pytest.mark.parametrize(
    ("text", "game"),
    [
        ("1. 32-28 17-21", "draughts"),
        ('[FEN "W:W22:B10"]', "checkers"),
        ('[FEN "W:W22:B10"] 2-0', "draughts"),
        ('[FEN "W:W23:B10"] 1. 23-18 10-15 2. 18-12', "draughts"),
        ('[FEN "W:W41:B10"]', "draughts"),
        ('[GameType "20"] 1. d4-e5 a7-b6', "draughts"),
        ("1. c3-d4 *", "russian"),
        ("1. 22-18 *", "italian"),
        ('[FEN "W:W21-32:B1-12"] 1. 22-18 11-15 1-0', "italian"),
        ("1. E d 2. F c", "oware"),
        ('[Variant "Casual checkers"] 1. 11-15 22-18 2. 9-13', "checkers-casual"),
    ],
)
def test_the_game_is_worked_out(text, game):
    assert only(text).game == game


@pytest.mark.parametrize(
    "text",
    [
        '[GameType "23"] 1. 11-15 *',
        '[GameType "20,W,12,12,N2,0"] *',
        '[GameType "20"] [Variant "Antidraughts"] 1. 32-28 *',
        '[GameType "29"] 1. c3-d4 *',
        '[GameType "24"] 1. 22-18 *',
        '[GameType "25,W,10,8,A0,0"] 1. c3-d4 *',
        '[Variant "Kalah"] [South "A"] 1. E *',
    ],
)
def test_other_rules_are_refused_though_the_moves_fit_ours(text):
    assert [error.reason for error in games(text)] == ["unsupported_rules"]


def test_the_game_can_be_overridden():
    assert moves('[GameType "25"] 1. c3-d4 *', game="checkers") == "11-15"
    assert only('[FEN "W:W22:B10"]', game="draughts").game == "draughts"


def test_a_shortened_capture_is_settled_by_a_later_move_or_refused():
    assert moves(f"{TWO_WAYS} 1. 2x18 6-1") == "2x11x18 6-1"
    assert moves(f"{TWO_WAYS} 1. 2x18 29-25 2. 18-23 7-3").startswith("2x9x18")
    assert moves(f"{TWO_WAYS} 1. 2x9 9x18 2. 7-3") == "2x9x18 7-3"
    (error,) = games(f"{TWO_WAYS}\n1. 2x18 29-25")
    assert str(error).startswith("Line 2, move 1 (2x18): That fits more than one capture")


@pytest.mark.parametrize(
    ("fen", "position"),
    [("B:W21-23,K1:B.", "B:WK1,21,22,23:B"), ("w: B5,k6, :W 30 :H0:F1", "W:W30:B5,K6"), ("W:W1", "W:WK1:B")],
)
def test_positions(fen, position):
    assert last_position(only(f'[FEN "{fen}"]')) == position


def test_positions_need_no_result_between_them_and_a_repeated_tag_starts_no_game():
    first, second = games('[Event "a"]\n[FEN "W:W22:B1"]\n\n[Event "b"]\n[Site "x"]\n[Event "c"]\n[FEN "W:W23:B1"]\n')
    assert (first.position, second.position, second.tags["Event"]) == ("W:W22:B1", "W:W23:B1", "b\nc")


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ('[Event "a"]\n[FEN "W:W22:B1"]\n[Event "b"]\n[FEN "W:W23:B1"]', 2),
        ('[Event "a"]\n[FEN "W:W22:B1"]\n[Event "a"]\n1. 22-18', 1),
        ('[Event "a"]\n\n[Event "a"]\n\n[Site "x"]\n\n[Site "x"]\n\n1. 11-15', 1),
        ("1. 11-15 22-18 2. 15x22\n\n1. 9-13", 2),
    ],
)
def test_where_one_game_ends_with_no_result(text, count):
    assert [each.game for each in games(text)] == ["checkers"] * count


def test_annotations_keep_their_places():
    record = only("{A} 1. 11-15! $14 {B} ({C} 9-13 (9-14) 22-18) (10-14) {D} 22-18 (9-14 {E}) *")
    side_line = [Move(0, "9-13", before="C", variations=[[Move(0, "9-14")]]), Move(1, "22-18")]
    assert record.comment == "A"
    assert record.moves == [
        Move(0, "11-15", ["!", "$14"], comment="B", variations=[side_line, [Move(0, "10-14")]]),
        Move(1, "22-18", before="D", comment="(9-14 E)"),
    ]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_encodings(encoding, ending):
    good, bad = games('[Black "Cœur é"]\n1. 11-15 *\n[Black "x"]\n1. 11-12'.replace("\n", ending).encode(encoding))
    assert (good.players[0].name, bad.line) == ("Cœur é", 4)


def test_a_file_may_change_its_encoding_far_from_its_start():
    text = '[Black "é"] {' + "x" * 50_000 + "} 1. 11-15 *\n"
    found = games(text.encode() * 9 + text.encode("latin-1"))
    assert [(each.players[0].name, len(each.comment)) for each in found] == [("é", 50_000)] * 10


@pytest.mark.parametrize(
    ("bad", "error"),
    [
        ("1. 11-15 22-18\n2. 9-13 *", "Line 6, move 2 (9-13): A capture is available, so you must take it: 15x22."),
        ("1. 32-28 19-23 2. 28x99 *", "Line 5, move 2 (28x99): The board has no playing square 99."),
        ("1. 11-15 22-1B *", "Line 5, move 1"),
        ("1. 11-15 222-18 *", "Line 5, move 1: '222-18' is not a move."),
        ("1. e4 e5 *", "Line 5, move 1: 'e4' is not a move."),
        ("1. E d 2. G *", "Line 5, move 2: 'G' is not a move."),
        ("1. E+2 *", "Line 5, move 1 (E+2): By the rules of Oware Abapa, that captures 0 seeds."),
        ("1. 11-15 {never closed 22-18 *", "Line 5: A comment opens"),
        ("1. 11-15 (9-13 *", "Line 5: A variation opens"),
        ("1. 11-15 ) *", "Line 5: This ) closes"),
        ('[Site "x]\n[Round "1"]\n1. 11-15 *', "Line 5: The tag"),
        ('[FEN "W:W51:B1"] *', "Line 5: The FEN is no position. '51' is no square"),
        ("1. 11-15 " + "(9-13 " * 101 + ")" * 101, "Line 5: Variations are nested over the limit of 100"),
        ('[FEN "W:WK32:BK1"]' + "32-28 1-5 28-32 5-1 " * 2501, "Line 5: The game has more than 10,000 moves."),
    ],
    ids=lambda text: text[:24],
)
def test_one_bad_game_is_named_and_stops_no_other(bad, error):
    first, found, last = games(f'{GOOD}[Event "Bad"]\n{bad}\n\n{GOOD.replace("*", "{} *")}')
    assert first == last
    assert str(found).startswith(error)


def test_the_limits():
    assert only("1. 11-15 " + "(9-13 " * 100 + ")" * 100).moves[0].variations
    with pytest.raises(RecordError, match="record_file_bytes"):
        only(GOOD, max_bytes=len(GOOD) - 1)


@pytest.mark.parametrize("data", [b"", b"Dear Ama,\nsee you at 8.", b"\x89PNG\r\n\x1a\n\0\0\0\0"])
def test_a_file_with_no_game_is_an_error(data):
    assert [error.reason for error in games(data)] == ["malformed"]


def test_json_may_be_a_list_or_lines_and_one_bad_record_stops_no_other():
    good = '{"game": "checkers", "moves": [{"seat": 0, "move": "11x15", "comment": "} \\" {"}]}'
    bad = [good.replace("11x15", "11-12"), good.replace("checkers", "go"), good[:-3], '{"game": 1}']
    for text in "\n".join([good, *bad, good]), "[" + ",\n".join([good, *bad, good]) + "]":
        first, *errors, last = games(text)
        assert first.moves == last.moves == [Move(0, "11-15", comment='} " {')]
        assert [(each.line, each.reason) for each in errors] == [
            *enumerate(["illegal_move", "unsupported_rules", "malformed", "malformed"], 2)
        ]
    assert len(games("[" + ",".join([good] * 4000) + "]")) == 4000


def test_a_bare_position_is_a_game_with_no_moves():
    positions = ["B:W21,K22:B1", "W:W31,K50:B1", "4-4-4-4-0-5-5-5-5-4-4-4-0-0-N"]
    expected = [*zip(["checkers", "draughts", "oware"], positions, strict=True)]
    assert [(only(each).game, only(each).position) for each in positions] == expected
    assert [(each.game, each.position) for each in games("\n".join(positions))] == expected
    assert moves(f"{positions[2]}\n1... a 2. A") == "a A"


def test_an_encoding_is_detected_or_named_and_can_be_heard():
    game, heard = '[Black "{}"] 1. 11-15 *', []
    assert only(game.format("Первый, Иван").encode("cp1251")).players[0].name == "Первый, Иван"
    polish = game.format("Paweł").encode("cp1250")
    assert only(polish, encoding="windows-1250", on_decode=heard.append).players[0].name == "Paweł"
    assert [(each.encoding, each.samples) for each in heard] == [("Windows-1250", ("Paweł",))]
    assert str(*games(polish, encoding="utf-8")) == "This file is not text in utf-8."
