import re
from random import Random

import pytest

from playhall import records
from tests.records.texts import games, moves, only, random_record


@pytest.mark.parametrize(
    ("tags", "move", "game"),
    [
        ('[GameType "25"]', "c3-d4", "russian"),
        ('[GameType "25,W,8,8,A1,0"]', "22-18", "russian"),
        ('[Variant "Русские шашки"]', "c3-d4", "russian"),
        ('[GameType "26,W,8,8,A0,0"]', "c3-d4", "brazilian"),
        ('[Variant "Brazilian"]', "c3-d4", "brazilian"),
        ('[GameType "22,W,8,8,N2,1"]', "21-18", "italian"),
        ('[Variant "Dama italiana"]', "b3-c4", "italian"),
        ('[GameType "32"]', "11-15", "checkers"),
        ('[GameType "99"] [Variant "From Position"]', "32-28", "draughts"),
    ],
)
def test_what_names_a_game(tags, move, game):
    heard = []
    assert (only(f"{tags} 1. {move} *", warn=heard.append).game, heard) == (game, [])


@pytest.mark.parametrize(
    "text",
    [
        "1. c3-d4 f6-e5 2. d4:f6 g7:e5 1-0",
        "1.c3d4 f6e5 2.d4xf6 g7xe5 2-0",
        "1.cd4 fe5 2.df6 g:e5 1-0",
        "1.с3-d4 f6-е5 2.d4хf6 g7:е5 1-0",
        "1. С3–D4 F6–Е5 2. D4×F6 G7×Е5 1-0",
        '[FEN "W:Wа1,с1,е1,g1,b2,d2,f2,h2,а3,с3,е3,g3:B1-12:H0:F1"] 1. сd4 fе5 2. d:f6 gе5 1-0',
    ],
)
def test_spellings_of_one_russian_game(text):
    record = only(text)
    assert (record.game, record.position, record.outcome.winners) == ("russian", None, (0,))
    assert moves(text) == "22-18 11-15 18x11 8x15"


def test_a_short_move_is_no_oware_and_must_fit():
    assert moves('[FEN "W:Wc3:Bd4,h8"] 1. c:e5 *') == "22x15"
    assert "No piece on the a file" in str(games("1. ad4 *")[0])


def test_italian_tags_give_the_players_and_the_result():
    record = only('[Bianco "Ama"] [Nero "Kofi"] [Risultato "0-1"] 1. 21-18 *')
    assert ([each.name for each in record.players], record.outcome.winners) == (["Ama", "Kofi"], (1,))


@pytest.mark.parametrize(
    ("game", "game_type", "fen", "move"),
    [
        ("russian", "25,W,8,8,A0,0", "W:Wc3:BKh8,d6,d4", "c3:e5:c7"),
        ("brazilian", "26,W,8,8,A0,0", "W:Wc3:BKh8,d6,d4", "c3xe5xc7"),
        ("italian", "22,W,8,8,N2,1", "W:W22:BK4,11,19", "22x15x6"),
    ],
)
def test_each_is_written_as_the_standard_asks(game, game_type, fen, move):
    start, *_, end = re.split("[x:]", move)
    record = only(f'[GameType "25,W,8,8,N2,0"] [FEN "{fen}"] 1. {start}x{end} 2-0', game=game)
    text = records.text_of(record, "pdn")
    for expected in f'[GameType "{game_type}"]', f'[FEN "{fen}"]', '[Result "1-0"]', f"1. {move} *":
        assert expected in text


@pytest.mark.parametrize("game", ["russian", "brazilian", "italian"])
def test_a_round_trip(game):
    written = [random_record(game, Random(seed), 80, depth=1) for seed in range(5)]
    read = games("".join(records.write(written, "pdn")))
    assert [(each.game, each.moves, each.players) for each in read] == [
        (game, each.moves, each.players) for each in written
    ]
