import os
from collections import Counter
from random import Random

import pytest

from playhall.records import RecordError, formats_of, text_of
from tests.records.texts import games, random_record

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 600))
SCRAPS = [
    *(bytes([byte]) for byte in b'{}()[]"\\*-x:.,;%$!?+/ \n\r\t019aEK\0\x81\xff'),
    *(b"1-0", b"1-1", b"25-23", b"...", b"99999999999", b"null", b"-1", b"1e999", b"\\ud800", b"\xef\xbb\xbf"),
    *(b'[FEN "W:W1-50:B"]', b'[FEN "B:WKa1:Bb8"]', b'[GameType "20"]', b'[Variant "Oware"]', b'[South ""]'),
    *(b'/FEN "W:W22:B1"/', b"c3-d4", b'"seat":7,', b'"forfeits":[{"ply":0,"seat":0,"reason":""}],', "²٣".encode()),
]


def mangled(data, rng):
    for _ in range(rng.choice([1, 1, 2, 6])):
        start = rng.randrange(len(data) + 1)
        other = rng.randrange(len(data) + 1)
        new = rng.choice(
            [b"", rng.choice(SCRAPS), rng.choice(SCRAPS) * 200, data[other : other + 20], rng.randbytes(1)]
        )
        data = data[:start] + new + data[start + rng.choice([0, 0, 1, 3, 30]) :]
    return data


@pytest.mark.parametrize("format", ["pdn", "ogn", "json"])
def test_damaged_files_end_in_records_that_can_be_written_or_in_clear_errors(format):
    rng, seen = Random(format), Counter()
    setups = [("checkers", None), ("draughts", "W:WK46,K47,40:B9,19,24,37,38"), ("oware", None)]
    samples = [
        text_of(random_record(game, rng, 16, 2, position), format).encode()
        for game, position in setups * 3
        if format in formats_of(game)
    ]
    for _ in range(ROUNDS):
        data = mangled(rng.choice(samples), rng)
        for found in games(data):
            if isinstance(found, RecordError):
                seen[found.reason] += 1
                assert found.cause.endswith("."), data
                assert "\n" not in str(found), data
                continue
            seen["record"] += 1
            (back,) = games(text_of(found, formats_of(found.game)[0]))
            assert [move.move for move in back.moves] == [move.move for move in found.moves], data
    assert min(seen[kind] for kind in ("record", "malformed", "illegal_move")) > 0
