"""Matches written down, as PDN, OGN or JSON.

>>> from io import BytesIO
>>> (record,) = read(BytesIO(b"1. 11-15 22-18 2. 15-22 {forced} 1-0"))
>>> record.game, record.moves[2].move, record.moves[2].comment
('checkers', '15x22', 'forced')
>>> print("".join(write([record], "pdn")).splitlines()[-2])
1. 11-15 22-18 2. 15x22 {forced} *
"""

from playhall.records.attempts import word_attempts
from playhall.records.files import FORMATS, formats_of, read, text_of, write
from playhall.records.record import Clock, Forfeit, Move, Player, Record, RecordError, Slip

__all__ = [
    "FORMATS",
    "Clock",
    "Forfeit",
    "Move",
    "Player",
    "Record",
    "RecordError",
    "Slip",
    "formats_of",
    "read",
    "text_of",
    "word_attempts",
    "write",
]
