"""The shipped puzzles: a file of JSON lines for each game, which `scripts/make_puzzles.py` writes."""

from functools import cache
from pathlib import Path

import msgspec

from playhall.puzzles.puzzle import Puzzle

GAMES = ("oware", "oware-simple", "checkers", "checkers-casual", "draughts", "russian", "brazilian", "italian")


def file_of(game: str) -> Path:
    return Path(__file__).parent / "data" / f"{game}.jsonl"


@cache
def shipped(game: str) -> tuple[Puzzle, ...]:
    """A game's puzzles, the easiest first. There are none for a game that is not in `GAMES`."""
    return tuple(msgspec.json.Decoder(Puzzle).decode_lines(file_of(game).read_bytes())) if game in GAMES else ()
