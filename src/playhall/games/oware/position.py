"""Position text: the twelve pits, South's store, North's store and the side to move, joined by hyphens."""

from playhall.games.oware.board import PITS, SEEDS
from playhall.games.quoting import quoted

START = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"
_PLACES = (*(f"Pit {pit}" for pit in PITS), "South's store", "North's store")
_FIELDS = tuple(f"{seeds}-" for seeds in range(SEEDS + 1))
_TURNS = {"S": 0, "s": 0, "N": 1, "n": 1}


def write(pits: bytes, stores: tuple[int, int], turn: int) -> str:
    return f"{pits.decode().translate(_FIELDS)}{_FIELDS[stores[0]]}{_FIELDS[stores[1]]}{'SN'[turn]}"


def read(text: str) -> tuple[bytes, tuple[int, int], int]:
    """The pits, the stores and the seat to move. Raises `ValueError` with the cause."""
    *fields, side = (field.strip() for field in text.split("-"))
    if len(fields) != len(_PLACES):
        raise ValueError(
            f"A position has 15 parts joined by hyphens (12 pits, 2 stores, then S or N), not {len(fields) + 1}."
        )
    if side not in _TURNS:
        raise ValueError(f"The side to move is S or N, not {quoted(side)}.")
    counts = [_count(place, field) for place, field in zip(_PLACES, fields, strict=True)]
    if sum(counts) != SEEDS:
        raise ValueError(f"A position has {SEEDS} seeds in all, not {sum(counts)}.")
    return bytes(counts[:12]), (counts[12], counts[13]), _TURNS[side]


def _count(place: str, field: str) -> int:
    if not (field.isascii() and field.isdigit()):
        raise ValueError(f"{place} needs a number in the digits 0 to 9, not {quoted(field)}.")
    digits = field.lstrip("0") or "0"
    if len(digits) > 2 or int(digits) > SEEDS:
        raise ValueError(f"{place} holds at most {SEEDS} seeds, not {quoted(field)}.")
    return int(digits)
