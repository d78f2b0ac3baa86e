"""Sowing and capturing. The pits are twelve bytes in sowing order: South's A to F, then North's a to f."""

PITS = "ABCDEFabcdef"
SEEDS = 48
ROWS = (slice(0, 6), slice(6, 12))
EMPTY_ROW = bytes(6)

SOWN = tuple(
    tuple(tuple((pit + 1 + seed % 11) % 12 for seed in range(seeds)) for seeds in range(SEEDS + 1)) for pit in range(12)
)
"""Where each seed falls, by pit and number of seeds. A lap is eleven pits, as it skips the one it came from."""

# No pit overflows its byte, so with the pits read as one number a whole sowing is one addition.
_SOWING: tuple[tuple[int, ...], ...] = tuple(
    tuple(sum(256 ** (11 - target) for target in sown) - len(sown) * 256 ** (11 - pit) for sown in SOWN[pit])
    for pit in range(12)
)


def sow(pits: bytes, pit: int) -> bytes:
    return (int.from_bytes(pits) + _SOWING[pit][pits[pit]]).to_bytes(12)


def capturable(pits: bytes, last: int, seat: int) -> tuple[int, ...]:
    """The run of the opponent's pits that hold two or three, going back from where the last seed fell."""
    first = 6 - 6 * seat
    pit = last
    while first <= pit < first + 6 and 2 <= pits[pit] <= 3:
        pit -= 1
    return tuple(range(last, pit, -1)) if pit != last else ()


def emptied(pits: bytes, run: tuple[int, ...]) -> bytes:
    return pits[: run[-1]] + bytes(len(run)) + pits[run[0] + 1 :]
