"""Random games, each written in a random mixture of the styles that real files have."""

from itertools import pairwise
from random import Random

import pytest

from playhall.records.record import rules_of
from tests.records.texts import games, last_position, random_record

ASIDES = ["!", "?!", "(!)", "*", " $4", " {1-0 [x] (y}", "Old Fourteenth", " é", " (see {a} (b))", " [a good one]"]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"]


def lettered(square, size):
    row, place = divmod(int(square) - 1, size // 2)
    return f"{'abcdefghij'[2 * place + 1 - row % 2]}{size - row}"


def restyled(record, rng):
    size = rules_of(record.game).rules.board.size
    algebraic = rng.random() < 0.3
    name = (lambda square: lettered(square, size)) if algebraic else rng.choice([str, "{:0>2}".format, "{:>2}".format])
    words = ['[Event "é"]\n', f'[GameType "{20 if size == 10 else 21}"]\n' * algebraic]
    for ply, move in enumerate(record.moves):
        path = move.move.replace("x", "-").split("-")
        partial = [path[0], *(square for square in path[1:-1] if rng.random() < 0.5), path[-1]]
        parts = rng.choice([[path], [partial], [[path[0], path[-1]]], [*pairwise(path)]])
        text = " ".join(rng.choice("-x").join(map(name, part)) for part in parts)
        number = "" if ply % 2 else f"{ply // 2 + 1}.{rng.choice(['', ' '])}"
        words.append(number + text + (rng.choice(ASIDES) if rng.random() < 0.2 else "") + rng.choice(" \n"))
    return "".join(words) + rng.choice(["2-0", "1-1", "0-1", "1/2-1/2", "*", ""]) + rng.choice(["\n", "\n\n"])


@pytest.mark.parametrize("game", ["checkers", "draughts"])
def test_a_game_in_mixed_styles_is_read_right_unless_a_capture_stays_open(game):
    rng = Random(7)
    for _ in range(10):
        played = [random_record(game, rng, rng.randrange(1, 120)) for _ in range(5)]
        text = "".join(restyled(each, rng) for each in played).replace("\n", rng.choice(["\n", "\r\n"]))
        for record, found in zip(played, games(text.encode(rng.choice(ENCODINGS))), strict=True):
            if isinstance(found, Exception):
                assert "fits more than one capture" in str(found), text
            else:
                assert (found.game, len(found.moves)) == (game, len(record.moves)), text
                assert last_position(found) == last_position(record), text
