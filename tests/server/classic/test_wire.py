from random import Random

import pytest

from playhall.server.classic import awalnet_wire, checkers_wire
from playhall.server.classic.awalnet_wire import Request, Requests
from playhall.server.classic.parsing import Garbled, Lines
from tests.server.classic.clients import field, request, text_of, user_of

BIO = field("x", 33) + request(7, 6, "héllo".encode(), 1, 2, 3).ljust(991, b"\xcc")
STREAMS = [
    (lambda: Lines(8), "Ama\r\nC\n\r\nélève\r\n12345678\r\nhalf".encode(), ["Ama", "C", "", "élève", "12345678"]),
    (lambda: Lines(8), b"one\n123456789\ntwo\n", ["one", Garbled]),
    (lambda: Lines(8), b"one\n123456789", ["one", Garbled]),
    (lambda: Lines(8), b"one\na\0b\ntwo\n", ["one", Garbled]),
    (
        Requests,
        request(0, field("Ama", 33)) + request(1) + request(10, 9, 1) + request(8, 4, BIO) + request(12, -1) + b"\1\0",
        [Request(0, (), "Ama"), Request(1), Request(10, (9, 1)), Request(8, (4,), "héllo"), Request(12, (-1,))],
    ),
    (Requests, request(18, "é".encode() * 128) + request(13, 1) + request(1), [Request(18, (), "é" * 127), Garbled]),
    (Requests, request(8, 4, field("x", 33), 7, -5, bytes(983)), [Garbled]),
]


def parsed(parser, pieces):
    messages = []
    try:
        for piece in pieces:
            for message in parser.feed(piece):
                messages.append(message)
    except Garbled:
        messages.append(Garbled)
    return messages


@pytest.mark.parametrize(("parser", "data", "messages"), STREAMS, ids=range(len(STREAMS)))
def test_input_reads_the_same_wherever_it_is_cut(parser, data, messages):
    assert parsed(parser(), [data[at : at + 1] for at in range(len(data))]) == messages
    for at in range(len(data) + 1):
        assert parsed(parser(), [data[:at], data[at:]]) == messages


def test_any_body_of_a_known_type_is_read_or_garbled():
    rng = Random(1)
    for type in list(range(30)) * 20:
        assert parsed(Requests(), [request(type, rng.randbytes(1100))])[-1] is Garbled


def test_rows_and_columns_are_the_numbered_board_turned_round():
    pairs = {"5 2 4 3": "11-15", "7 6 6 7": "1-5", "0 1 1 0": "32-28", "4 3 2 5": "15x22"}
    assert {line: checkers_wire.read_move(line) for line in pairs} == pairs
    assert [checkers_wire.write_move(move).decode() for move in pairs.values()] == [f"{line}\n" for line in pairs]
    assert checkers_wire.read_move(" 5  2\t4 3 ") == "11-15"
    for line in "5 3 4 4", "5 2 4", "5 2 4 3 1", "5 2 8 3", "-5 2 4 3", "5243", "٥ ٢ ٤ ٣":
        assert checkers_wire.read_move(line) is None


def test_long_texts_are_cut_between_characters():
    user = user_of(awalnet_wire.user("€" * 32, 7, "é" * 1000, games=3, wins=2))
    assert user == {"name": "€" * 10, "id": 7, "bio": "é" * 485, "score": 0, "games": 3, "wins": 2}


def test_a_list_keeps_whole_lines_and_counts_the_rest():
    lines = [f"{number:099}" for number in range(50)]
    assert text_of(awalnet_wire.listing(lines, 70)).splitlines() == [*lines[:10], "and 60 more"]
    assert awalnet_wire.listing([], 0) == bytes(1024)
