"""WordleWar's wire format. Its client exits on a line that it does not know, so there are no others."""

from collections.abc import Mapping
from typing import Any

NAME = b"name\r\n"
CHOICE = b"choice\r\n"
CODE = b"code\r\n"
WRONG_CODE = b"wrong code\r\n"
WORD = b"word\r\n"
INVALID_WORD = b"invalid word\r\n"
BAD_LENGTH = b"bad_length\r\n"
GUESSED = b"guessed\r\n"
OUT_OF_GUESSES = b"out_of_guesses\r\n"
WAIT = b"wait\r\n"
FAILED = b"failed\r\n"
DISCONNECTED = b"player disconnected\r\n"


def new_code(code: str) -> bytes:
    return f"code:{code}\r\n".encode()


def board(view: Mapping[str, Any]) -> bytes:
    """One of the `boards` of the duel's view: the last guess's marks, and the guesses left."""
    last = view["guesses"][-1] if view["guesses"] else {"word": "-" * view["length"], "marks": "0" * view["length"]}
    pairs = zip(last["word"], last["marks"], strict=True)
    marks = "".join(letter.upper() if mark == "2" else letter if mark == "1" else "-" for letter, mark in pairs)
    return f"board:{marks}:{view['left']}\r\n".encode()


def result(seat: int, winners: tuple[int, ...], guesses: int) -> bytes:
    """For a solver."""
    return f"{'win' if seat in winners else 'lost' if winners else 'tie'}:{guesses}\r\n".encode()
